import { Game } from '@tilerack/scrabble-utils';
import { loadLexicon } from '@tilerack/words-en';
import { now, type Request, rules, sum, timed } from './setup.js';

const GAMES_AT_A_TIME = 100;
const WARM_UP_ROUNDS = 2;
const MASTER_SECONDS = 0.25;
const CLOSING = { bagSize: 6, lead: 50 };

/** The builds take turns at 100 of the expert's games, `size` times, under the same referee. */
export async function selfPlay({ size = 15, builds }: Request): Promise<void> {
  const lexicon = await loadLexicon();
  const experts = builds.map((build) => {
    const engine = new build.Engine({ lexicon, rules });
    engine.speedUp();
    return build.createBot('expert', { engine });
  });
  const rounds = Array.from({ length: WARM_UP_ROUNDS + size }, (_, round) =>
    experts.map((expert) => {
      const [, seconds] = timed(() => {
        for (let seed = round * GAMES_AT_A_TIME; seed < (round + 1) * GAMES_AT_A_TIME; seed++) {
          const game = new Game({ rules, players: ['A', 'B'], words: lexicon, seed });
          while (!game.isOver) game.move(expert.chooseMove(game.view()));
        }
      });
      return seconds;
    }),
  ).slice(WARM_UP_ROUNDS);
  const speeds = builds.map(
    (_, i) => (size * GAMES_AT_A_TIME) / sum(rounds.map((round) => round[i]!)),
  );
  console.log(`Games a second: ${speeds.map(Math.round).join(' against ')}`);
}

/**
 * The experts play until six or fewer tiles are in the bag. `size` close games are then finished
 * twice by this build's master and the last build's, with the seats swapped.
 */
export async function closings({ size = 100, builds }: Request): Promise<void> {
  const lexicon = await loadLexicon();
  const [own, other] = [builds[0]!, builds.at(-1)!].map((build) => {
    const engine = new build.Engine({ lexicon, rules });
    const master = build.createBot('master', { engine, seconds: MASTER_SECONDS, now });
    return { master, expert: build.createBot('expert', { engine }) };
  });
  const pairs: { wins: number; spread: number }[] = [];
  for (let seed = 1; pairs.length < size; seed++) {
    const start = new Game({ rules, players: ['A', 'B'], words: lexicon, seed });
    while (!start.isOver && start.position.bagSize > CLOSING.bagSize)
      start.move(own!.expert.chooseMove(start.view()));
    const lead = Math.abs(start.scores[0]! - start.scores[1]!);
    if (start.isOver || start.position.bagSize === 0 || lead > CLOSING.lead) continue;
    const spreads = [0, 1].map((seat) => {
      const game = new Game({ ...start.setup, events: start.events, words: lexicon });
      while (!game.isOver)
        game.move((game.position.onTurn === seat ? own : other)!.master.chooseMove(game.view()));
      return game.scores[seat]! - game.scores[1 - seat]!;
    });
    pairs.push({ wins: sum(spreads.map((s) => (Math.sign(s) + 1) / 4)), spread: sum(spreads) / 2 });
    if (pairs.length % 10 > 0 && pairs.length < size) continue;
    const [wins, spread] = [pairs.map((p) => 100 * p.wins), pairs.map((p) => p.spread)].map(
      (all) => {
        const mean = sum(all) / all.length;
        const error = Math.sqrt(sum(all.map((one) => (one - mean) ** 2))) / all.length;
        return `${mean.toFixed(1)} ±${(2 * error).toFixed(1)}`;
      },
    );
    console.log(`After ${pairs.length} pairs: wins ${wins}%, by ${spread} points a game`);
  }
}
