import type { Command } from 'commander';
import { addExample } from '../example.js';

export function addDefine(program: Command): void {
  const command = program
    .command('define')
    .description('say what words mean; exit 1 if a meaning is not known')
    .argument('<word...>')
    .option('--all', 'give the sexual and insulting senses too')
    .action(async (words: string[]) => {
      const { defineWords } = await import('./define-words.js');
      await defineWords(words, command.optsWithGlobals());
    });
  addExample(command, 'define qat zax');
}
