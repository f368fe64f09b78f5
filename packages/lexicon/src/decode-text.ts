/** Windows-1252's characters for the bytes 0x80 to 0x9F, which some runtimes decode as controls. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const SAMPLE_BYTES = 4096;

function utf16Encoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte order mark, UTF-16 shows in line ends and Latin letters, whose high byte is 0.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const even = sample.filter((byte, at) => byte === 0 && at % 2 === 0).length;
  const odd = sample.filter((byte, at) => byte === 0 && at % 2 === 1).length;
  if (bytes.length % 2 === 1 || Math.abs(odd - even) <= sample.length / 40) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/**
 * Decodes a text file as people save them: UTF-8 or UTF-16, with or without a byte order mark, and
 * otherwise Windows-1252, which includes Latin-1. Line ends are left as they are.
 *
 * @category Building from a list
 * @example
 * ```ts
 * decodeText(Uint8Array.of(0x61, 0xf1, 0x6f)); // => 'año'
 * decodeText(Uint8Array.of(0x71, 0, 0x69, 0)); // => 'qi'
 * ```
 */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const markedAsUtf8 = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder('utf-8', { fatal: !markedAsUtf8 }).decode(bytes);
  } catch {
    return new TextDecoder('latin1')
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252[control.charCodeAt(0) - 0x80]!);
  }
}
