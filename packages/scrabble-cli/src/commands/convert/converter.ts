import type { CommonOptions } from '../../load/options.js';

/** A converted file that is yet to be written. */
export interface Conversion {
  readonly data: string | Uint8Array;
  /** A few words on what it holds. */
  readonly summary: string;
  /** What the output file's `old` content holds and `data` does not, such as `another game`. */
  wouldLose(old: Uint8Array): string | undefined;
}

/** Converts between the formats of one kind of file. */
export interface Converter {
  /** For messages, such as `a word list`. */
  readonly what: string;
  /** In lower case, with the dot. */
  readonly extensions: readonly string[];
  /** @param content - The input's, if it has been read already. */
  convert(
    input: string,
    output: string,
    options: CommonOptions,
    content?: Buffer,
  ): Promise<Conversion>;
}
