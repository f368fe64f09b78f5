import { readFileSync, statSync } from 'node:fs';
import { dirname, parse, resolve } from 'node:path';
import { decodeText } from '@tilerack/lexicon';
import { parseRules } from '@tilerack/notation';
import type { RuleSet } from '@tilerack/scrabble-utils';
import { causeOf, withFileName, UserError } from '../files/errors.js';
import { fileName, MIB, readUserText } from '../files/read-file.js';

const RULES = { what: 'rules', maxBytes: MIB };

/** A layout or a tile set that the rules name. Only a plain file will do: a pipe might never end. */
function readPart(path: string): string {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > RULES.maxBytes) throw new Error('it is larger than 1 MiB, which is the limit');
    return decodeText(readFileSync(path));
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}

/** Loads `--rules FILE`. The paths in it are from its own folder. */
export async function loadRulesFile(path: string): Promise<RuleSet> {
  const text = await readUserText(path, RULES);
  const name = path === '-' ? 'custom' : parse(path).name;
  const readFile = (part: string): string => readPart(resolve(dirname(path), part));
  return withFileName(fileName(path), () => parseRules(text, { name, readFile }));
}
