/** Control characters, line separators, and the marks that reorder the text after them. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text as one line that cannot move the cursor, set a colour or start another line. */
export function safeText(text: string): string {
  return text.replace(UNSAFE, (character) => (/\s/.test(character) ? ' ' : '\ufffd'));
}

/** As {@link safeText}, keeping the line breaks. */
export function safeLines(text: string): string {
  return text.split('\n').map(safeText).join('\n');
}

/** JSON on one line, in which those characters are escaped and so not lost. */
export function safeJson(value: unknown): string {
  return JSON.stringify(value).replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
