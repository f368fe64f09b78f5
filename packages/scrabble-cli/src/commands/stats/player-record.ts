import type { Game } from '@tilerack/scrabble-utils';
import { playsMade } from '../../ui/game/plays-made.js';

export interface Results {
  wins: number;
  losses: number;
  ties: number;
}

/** What the finished games say about one name. */
export interface PlayerRecord extends Results {
  readonly name: string;
  games: number;
  meanScore: number;
  bestScore: number;
  bingos: number;
  bestPlay: { readonly word: string; readonly score: number } | null;
  /** The results of the games that each opponent sat in. */
  readonly opponents: (Results & { readonly name: string })[];
}

/** Ann is the same player as ann. */
export function isSameName(a: string, b: string): boolean {
  return a.normalize().toLowerCase() === b.normalize().toLowerCase();
}

function entryFor<Entry extends { name: string }>(entries: Entry[], blank: Entry): Entry {
  return (
    entries.find(({ name }) => isSameName(name, blank.name)) ?? entries[entries.push(blank) - 1]!
  );
}

function addGame(record: PlayerRecord, game: Game, player: number): void {
  const { winners, scores, setup, rules } = game;
  const result = !winners.includes(player) ? 'losses' : winners.length > 1 ? 'ties' : 'wins';
  record[result]++;
  record.games++;
  record.meanScore += (scores[player]! - record.meanScore) / record.games;
  record.bestScore = Math.max(record.bestScore, scores[player]!);
  for (const { words, score, placed } of playsMade(game).filter((play) => play.player === player)) {
    if (placed.length === rules.rackSize) record.bingos++;
    if (score > (record.bestPlay?.score ?? 0)) record.bestPlay = { word: words[0]!.word, score };
  }
  for (const name of setup.players.toSpliced(player, 1)) {
    entryFor(record.opponents, { name, wins: 0, losses: 0, ties: 0 })[result]++;
  }
}

/** Everyone's record over the games that are finished; whoever has played most comes first. */
export function recordsOf(games: Iterable<Game>): PlayerRecord[] {
  const records: PlayerRecord[] = [];
  for (const game of games) {
    if (!game.isOver) continue;
    game.setup.players.forEach((name, player) => {
      const blank = {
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
      addGame(entryFor(records, blank), game, player);
    });
  }
  return records.sort((a, b) => b.games - a.games);
}
