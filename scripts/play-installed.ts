import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';

/** Tried in turn until the rack holds one, so that the game does not depend on how tiles are drawn. */
const OPENINGS = `AN AS AT BE DO GO HE IF IN IS IT ME MY NO OF ON OR SO TO UP US WE
  AD AE AI AL AR ED EL EN ER ES ET ID LI LO OE OI RE`.split(/\s+/);

/**
 * Plays a word and passes to the end of the game, through `npx` in a project that has the command.
 *
 * @returns The line that names the winner.
 */
export function playWholeGame(project: string): string {
  const moves = [...OPENINGS.map((word) => `8H ${word}`), ...new Array<string>(12).fill('pass')];
  const args = ['--no', 'scrabble', 'play', '--plain', '--players', 'Ann,Bo', '--seed', '1'];
  const { status, stdout, stderr } = spawnSync('npx', args, {
    cwd: project,
    env: { ...process.env, NO_COLOR: '1', XDG_DATA_HOME: project, XDG_CACHE_HOME: project },
    input: `${moves.join('\n')}\n`,
    encoding: 'utf8',
    timeout: 60_000,
  });
  const transcript = `\n${stdout}\n${stderr}`;
  assert.equal(status, 0, `The game failed.${transcript}`);
  assert(/Ann play.* 8H /.test(stdout), `No word was played.${transcript}`);
  const winner = /^.*\b(Ann|Bo) wins.*$/m.exec(stdout);
  assert(winner, `The game did not end.${transcript}`);
  return winner[0].trim();
}
