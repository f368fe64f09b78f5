import type { Command } from 'commander';
import { addExample } from '../example.js';
import { addRuleOptions } from '../play/command.js';

export function addRecord(program: Command): void {
  const command = program
    .command('record')
    .description('keep score for a game on a real board')
    .option('--players <names>', 'in turn order, with commas')
    .option('--save <file>', 'save every turn in this new file; a GCG if it ends in .gcg')
    .option('--plain', 'read one command a line, and print only text')
    .action(async () => {
      const { playNewGame } = await import('../../ui/play.js');
      await playNewGame(command.optsWithGlobals(), 'recorded');
    });
  addRuleOptions(command);
  addExample(command, 'record --players "Ann,Bo" --rules tournament --save round1.gcg');
}
