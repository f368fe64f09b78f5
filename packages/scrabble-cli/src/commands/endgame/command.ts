import type { Command } from 'commander';
import { wholeNumber } from '../../load/option-values.js';
import { addExample } from '../example.js';

/** Each move gets a first estimate before `--time` or Ctrl-C is heeded. */
const MOST_MOVES = 100;

export function addEndgame(program: Command): void {
  const command = program
    .command('endgame')
    .description('find the best play with the bag empty, or with one tile in it')
    .argument('<cgp...>', 'the position: BOARD RACKS SCORES ZEROS, or - for standard input')
    .option(
      '--top <n>',
      'how many moves to compare (default: 1; 12 with a tile in the bag)',
      wholeNumber(1, MOST_MOVES),
    )
    .action(async (fields: string[]) => {
      const { solvePosition } = await import('./endgame.js');
      await solvePosition(fields.join(' '), command.optsWithGlobals());
    });
  addExample(command, 'endgame "$(cat position.cgp)" --time 10');
}
