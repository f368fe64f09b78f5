import type { Command } from 'commander';
import { wholeNumber } from '../../load/option-values.js';
import { addExample } from '../example.js';

export function addSimulate(program: Command): void {
  const command = program
    .command('simulate')
    .description('rank the best moves of a position by playing each out many times')
    .argument('<cgp...>', 'the position: BOARD RACKS SCORES ZEROS, or - for standard input')
    .option('--plies <n>', 'how many replies follow each move', wholeNumber(1), 2)
    .option('--iterations <n>', 'playouts of each move (default: 1000, or --time)', wholeNumber(1))
    .option('--top <n>', 'how many moves to compare', wholeNumber(1), 10)
    .action(async (fields: string[]) => {
      const { simulatePosition } = await import('./simulate.js');
      await simulatePosition(fields.join(' '), command.optsWithGlobals());
    });
  addExample(
    command,
    "simulate '15/15/15/15/15/15/15/3WINDy7/15/15/15/15/15/15/15 ADEEGIL/ 0/24 0' --time 5",
  );
}
