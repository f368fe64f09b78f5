import type { Game } from '@tilerack/scrabble-utils';
import { earnedScores, faceValue } from './family/earned.js';
import { historyOf, type PlayEntry, playsMade } from './table/history.js';

/**
 * How some games came out for one player.
 *
 * @category Stats
 */
export interface Results {
  /** Games won outright. */
  wins: number;
  /** Games lost. */
  losses: number;
  /** Games whose first place was shared. */
  ties: number;
}

/**
 * A player's results in the games that one opponent sat in.
 *
 * @category Stats
 */
export interface OpponentRecord extends Results {
  /** The opponent's. */
  readonly name: string;
}

/**
 * What the finished games say about one name.
 *
 * @category Stats
 */
export interface PlayerRecord extends Results {
  /** As it was first spelt. */
  readonly name: string;
  /** How many they finished. */
  games: number;
  /** Their mean final score. No figure here counts a head start or a multiplier; who won does. */
  meanScore: number;
  /** Their highest. */
  bestScore: number;
  /** Plays of a full rack that stood. */
  bingos: number;
  /** Their highest-scoring play, by its main word. */
  bestPlay: {
    /** Its main word. */
    readonly word: string;
    /** Its points. */
    readonly score: number;
  } | null;
  /** The results of the games that each opponent sat in. */
  readonly opponents: OpponentRecord[];
}

/**
 * The record under a name. Ann is the same player as ann.
 *
 * @category Stats
 */
export function findRecord<Entry extends Pick<PlayerRecord, 'name'>>(
  records: readonly Entry[],
  name: string,
): Entry | undefined {
  const fold = (text: string): string => text.normalize().toLowerCase();
  return records.find((record) => fold(record.name) === fold(name));
}

function findOrAdd<Entry extends { readonly name: string }>(entries: Entry[], empty: Entry): Entry {
  return findRecord(entries, empty.name) ?? entries[entries.push(empty) - 1]!;
}

function addGame(
  record: PlayerRecord,
  game: Game,
  player: number,
  plays: readonly PlayEntry[],
): void {
  const { winners, setup } = game;
  const scores = earnedScores(game);
  const result = !winners.includes(player) ? 'losses' : winners.length > 1 ? 'ties' : 'wins';
  record[result]++;
  record.games++;
  record.meanScore += (scores[player]! - record.meanScore) / record.games;
  record.bestScore = Math.max(record.bestScore, scores[player]!);
  for (const play of plays.filter((each) => each.player === player)) {
    const [{ words, isBingo }, score] = [play, faceValue(play)];
    if (isBingo) record.bingos++;
    if (score > (record.bestPlay?.score ?? 0)) record.bestPlay = { word: words[0]!.word, score };
  }
  for (const name of setup.players.toSpliced(player, 1)) {
    findOrAdd(record.opponents, { name, wins: 0, losses: 0, ties: 0 })[result]++;
  }
}

/**
 * Everyone's record over the games that are finished; whoever has played most comes first.
 *
 * @example
 * ```ts
 * import { Game } from '@tilerack/scrabble-utils';
 * const game = new Game({ players: ['Ann', 'Bo'] });
 * game.move({ type: 'resign' });
 * playerRecords([game]).map(({ name, wins }) => [name, wins]); // => [['Ann', 0], ['Bo', 1]]
 * ```
 * @category Stats
 */
export function playerRecords(games: Iterable<Game>): PlayerRecord[] {
  const records: PlayerRecord[] = [];
  for (const game of games) {
    if (!game.isOver) continue;
    const plays = playsMade(historyOf({ game }));
    game.setup.players.forEach((name, player) => {
      const empty = {
        name,
        games: 0,
        wins: 0,
        losses: 0,
        ties: 0,
        meanScore: 0,
        bestScore: -Infinity,
        bingos: 0,
        bestPlay: null,
        opponents: [],
      };
      addGame(findOrAdd(records, empty), game, player, plays);
    });
  }
  return records.sort((a, b) => b.games - a.games);
}
