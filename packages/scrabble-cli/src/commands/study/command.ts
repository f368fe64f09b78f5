import { Argument, type Command, Option } from 'commander';
import { wholeNumber } from '../../load/option-values.js';
import { addExample } from '../example.js';
import { addSearchOptions } from '../words/command.js';
import { ACTIONS, type Action } from './actions.js';

export function addStudy(program: Command): void {
  const command = program
    .command('study')
    .description("learn words: today's cards of your cardbox, or a quiz")
    .addArgument(new Argument('[action]').choices(Object.keys(ACTIONS)))
    .argument('[file...]')
    .addOption(
      new Option('--kind <kind>', 'what to ask (default: anagram)').choices(['anagram', 'hooks']),
    );
  const actions = Object.entries(ACTIONS).map(([name, does]) => `  ${name.padEnd(9)}${does}`);
  addSearchOptions(command)
    .option('--shuffle', 'take the words in a random order')
    .option('--keep-missed', "put a quiz's misses in the cardbox")
    .option('--player <name>', "whose turns of a game (default: every person's)")
    .option(
      '--iterations <n>',
      'playouts a move in reviewing a game, as for analyze',
      wholeNumber(1),
    )
    .addHelpText('after', ['\nActions:', ...actions].join('\n'))
    .action(async (action: Action | undefined, operands: string[]) => {
      const { study } = await import('./study.js');
      await study(action, operands, command.optsWithGlobals());
    });
  addExample(
    command,
    'study add --length 7 --sort probability --limit 500',
    'study',
    'study quiz --length 2 --kind hooks',
    'study game round1.gcg --player Ann',
  );
}
