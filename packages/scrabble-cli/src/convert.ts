import { extname } from 'node:path';
import { UserError } from './io/errors.js';
import { print, printJson } from './io/output.js';
import { listed } from './io/phrases.js';
import { writeUserFile } from './io/write-file.js';
import type { CommonOptions } from './options/common.js';
import { WORD_LIST_CONVERTER } from './words/convert-list.js';

/** Converts between the formats of one kind of file. */
export interface Converter {
  /** For messages, such as `a word list`. */
  readonly what: string;
  /** In lower case, with the dot. The empty one stands for a file that has none. */
  readonly extensions: readonly string[];
  /** Gives the new file's content, and a few words on what it holds. */
  convert(
    input: string,
    output: string,
    options: CommonOptions,
  ): Promise<{ data: string | Uint8Array; summary: string }>;
}

const GAME_CONVERTER: Converter = {
  what: 'a game',
  extensions: ['.gcg', '.json', '.save', ''],
  convert: async (...args) => (await import('./records/convert-game.js')).convertGame(...args),
};

const CONVERTERS: readonly Converter[] = [WORD_LIST_CONVERTER, GAME_CONVERTER];

function converterFor(input: string, output: string): Converter {
  const named = [input, output].filter((path) => path !== '-');
  const converter = CONVERTERS.find(({ extensions }) =>
    named.every((path) => extensions.includes(extname(path).toLowerCase())),
  );
  if (converter) return converter;
  // `--save` takes any name, so what is converted to or from a GCG may have any other extension.
  const isList = (path: string): boolean =>
    WORD_LIST_CONVERTER.extensions.includes(extname(path).toLowerCase());
  if (named.some((path) => /\.gcg$/i.test(path)) && !named.some(isList)) return GAME_CONVERTER;
  const kinds = CONVERTERS.map(
    ({ what, extensions }) => `${what} (${extensions.filter(Boolean).join(', ')})`,
  );
  throw new UserError(`Cannot convert ${input} to ${output}: both must be ${listed(kinds, 'or')}.`);
}

/** `scrabble convert`. */
export async function convert(
  input: string,
  output: string,
  options: CommonOptions,
): Promise<void> {
  if (output === '-' && options.json) {
    throw new UserError('With --json, name a file to write: standard output is for the JSON.');
  }
  const { data, summary } = await converterFor(input, output).convert(input, output, options);
  writeUserFile(output, data);
  if (options.json) printJson({ input, output, summary });
  else if (output !== '-') print(`Wrote ${output}: ${summary}.`);
}
