import { flattenDict } from '@tilerack/dicts-utils';
import { sortTiles, tileValue } from '@tilerack/scoring';
import { allowsChallenges, type Game } from '@tilerack/scrabble-utils';
import { describeEvent, describeTime } from '../game/describe.js';
import type { Session } from '../game/session.js';
import { counted, listed } from '../../terminal/phrases.js';
import { formatBoard, formatLegend } from './board-text.js';

/** The first lines of a game: what is played, and on which words. */
export function formatHeading({ game, words }: Session): string {
  const { rules, players, houseWords, seed, racks } = game.setup;
  const facts = [
    `${rules.name} rules`,
    ...(allowsChallenges(rules) ? [`${rules.challenge} challenge`] : []),
    `word list ${words.lexicon.name}`,
    ...(houseWords
      ? [counted(houseWords.added.length + houseWords.banned.length, 'house word')]
      : []),
    ...(racks === 'dealt' ? [`seed ${seed}`] : []),
  ];
  return `${listed(players)}: ${facts.join(', ')}.\nType help to see how to play.`;
}

/** Each player's total, and their clock. */
export function formatScores(session: Session): string {
  const entries = session.game.position.seats.map(({ score, resigned }, player) => {
    const time = session.timeLeft(player);
    const remark = resigned ? ' (resigned)' : time === undefined ? '' : ` (${describeTime(time)})`;
    return `${session.seats[player]!.name} ${score}${remark}`;
  });
  return `Scores: ${entries.join(', ')}`;
}

/** The rack of the player on turn, with each tile's value beneath it. */
export function formatRack({ rack, game, onTurn }: Session): string {
  const unknown = game.position.seats[onTurn]!.tileCount - rack.length;
  if (rack.length === 0) return `Rack: ${counted(unknown, 'unknown tile')}`;
  const values = rack.map((tile) => tileValue(tile, game.rules.tileSet));
  const more = unknown > 0 ? ` and ${counted(unknown, 'unknown tile')}` : '';
  return `Rack: ${rack.join(' ')}${more}\nValues: ${values.join(' ')}`;
}

/** The racks that are not wholly known, as "Ann (2 of 7 known) and Bo (0 of 7 known)". */
function formatShortRacks({ position, setup }: Game): string {
  return listed(
    position.seats.flatMap(({ rack, tileCount, resigned }, player) => {
      const known = flattenDict(rack).length;
      if (resigned || known === tileCount) return [];
      return `${setup.players[player]} (${known} of ${counted(tileCount, 'tile')} known)`;
    }),
  );
}

function formatTurn({ game, seats, onTurn }: Session): string {
  if (game.isOver) return 'The game is over.';
  const { canChallenge, playHasStopped } = game.view();
  const { name } = seats[onTurn]!;
  if (playHasStopped && !canChallenge) {
    const ask =
      'Play has stopped. To count the tiles left, enter each whole rack: rack NAME TILES.';
    const short = formatShortRacks(game);
    return short ? `${ask}\nStill short: ${short}.` : ask;
  }
  if (!canChallenge) return `${name} to play.`;
  return playHasStopped
    ? `${name}: type challenge, or pass to accept the last play and end the game.`
    : `${name} to play, or to challenge.`;
}

/** All that the player on turn needs to see. */
export function formatPosition(session: Session): string {
  const { position, rules } = session.game;
  return [
    formatBoard(position.board, rules),
    formatLegend(rules.layout),
    formatScores(session),
    `Bag: ${counted(position.bagSize, 'tile')}`,
    formatTurn(session),
    formatRack(session),
  ]
    .filter(Boolean)
    .join('\n');
}

/** The tiles that the player on turn cannot see. */
export function formatUnseen(game: Game): string {
  const { unseen, bagSize } = game.view();
  const { tileSet } = game.rules;
  const count = (tiles: readonly string[]): number =>
    tiles.reduce((sum, tile) => sum + (unseen[tile] ?? 0), 0);
  const kinds = sortTiles(Object.keys(unseen), tileSet).filter((tile) => unseen[tile]! > 0);
  const vowels = count(tileSet.tiles.filter(({ vowel }) => vowel).map(({ tile }) => tile));
  return [
    `Unseen: ${counted(count(kinds), 'tile')}, ${bagSize} in the bag; ${counted(vowels, 'vowel')}.`,
    kinds.map((tile) => `${tile}:${unseen[tile]}`).join(' '),
  ].join('\n');
}

/** The game so far, with the word that each play made and the player's total after it. */
export function formatHistory(game: Game): string {
  const lines = game.events.flatMap((event, at) => {
    const sentence = describeEvent(event, game);
    if (sentence === undefined) return [];
    if (!('score' in event)) return [sentence];
    const { lastPlay, seats } = game.positions[at + 1]!;
    const word = event.type === 'play' ? `${lastPlay!.words[0]!.word}; ` : '';
    return [`${sentence} (${word}total ${seats[event.player]!.score})`];
  });
  return lines.map((line, at) => `${at + 1}. ${line}`).join('\n') || 'Nobody has moved yet.';
}
