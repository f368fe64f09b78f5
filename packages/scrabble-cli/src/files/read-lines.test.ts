import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { readLines } from './read-lines.js';

async function linesOf(bytes: Buffer, chunkSize: number) {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunkSize)
    chunks.push(bytes.subarray(at, at + chunkSize));
  const lines = [];
  for await (const line of readLines(Readable.from(chunks))) lines.push(line);
  return lines;
}

const TEXT = '8H AÑO\r\n\r\npass\rquit\nend';

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['Latin-1', Buffer.from(TEXT, 'latin1')],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16, big end first and unmarked', Buffer.from(TEXT, 'utf16le').swap16()],
])('%s gives the same lines wherever the chunks break', async (_, bytes) => {
  for (const size of [2, 3, 5, 7, 100]) {
    expect(await linesOf(bytes, size)).toEqual(['8H AÑO', '', 'pass', 'quit', 'end']);
  }
});

it('an endless line is cut short', async () => {
  const lines = await linesOf(Buffer.from(`${'x'.repeat(300_000)}\nok`), 50_000);
  expect(lines.map(({ length }) => length)).toEqual([65_536, 2]);
});

it('a UTF-16 letter with the byte of a line end in it ends no line', async () => {
  const bytes = Buffer.from('a\u010a\u0a0d😀\nb', 'utf16le');
  expect(await linesOf(bytes, 3)).toEqual(['a\u010a\u0a0d😀', 'b']);
});

it.each(['\n', ' \n', '\n\n', 'é\n', 'a'])(
  'the opening %j is not taken for UTF-16',
  async (text) => {
    expect(await linesOf(Buffer.from(text), 100)).toEqual(text.replace(/\n$/, '').split('\n'));
  },
);
