import { decodeText } from '@tilerack/lexicon';

/** Longer lines are cut here, so that input with no line break cannot fill the memory. */
const LONGEST_LINE = 65_536;
const [CR, LF] = [0x0d, 0x0a];

/** How a stream's text is cut into lines, before each is decoded. */
interface Units {
  /** Put before a line, so that it is decoded as the stream's opening was. */
  readonly mark: Buffer;
  readonly size: number;
  read(bytes: Buffer, at: number): number;
}

const BYTES: Units = { mark: Buffer.of(), size: 1, read: (bytes, at) => bytes[at]! };
const UTF_16: readonly Units[] = [
  { mark: Buffer.of(0xff, 0xfe), size: 2, read: (bytes, at) => bytes.readUInt16LE(at) },
  { mark: Buffer.of(0xfe, 0xff), size: 2, read: (bytes, at) => bytes.readUInt16BE(at) },
];

function decode({ mark }: Units, bytes: Buffer): string {
  return decodeText(Buffer.concat([mark, bytes])).replace(/^\ufeff/, '');
}

/** A stream is UTF-16 if a byte order mark makes no difference to how its opening is decoded. */
function unitsOf(chunk: Buffer): Units {
  const opening = chunk.subarray(0, 2);
  return UTF_16.find((units) => decode(units, opening) === decodeText(opening)) ?? BYTES;
}

/** Gives each line as soon as it has arrived, in any encoding that `decodeText` reads. */
export async function* readLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let units: Units | undefined;
  /** The line so far, and then perhaps half a unit. */
  let rest: Buffer = Buffer.of();
  let previous: number | undefined;
  for await (const chunk of chunks) {
    units ??= unitsOf(chunk);
    const { size } = units;
    const bytes = Buffer.concat([rest, chunk]);
    const lineFrom = (start: number, end: number): Buffer =>
      bytes.subarray(start, Math.min(end, start + LONGEST_LINE * size));
    let start = 0;
    let at = rest.length - (rest.length % size);
    for (; at + size <= bytes.length; at += size) {
      const unit = units.read(bytes, at);
      if (unit === CR || (unit === LF && previous !== CR)) yield decode(units, lineFrom(start, at));
      if (unit === CR || unit === LF) start = at + size;
      previous = unit;
    }
    rest = Buffer.concat([lineFrom(start, at), bytes.subarray(at)]);
  }
  if (units && rest.length > 0) yield decode(units, rest);
}
