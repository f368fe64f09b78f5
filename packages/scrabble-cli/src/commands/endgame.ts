import type { Command } from 'commander';
import { wholeNumber } from '../options/values.js';
import { addExample } from './example.js';

export function addEndgame(program: Command): void {
  const command = program
    .command('endgame')
    .description('find the best play with the bag empty, or with one tile in it')
    .argument('<cgp...>', 'the position: BOARD RACKS SCORES ZEROS')
    .option(
      '--top <n>',
      'how many moves to compare (default: 1; 12 with a tile in the bag)',
      wholeNumber(1),
    )
    .action(async (fields: string[]) => {
      const { solvePosition } = await import('../endgame/endgame.js');
      await solvePosition(fields.join(' '), command.optsWithGlobals());
    });
  addExample(command, 'endgame "$(cat position.cgp)" --time 10');
}
