import type { Command } from 'commander';
import { addExample } from '../example.js';

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('judge words; exit 1 unless all are valid')
    .argument('<word...>')
    .action(async (words: string[]) => {
      const { checkWords } = await import('./check-words.js');
      await checkWords(words, command.optsWithGlobals());
    });
  addExample(command, 'check qi zen');
}
