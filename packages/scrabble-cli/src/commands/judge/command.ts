import type { Command } from 'commander';
import { addExample } from '../example.js';

export function addJudge(program: Command): void {
  const command = program
    .command('judge')
    .description("one verdict for a whole play; with no words, a screen for a club's table")
    .argument('[word...]')
    .option('--plain', 'read a play a line, with no screen')
    .action(async (words: string[]) => {
      const { judge } = await import('./judge.js');
      await judge(words, command.optsWithGlobals());
    });
  addExample(command, 'judge qi zen', 'judge');
}
