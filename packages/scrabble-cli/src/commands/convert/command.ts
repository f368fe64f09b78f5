import type { Command } from 'commander';
import { agreedScoresOption } from '../agreed-scores.js';
import { addExample } from '../example.js';

export function addConvert(program: Command): void {
  const command = program
    .command('convert')
    .description('change the format of a file, going by the extensions')
    .argument('<in>')
    .argument('<out>')
    .addOption(agreedScoresOption())
    .action(async (input: string, output: string) => {
      const { convert } = await import('./convert.js');
      await convert(input, output, command.optsWithGlobals());
    });
  addExample(command, 'convert game.json game.gcg', 'convert words.txt words.kwg');
}
