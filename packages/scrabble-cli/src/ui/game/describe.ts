// The game in sentences, for any front end.
import { formatMove, formatTiles } from '@tilerack/notation';
import type { ScoredWord } from '@tilerack/scoring';
import {
  type Game,
  type GameEvent,
  isTurn,
  type JudgedPlay,
  judgePlay,
  type Move,
  type Outcome,
  type SeatView,
} from '@tilerack/scrabble-utils';
import { counted, listed } from '../../terminal/phrases.js';
import type { Announcement } from './announcement.js';

function nameOf(game: Game, player: number): string {
  return game.setup.players[player]!;
}

function notInList(words: readonly string[]): string {
  return `${listed(words)} ${words.length > 1 ? 'are' : 'is'} not in the word list`;
}

function describeWord({ word, points, multiplier, score }: ScoredWord): string {
  const sum = points.join(' + ');
  return `${word}: ${multiplier > 1 ? `(${sum}) x ${multiplier}` : sum} = ${score}`;
}

/** The whole word that a move would make along its line, if it is a play. */
export function mainWord(move: Move, { board, rules }: SeatView): string | undefined {
  return move.type === 'play' ? judgePlay(board, move, rules).words[0]!.word : undefined;
}

/** How a play's score was made: a line for each word, and one for a bingo. */
function describeScore({ words, bonus }: JudgedPlay): string[] {
  return [...words.map(describeWord), ...(bonus > 0 ? [`Bingo bonus: ${bonus}`] : [])];
}

/** An event as the whole table may know it. Racks and notes have no sentence. */
export function describeEvent(event: GameEvent, game: Game): string | undefined {
  if (event.type === 'rack' || event.type === 'note') return undefined;
  if (event.type === 'allow-word') return `${event.word} is allowed in this game.`;
  const name = nameOf(game, event.player);
  const points = 'score' in event ? counted(Math.abs(event.score), 'point') : '';
  switch (event.type) {
    case 'play':
      return `${name} plays ${formatMove(event, game.rules.tileSet)} for ${points}.`;
    case 'exchange':
      return `${name} exchanges ${counted(event.tiles.length + (event.unseen ?? 0), 'tile')}.`;
    case 'pass':
      return event.lostChallenge ? `${name} loses the turn.` : `${name} passes.`;
    case 'withdrawal':
      return `${name}'s play comes off the board, with its ${points}.`;
    case 'challenge-bonus':
      return `${name}'s play stands${event.score > 0 ? `, and gains ${points}` : ''}.`;
    case 'out':
      return `${name} goes out, and gains ${points} for ${formatTiles(event.tiles)}.`;
    case 'leftover':
      return `${name} is left with ${formatTiles(event.tiles)}, and loses ${points}.`;
    case 'overtime':
      return `${name} ran over time, and loses ${points}.`;
    case 'resign':
      return `${name} resigns.`;
  }
}

function describeOutcome({ events, play, unknownWords }: Outcome, game: Game): string[] {
  return events.flatMap((event) => {
    const sentence = describeEvent(event, game);
    if (sentence === undefined) return [];
    if (event.type !== 'play' || !play) return [sentence];
    const details = unknownWords.length > 0 ? [`${notInList(unknownWords)}.`] : describeScore(play);
    return [sentence, ...details.map((line) => `  ${line}`)];
  });
}

function describeChallenge(name: string, { play, unknownWords }: Outcome): string {
  const words = listed(play?.words.map(({ word }) => word) ?? []);
  const verdict = unknownWords.length > 0 ? notInList(unknownWords) : 'the play is valid';
  return `${name} challenges ${words}: ${verdict}.`;
}

/** What the player on turn did to bring an event about. */
function deedBehind(event: GameEvent): string {
  if (event.type === 'resign') return 'resignation';
  const isMove = isTurn(event) && !(event.type === 'pass' && event.lostChallenge);
  return isMove ? 'move' : 'challenge';
}

/** An announcement, as lines. */
export function describeAnnouncement(announcement: Announcement, game: Game): string[] {
  if (announcement.type === 'allowed') {
    return announcement.words.map((word) => describeEvent({ type: 'allow-word', word }, game)!);
  }
  const name = nameOf(game, announcement.player);
  switch (announcement.type) {
    case 'hint':
      return [`${name} takes a hint.`];
    case 'undo': {
      const deed = `${nameOf(game, game.position.onTurn)}'s ${deedBehind(announcement.undone)}`;
      return [`${name} uses undo: ${deed} is taken back.`];
    }
    case 'action': {
      const { action, outcome } = announcement;
      const challenge = action.type === 'challenge' ? [describeChallenge(name, outcome)] : [];
      return [...challenge, ...describeOutcome(outcome, game)];
    }
  }
}

/** Who won a finished game. */
export function describeResult(game: Game): string {
  const { winners, scores, position } = game;
  const names = listed(winners.map((player) => nameOf(game, player)));
  const best = scores[winners[0]!]!;
  if (winners.length > 1) return `It is a tie between ${names}, with ${counted(best, 'point')}.`;
  if (position.ending === 'resigned') return `${names} wins by resignation.`;
  const level = position.seats.filter(({ score, resigned }) => !resigned && score === best);
  const tieBreak = level.length > 1 ? ', having led before the racks were counted' : '';
  return `${names} wins with ${counted(best, 'point')}${tieBreak}.`;
}

/** A clock as `24:59`, or `-0:05` once it has run out. */
export function describeTime(milliseconds: number): string {
  const seconds = Math.ceil(Math.abs(milliseconds) / 1000);
  const sign = milliseconds < 0 ? '-' : '';
  return `${sign}${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
