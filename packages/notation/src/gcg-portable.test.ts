import {
  CLASSIC_RULES,
  Game,
  type GameEvent,
  type GameOptions,
  seededRandom,
  TOURNAMENT_RULES,
} from '@tilerack/scrabble-utils';
import { expect, test } from 'vitest';
import { MOST_WORDS, playAtRandom } from '../../scrabble-utils/test/random-action.js';
import { formatGcg, parseGcg, parseMove } from './index.js';

const players = ['Ida', 'Max'];
const UNWRITTEN = { drawn: undefined, milliseconds: undefined, lostChallenge: undefined };
const deeds = ({ events }: Game) =>
  events.filter(({ type }) => type !== 'rack').map((event) => ({ ...event, ...UNWRITTEN }));

function recorded(moves: string, options: Partial<GameOptions> = {}) {
  const game = new Game({ players, racks: 'recorded', ...options });
  for (const move of moves.split(',').filter(Boolean))
    game.move(parseMove(move, game.rules.tileSet));
  return game;
}

/** The lines after the players, once they are known to read back as the same game. */
function written(game: Game) {
  const gcg = formatGcg(game);
  const { game: read, problems } = parseGcg(gcg);
  expect([problems, deeds(read), read.scores, read.setup.players]).toEqual([
    [],
    deeds(game),
    game.scores,
    game.setup.players,
  ]);
  expect(formatGcg(read)).toBe(gcg);
  return gcg.trimEnd().split('\n').slice(3);
}
const eventLines = (game: Game) => written(game).filter((line) => line.startsWith('>'));

test('going out under the box rule is written as the tournament counts it, with the same spread', () => {
  const game = playAtRandom(
    new Game({ players, seed: 2, words: MOST_WORDS, rules: CLASSIC_RULES }),
    seededRandom(2),
  );
  const out = game.events.find((event) => event.type === 'out') as GameEvent & { score: number };
  const lines = eventLines(game);
  expect(lines.at(-1)).toMatch(new RegExp(`: +\\(\\S+\\) \\+${2 * out.score} `));
  const [ida, max] = players.map((name) =>
    Number(
      lines
        .findLast((line) => line.startsWith(`>${name}`))!
        .split(' ')
        .at(-1),
    ),
  );
  expect(ida! - max!).toBe(game.scores[0]! - game.scores[1]!);
});

test('a pass, an exchange and a bonus get a rack, which reads back as unknown', () => {
  const game = recorded('-3,-,8H QI');
  game.apply({ type: 'challenge-bonus', player: 0, score: 5 });
  expect(eventLines(game)).toEqual([
    '>Ida: EEE -EEE +0 0',
    '>Max: E - +0 0',
    '>Ida: IQ 8H QI +22 22',
    '>Ida: E (challenge) +5 27',
  ]);
  expect(parseGcg(formatGcg(game)).game.position.seats.map(({ rack }) => rack)).toEqual([{}, {}]);
});

test('an unfinished game ends on one #rack, and both racks read back', () => {
  const game = new Game({ players, seed: 1 });
  game.move({ type: 'pass' });
  expect(written(game).filter((line) => line.startsWith('#rack'))).toEqual([written(game).at(-1)]);
  const racks = ({ position }: Game) => position.seats.map(({ rack }) => rack);
  expect(racks(parseGcg(formatGcg(game)).game)).toEqual(racks(game));
});

test("an early note and a user's own list are descriptions, and a tournament's list is named", () => {
  const game = recorded('', { wordList: { name: 'club' } });
  game.apply({ type: 'note', text: 'Round 1\n\n  table 4' });
  game.move(parseMove('8H QI', game.rules.tileSet));
  expect(written(game).filter((line) => !line.startsWith('#description'))).toEqual([
    '>Ida: IQ 8H QI +22 22',
  ]);
  expect(parseGcg(formatGcg(game)).game.setup.wordList).toEqual({ name: 'club' });
  expect(written(recorded('', { wordList: { name: 'CSW24' } }))).toEqual(['#lexicon CSW24']);
});

test('whoever moves first is #player1, and keeps their seat here', () => {
  const game = recorded('8H QI', { firstPlayer: 1 });
  expect(eventLines(game)).toEqual(['>Max: IQ 8H QI +22 22']);
  expect(formatGcg(game)).toContain('#player1 Max Max\n#player2 Ida Ida');
});

test('four passes are made up to six before the racks count', () => {
  const game = new Game({ players, seed: 1 });
  for (let turn = 0; turn < 4; turn++) game.move({ type: 'pass' });
  expect(eventLines(game).map((line) => line.includes(' - +0'))).toEqual([
    ...Array(6).fill(true),
    false,
    false,
  ]);
});

test('a game that outlasts six scoreless turns shows them fewer, still by turns', () => {
  expect(
    eventLines(recorded(`${'-E,'.repeat(7)}8H QI`))
      .map((line) => line[1])
      .join(''),
  ).toBe('IMIMIM');
});

test('a play of all the known tiles does not look like going out', () => {
  const { setup, events } = playAtRandom(
    new Game({ players, seed: 2, words: MOST_WORDS }),
    seededRandom(2),
  );
  const unseen = events
    .filter(({ type }) => type !== 'rack')
    .map((event) => ({ ...event, drawn: undefined }));
  const game = new Game({ ...setup, racks: 'recorded', events: unseen });
  const lines = written(game);
  const at = lines.findIndex((line) => line.startsWith('#note [rack seen]'));
  expect(lines[at - 1]!.split(' ')[1]).toHaveLength(lines[at]!.split(' ').at(-1)!.length + 1);
});

test('a play typed over a stand-in counts', () => {
  const gcg = formatGcg(recorded('-')).replace('E - +0 0', 'IQ 8H QI +22 22');
  expect(parseGcg(gcg).game.scores).toEqual([22, 0]);
});

test.each([1, 2, 3, 4])(
  'a whole game with challenges and clocks reads back the same: %i',
  (seed) => {
    const rules = {
      ...(seed % 2 ? CLASSIC_RULES : TOURNAMENT_RULES),
      challenge: seed > 2 ? 'five' : 'double',
    } as const;
    const game = new Game({
      players,
      seed,
      rules,
      words: MOST_WORDS,
      clockMinutes: 1,
      firstPlayer: seed % 2,
    });
    expect(eventLines(playAtRandom(game, seededRandom(seed))).length).toBeGreaterThan(5);
  },
);
