import { LexiconError } from './errors.js';

/** Markdown's: an opening line may name a language. */
const FENCE = /^[ \t\ufeff]*`{3,}[^`\r\n]*$/gm;
/** A word alone on its line is a heading only if a fence or an underline comes next. */
const STRAY_WORD = /^[ \t]*(\p{L}[\p{L}\p{M}]{1,99})[ \t]*$(?!\s*(?:[=-]{3}|```))/mu;
/** Headings and sentences open with one capital. A word in a single case, or before a tab, is an entry. */
const STRAY_ENTRY =
  /^[ \t]*((?:\p{Ll}{2,99}|\p{Lu}{2,99})(?!\p{L})|\p{L}{2,99}(?=\t))(?!.{0,200}\s{1,2}[=-]{3})/mu;

/** Leaving out a word that was meant would be as wrong as taking in one that was not. */
function refuseStrayWord(prose: string): void {
  const word = (STRAY_ENTRY.exec(prose) ?? STRAY_WORD.exec(prose))?.[1];
  if (word === undefined) return;
  throw new LexiconError(
    'not-text',
    `The word list is in a code fence, but "${word}" is outside it: move it in, or start its line with #.`,
  );
}

/** What a text's code fences hold, without the headings and prose around them. With none, all of it. */
export function unfenced(text: string): string {
  if (!text.includes('```')) return text;
  const blocks: string[] = [];
  let proseStart = 0;
  let blockStart: number | undefined;
  for (const { 0: fence, index } of text.matchAll(FENCE)) {
    if (blockStart === undefined) {
      blockStart = index + fence.length;
      continue;
    }
    refuseStrayWord(text.slice(proseStart, blockStart));
    blocks.push(text.slice(blockStart, index));
    proseStart = index + fence.length;
    blockStart = undefined;
  }
  if (blocks.length === 0) return text;
  refuseStrayWord(text.slice(proseStart, blockStart));
  // A last fence that is never closed runs to the end.
  if (blockStart !== undefined) blocks.push(text.slice(blockStart));
  return blocks.join('');
}
