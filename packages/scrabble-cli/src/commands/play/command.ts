import { type Command, Option } from 'commander';
import { positiveNumber } from '../../load/option-values.js';
import { addExample } from '../example.js';

const CHALLENGE_RULES = ['void', 'single', 'double', 'five', 'ten'];

/** What a new game takes beside `--rules`, whether it is dealt here or played on a real board. */
export function addRuleOptions(command: Command): void {
  command
    .option('--size <ROWSxCOLUMNS>', 'the board, under --rules simple')
    .addOption(
      new Option('--challenge <rule>', 'what a wrong challenge costs').choices(CHALLENGE_RULES),
    )
    .option('--clock <minutes>', "each player's time; a minute over costs 10", positiveNumber);
}

export function addPlay(program: Command): void {
  const command = program
    .command('play')
    .description('play a game, against friends or the computer')
    .option(
      '--players <names>',
      'in turn order, with commas; the computer is bot:beginner, casual, club, greedy, expert or master',
    )
    .option('--save <file>', 'save every turn in this new file, not in your own folder')
    .option('--plain', 'read one command a line, and print only text')
    .action(async () => {
      const { playNewGame } = await import('../../ui/play.js');
      await playNewGame(command.optsWithGlobals());
    });
  addRuleOptions(command);
  addExample(
    command,
    'play --players "Ann,Bo,bot:casual"',
    'play --rules tournament --clock 25 --players "Ann,bot:expert"',
  );
}
