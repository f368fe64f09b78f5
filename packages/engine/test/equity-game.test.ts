import { buildLexicon } from '@tilerack/lexicon';
import { CLASSIC_RULES, Game, isBingo, playGame, TOURNAMENT_RULES } from '@tilerack/scrabble-utils';
import { expect, test } from 'vitest';
import { createBot, Engine, parseLeavesCsv, playEquityGame } from '../src/index.js';
import { randomWorld } from './worlds.js';

/** Two engines with different leaves, for a game of few and cheap tiles, in which ties are common. */
function smallGame(seed) {
  const world = randomWorld(seed, { side: 7, wide: false });
  const { ending, challenge, exchangeLimit } = seed % 2 ? TOURNAMENT_RULES : CLASSIC_RULES;
  const tiles = world.rules.tileSet.tiles.map((kind, i) => ({ ...kind, count: 3, value: i % 2 }));
  const tileSet = { ...world.rules.tileSet, tiles };
  const rules = { ...world.rules, tileSet, ending, challenge, exchangeLimit, bingoBonus: 1 };
  const [plain, other] = [undefined, parseLeavesCsv('A,9\nE,-4\nHT,6', tileSet)].map(
    (leaves) => new Engine({ lexicon: world.lexicon, rules, leaves }),
  );
  other.speedUp();
  return [plain, other];
}

test("a game without the referee has the referee's result, however it ends", async () => {
  const seen = new Set();
  const pairs = [0, 1, 2, 3, 4, 5].map(smallGame);
  for (let seed = 0; seed < 48 || (seed < 900 && !seen.has('tie broken')); seed++) {
    const [plain, other] = pairs[seed % pairs.length];
    const { rules, lexicon } = plain;
    const engines = [plain, other, plain].slice(0, seed % 5 === 0 ? 3 : 2);
    const result = playEquityGame(engines, seed);
    if (!result) continue;
    // The referee is slow, so after the first deals it plays only those that end level.
    const isLevel = result.scores.filter((score, _, all) => score === Math.max(...all)).length > 1;
    if (seed >= 48 && !isLevel) continue;
    const game = await playGame(
      new Game({ rules, players: engines.map((_, seat) => `P${seat}`), words: lexicon, seed }),
      engines.map((engine) => createBot('equity', { engine })),
    );
    const { scores, winners, events } = game;
    const bingos = engines.map(
      (_, seat) =>
        events.filter((e) => e.type === 'play' && e.player === seat && isBingo(e, rules)).length,
    );
    expect(result, `seed ${seed}`).toEqual({ scores, winners, bingos });
    for (const kind of [game.position.ending, ...events.map(({ type }) => type)]) seen.add(kind);
    if (isLevel) seen.add(winners.length > 1 ? 'tie' : 'tie broken');
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(['out', 'stalled', 'exchange', 'pass', 'tie', 'tie broken']),
  );
});

test('a game that needs the referee is left to it', () => {
  const lexicon = buildLexicon(['zzzzzz']);
  const engine = new Engine({ lexicon });
  const open = new Engine({ lexicon, rules: { ...CLASSIC_RULES, connected: false } });
  // Bots with no word stop exchanging in the end.
  for (const engines of [[engine, engine], [engine], [open, open]])
    expect(playEquityGame(engines, 1)).toBeUndefined();
  const stranger = new Engine({ lexicon: buildLexicon(['qi']) });
  expect(() => playEquityGame([engine, stranger], 1)).toThrow('the same word list');
});
