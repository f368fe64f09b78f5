import { expect, test } from 'vitest';
import { decodeText } from './index.js';

const TEXT = 'baño\r\ncœur €\nżółć\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', utf16(TEXT)],
  ['UTF-16LE with a mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE', utf16(TEXT).swap16()],
  ['UTF-16BE with a mark', utf16(`\ufeff${TEXT}`).swap16()],
])('%s is decoded', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('UTF-16 in another script is known by its line ends', () => {
  expect(decodeText(utf16('собака\nкошка\n'))).toBe('собака\nкошка\n');
});

test('what is not UTF-8 is Windows-1252', () => {
  expect(decodeText(Buffer.from('ba\xf1o c\x9cur \x80\x9f', 'latin1'))).toBe('baño cœur €Ÿ');
});

test('no bytes are no text', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});
