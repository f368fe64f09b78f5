import type { CommonOptions } from './options/common.js';

/** Converts between the formats of one kind of file. */
export interface Converter {
  /** For messages, such as `a word list`. */
  readonly what: string;
  /** In lower case, with the dot. */
  readonly extensions: readonly string[];
  /** Gives the new file's content, and a few words on what it holds. */
  convert(
    input: string,
    output: string,
    options: CommonOptions,
  ): Promise<{ data: string | Uint8Array; summary: string }>;
}
