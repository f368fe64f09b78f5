import type { Command } from 'commander';
import { wholeNumber } from '../../load/option-values.js';
import { agreedScoresOption } from '../agreed-scores.js';
import { addExample } from '../example.js';

export function addAnalyze(program: Command): void {
  const command = program
    .command('analyze')
    .alias('analyse')
    .description('review a saved game or a GCG, turn by turn')
    .argument('[file]', 'by default the latest game that you finished')
    .option('--html <file>', 'also write the review as a page, with a board to step through')
    .option('--iterations <n>', 'playouts a move (default: 160, or --time a turn)', wholeNumber(1))
    .option('--change-words', "go on though the game's word list is missing or has changed")
    .addOption(agreedScoresOption())
    .action(async (file: string | undefined) => {
      const { analyze } = await import('./analyze.js');
      await analyze(file, command.optsWithGlobals());
    });
  addExample(command, 'analyze round1.gcg --html round1.html', 'analyze round1.gcg --time 5');
}
