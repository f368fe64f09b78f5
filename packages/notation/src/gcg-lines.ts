// The syntax of GCG: text to entries, with no knowledge of the game.
import { checkedText, FILE_LIMITS, splitLines } from './file-text.js';
import { NotationError, quote } from './notation-error.js';

/** `#name text`. A note's text goes on over the plain lines that follow it. */
export interface Pragma {
  readonly line: number;
  readonly name: string;
  text: string;
}

/** `>nick: rack action score total`. */
export interface EventLine {
  readonly line: number;
  readonly nick: string;
  /** Empty where the record leaves it off. */
  readonly rack: string;
  /** Such as `8D WORD`, `-QV`, `--` or `(time)`. */
  readonly action: string;
  readonly score: number;
  readonly total: number;
}

export type Entry = Pragma | EventLine;

const SCORE = /^[+-]?-?\d{1,9}$/;
const ENCODINGS = /^(utf(8|16(le|be)?)|iso88591|latin1|(windows|cp)1252|(us)?ascii)$/;

export function isPragma(entry: Entry): entry is Pragma {
  return 'name' in entry;
}

function readScore(text: string): number {
  // Some programs put a plus before every score, and so write a loss as +-10.
  return Number(text.replace(/^[+-](?=-)/, '')) || 0;
}

function readEvent(text: string, line: number): EventLine | undefined {
  // A nickname may hold a colon, and the rest of the line never does.
  const colon = text.lastIndexOf(':');
  const nick = text.slice(1, colon).trim().normalize();
  const fields = text
    .slice(colon + 1)
    .trim()
    .split(/\s+/);
  const [score = '', total = ''] = fields.splice(-2);
  const last = fields.at(-1);
  if (colon < 0 || !nick || !last || !SCORE.test(score) || !SCORE.test(total)) return undefined;
  const isPlay = !/^(-|\([^()]*\)$)/.test(last);
  const action = fields.splice(isPlay ? -2 : -1).join(' ');
  if (fields.length > 1) return undefined;
  return {
    line,
    nick,
    rack: fields[0] ?? '',
    action,
    score: readScore(score),
    total: readScore(total),
  };
}

function readPragma(text: string, line: number): Pragma {
  const name = /^#(\S*)/.exec(text)![1]!;
  const value = text.slice(name.length + 1).trim();
  const isEncoding = name.toLowerCase() === 'character-encoding';
  if (isEncoding && !ENCODINGS.test(value.toLowerCase().replace(/[-_ ]/g, ''))) {
    throw new NotationError(
      `Line ${line}: The encoding ${quote(value)} is not supported: use UTF-8 or ISO-8859-1.`,
      { code: 'bad-gcg', line },
    );
  }
  return { line, name, text: value };
}

export function readEntries(gcg: string): Entry[] {
  const entries: Entry[] = [];
  let gap = '';
  splitLines(checkedText(gcg, 'a GCG', FILE_LIMITS.gcg)).forEach((raw, index) => {
    const [text, line] = [raw.trim(), index + 1];
    gap += '\n';
    if (text === '') return;
    const last = entries.at(-1);
    const note = last && isPragma(last) && last.name.toLowerCase() === 'note' ? last : undefined;
    const entry = text.startsWith('#')
      ? readPragma(text, line)
      : text.startsWith('>')
        ? readEvent(text, line)
        : undefined;
    // A note may quote someone with >, but a line with a nickname and a colon is a broken event.
    const isEvent = note
      ? /^>\S+:/.test(text)
      : text.startsWith('>') || readEvent(`>${text}`, line);
    if (entry) entries.push(entry);
    else if (isEvent) {
      throw new NotationError(
        `Line ${line}: ${quote(text)} is not an event, such as ">Ann: AEINRST 8D RETAINS +66 66".`,
        { code: 'bad-gcg', line },
      );
    } else if (note) note.text += gap + raw.trimEnd();
    else entries.push({ line, name: 'note', text });
    gap = '';
    if (entries.length > FILE_LIMITS.gcgEntries) {
      throw new NotationError(
        `The limit for a GCG is ${FILE_LIMITS.gcgEntries.toLocaleString('en')} events and pragmas.`,
        { code: 'too-large', line },
      );
    }
  });
  return entries;
}

/** GCG has no line for these, so they are written as tagged notes, which other programs accept. */
export type RemarkTag = 'resigns' | 'allowed word' | 'unknown words';

const REMARK = /^\[(resigns|allowed word|unknown words)\] (\S.*)$/;

export function formatRemark(tag: RemarkTag, value: string): string {
  return `[${tag}] ${value}`;
}

export function parseRemark(note: string): { tag: RemarkTag; value: string } | undefined {
  const match = REMARK.exec(note);
  return match ? { tag: match[1] as RemarkTag, value: match[2]! } : undefined;
}
