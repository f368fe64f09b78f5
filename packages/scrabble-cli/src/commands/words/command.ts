import type { Command } from 'commander';
import { wholeNumber } from '../../load/option-values.js';
import { addExample } from '../example.js';

export function addWords(program: Command): void {
  const command = program
    .command('words')
    .description('search the word list; ? is any one letter, * any run')
    .option('--anagram <rack>', 'words that use all of these tiles')
    .option('--build <rack>', 'words that use some of them, the longest first')
    .option('--pattern <pattern>', 'words that fit it from end to end')
    .option('--hooks <word>', 'that word with one more tile in front or behind')
    .option('--length <n>', 'words of so many tiles', wholeNumber(1))
    .action(async () => {
      const { listWords } = await import('./search-words.js');
      await listWords(command.optsWithGlobals());
    });
  addExample(command, "words --anagram 'retina?'", "words --pattern 'q*' --length 3");
}
