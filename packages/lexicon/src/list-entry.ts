/** One line of a word list. */
export interface Entry {
  /** The word as written. */
  readonly word: string;
  /** What follows it, or `''`. */
  readonly definition: string;
  /** The whole line. */
  readonly row: string;
}

/** A word ends at a space, a spreadsheet's separator or a comment. */
const WORD_END = /[\s,;:=|#]/;
const SEPARATOR = /[\s,;:=|]/;

const LONGEST_ROW = 1000;
/** A spreadsheet quotes a cell that holds line breaks. */
const OPEN_CELL = /^[^"]*[,;\t]"(?:[^"]|"")*$/;
const REST_OF_CELL = /(?:[^"]|""){1,1000}(?<![\s,;])"(?=[\r\n,;\t]|$)[^\r\n]*/y;

/** A spreadsheet's cell without its quotation marks. */
export function unquote(text: string): string {
  const quoted = text.length > 1 && text.startsWith('"') && text.endsWith('"');
  return quoted ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
}

function trimSeparators(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && SEPARATOR.test(text[start]!)) start++;
  while (start < end && SEPARATOR.test(text[end - 1]!)) end--;
  return text.slice(start, end);
}

function parseLine(line: string): Entry | undefined {
  if (!WORD_END.test(line)) return { word: unquote(line), definition: '', row: line };
  const text = trimSeparators(line);
  if (text === '' || text.startsWith('#')) return undefined;
  const found = text.search(WORD_END);
  const end = found < 0 ? text.length : found;
  const rest = trimSeparators(text.slice(end));
  // Some lists put a # straight after a word to mark it as new; after a space it starts a comment.
  const isComment = rest.startsWith('#') && text[end] !== '#';
  const definition = isComment ? '' : unquote(rest.replace(/^(#\s*|[-–—]\s+)/, ''));
  return { word: unquote(text.slice(0, end)), definition, row: line };
}

/** The entries of a list, without its blank lines and comments. */
export function* readEntries(text: string): Generator<Entry, void> {
  // Joined files have byte order marks in the middle, and old ones end in Ctrl-Z.
  // eslint-disable-next-line no-control-regex
  const lines = /[^\r\n\u2028\ufeff\x1a]+/g;
  for (let line; (line = lines.exec(text));) {
    let [row] = line;
    if (row.includes('"') && row.length < LONGEST_ROW && OPEN_CELL.test(row)) {
      REST_OF_CELL.lastIndex = lines.lastIndex;
      const [rest = ''] = REST_OF_CELL.exec(text) ?? [];
      lines.lastIndex += rest.length;
      row += rest.replace(/\s+/g, ' ');
    }
    const entry = parseLine(row);
    if (entry) yield entry;
  }
}
