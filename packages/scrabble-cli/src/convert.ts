import { extname } from 'node:path';
import { decodeText, LEXICON_LIMITS } from '@tilerack/lexicon';
import type { Converter } from './converter.js';
import { UserError } from './io/errors.js';
import { print, printJson } from './io/output.js';
import { listed } from './io/phrases.js';
import { readUserFile } from './io/read-file.js';
import { writeUserFile } from './io/write-file.js';
import type { CommonOptions } from './options/common.js';
import { WORD_LIST_CONVERTER } from './words/convert-list.js';

const GAME_CONVERTER: Converter = {
  what: 'a game',
  extensions: ['.gcg', '.json', '.save'],
  convert: async (...args) => (await import('./records/convert-game.js')).convertGame(...args),
};

const CONVERTERS: readonly Converter[] = [WORD_LIST_CONVERTER, GAME_CONVERTER];

/** A save opens with a brace, and a GCG has a player or an event. */
const GAME_TEXT = /^\s*\{|\n>\S+: |^>\S+: |#player1 /;

async function holdsGame(path: string): Promise<boolean> {
  const bytes = await readUserFile(path, { what: 'file', maxBytes: LEXICON_LIMITS.textSize });
  return GAME_TEXT.test(decodeText(bytes.subarray(0, 2 ** 16)));
}

function converterNamed(path: string): Converter | undefined {
  return CONVERTERS.find(({ extensions }) => extensions.includes(extname(path).toLowerCase()));
}

/** `-` has no extension, and `--save` takes any, so where the input's name leaves it open its content tells. */
async function converterFor(input: string, output: string): Promise<Converter> {
  const [from, to] = [converterNamed(input), converterNamed(output)];
  const isGame =
    from === GAME_CONVERTER || (!from && to === GAME_CONVERTER) || (await holdsGame(input));
  const converter = isGame ? GAME_CONVERTER : WORD_LIST_CONVERTER;
  if (to ? to === converter : extname(output) === '' || /\.gcg$/i.test(input)) return converter;
  const kinds = CONVERTERS.map(({ what, extensions }) => `${what} (${extensions.join(', ')})`);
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
  const { data, summary } = await (
    await converterFor(input, output)
  ).convert(input, output, options);
  writeUserFile(output, data);
  if (options.json) printJson({ input, output, summary });
  else if (output !== '-') print(`Wrote ${output}: ${summary}.`);
}
