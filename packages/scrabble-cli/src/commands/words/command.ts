import { type Command, Option } from 'commander';
import { wholeNumber } from '../../load/option-values.js';
import { addExample } from '../example.js';

/** The options that say which words to find, and in what order. */
export function addSearchOptions(command: Command): Command {
  return command
    .option('--anagram <rack>', 'words that use all of these tiles')
    .option('--build <rack>', 'words that use some of them, the longest first')
    .addOption(
      new Option('--stem <rack>', 'all of these tiles and one more, grouped by that one').conflicts(
        'anagram',
      ),
    )
    .option('--pattern <pattern>', 'words that fit it from end to end; [jqxz] is one of those')
    .option('--hooks <word>', 'that word with one more tile in front or behind')
    .option('--length <n>', 'words of so many tiles', wholeNumber(1))
    .option('--include <letters>', 'words that have all of these')
    .option('--exclude <letters>', 'words that have none of these')
    .addOption(
      new Option('--sort <order>', 'likeliest first, or A to Z').choices([
        'probability',
        'alphabetical',
      ]),
    )
    .option('--from <n>', 'start at the nth word found', wholeNumber(1))
    .option('--limit <n>', 'no more than so many words', wholeNumber(1));
}

export function addWords(program: Command): void {
  const command = program
    .command('words')
    .description('search the word list; ? is any one letter, * any run');
  addSearchOptions(command)
    .option('--details', 'give hooks, rank and meaning, as a terminal does unasked')
    .option('--no-details', 'give the words alone')
    .action(async () => {
      const { listWords } = await import('./search-words.js');
      await listWords(command.optsWithGlobals());
    });
  addExample(
    command,
    "words --anagram 'retina?'",
    "words --pattern '*[jqxz]*' --length 3",
    'words --length 7 --sort probability --from 101 --limit 100',
  );
}
