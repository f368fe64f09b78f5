import { decodeText } from '@tilerack/lexicon';

/** Longer lines are cut here, so that input with no line break cannot fill the memory. */
const LONGEST_LINE = 65_536;
const LINE_END = /\r\n|\r|\n/;

function utf16Decoder(start: Buffer): TextDecoder | undefined {
  if ((start[0] === 0xff && start[1] === 0xfe) || (start[1] === 0 && start[0] !== 0)) {
    return new TextDecoder('utf-16le');
  }
  if ((start[0] === 0xfe && start[1] === 0xff) || (start[0] === 0 && start[1])) {
    return new TextDecoder('utf-16be');
  }
  return undefined;
}

/** Gives each line as soon as it has arrived, from UTF-8, UTF-16 or Latin-1 with any line ends. */
export async function* readLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let utf16: TextDecoder | undefined;
  let previous: string | undefined;
  let partial = '';
  // Bytes travel as Latin-1 until their line is whole, and only then is the encoding judged.
  const decode = (line: string): string => (utf16 ? line : decodeText(Buffer.from(line, 'latin1')));
  for await (const chunk of chunks) {
    if (previous === undefined) utf16 = utf16Decoder(chunk);
    const text = utf16?.decode(chunk, { stream: true }) ?? chunk.toString('latin1');
    const fresh = previous?.endsWith('\r') ? text.replace(/^\n/, '') : text;
    previous = text;
    const lines = (partial + fresh).split(LINE_END).map((line) => line.slice(0, LONGEST_LINE));
    partial = lines.pop()!;
    for (const line of lines) yield decode(line);
  }
  if (partial !== '') yield decode(partial);
}
