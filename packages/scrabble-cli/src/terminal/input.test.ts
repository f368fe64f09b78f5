import { expect, it } from 'vitest';
import { InputDecoder } from './input.js';

const key = (name: string) => ({ type: 'key', key: name });

it('reads the same inputs wherever the chunks are cut', () => {
  const sent =
    'ñ\x1b[A\x1bOB\x1b[1;5C\x1b[<0;12;3M\x1b[<0;12;3m\x1b[<65;1;1M\x1b[200~a\r\x03\x1b[201~\x1b[15~\x7f\x03';
  const expected = [
    ...['ñ', 'up', 'down', 'right'].map(key),
    { type: 'click', x: 11, y: 2 },
    key('wheel-down'),
    { type: 'paste', text: 'a\r\x03' },
    ...['backspace', 'ctrl-c'].map(key),
  ];
  for (let cut = 0; cut <= sent.length; cut++) {
    const decoder = new InputDecoder();
    expect([...decoder.read(sent.slice(0, cut)), ...decoder.read(sent.slice(cut))]).toEqual(
      expected,
    );
  }
});

it('takes an escape for the key only when nothing follows it', () => {
  const decoder = new InputDecoder();
  expect(decoder.read('\x1b')).toEqual([]);
  expect(decoder.flush()).toEqual([key('escape')]);
});

it('keeps only the start of an enormous paste', () => {
  const decoder = new InputDecoder();
  const inputs = ['\x1b[200~', ...Array(100).fill('x'.repeat(10_000)), '\x1b[2', '01~q'].flatMap(
    (chunk) => decoder.read(chunk),
  );
  expect(inputs).toEqual([{ type: 'paste', text: 'x'.repeat(200) }, key('q')]);
});
