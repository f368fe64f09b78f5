import { flattenDict } from '@tilerack/dicts-utils';
import { formatTiles } from '@tilerack/notation';
import { sortTiles } from '@tilerack/scoring';
import { type Game, isTurn, type NoteEvent } from '@tilerack/scrabble-utils';
import { describeEvent, describeResult } from '../../ui/game/describe.js';
import { counted } from '../../terminal/phrases.js';
import { formatBoard } from '../../ui/plain/board-text.js';
import { cgpOf, turnEnds } from '../../ui/game/turns.js';

const MARGIN = ' '.repeat(5);
const SHOWN_LABELS = [undefined, 'title', 'description'];

/** Every line of a note is marked, so that none can pass for a move. */
function noteLines({ label, text }: NoteEvent): string[] {
  return SHOWN_LABELS.includes(label) ? text.split('\n').map((line) => `${MARGIN}| ${line}`) : [];
}

function eventLines(game: Game, index: number): string[] {
  const event = game.events[index]!;
  if (event.type === 'note') return noteLines(event);
  const sentence = describeEvent(event, game);
  if (sentence === undefined || !('player' in event)) return sentence ? [MARGIN + sentence] : [];
  const [before, after] = [game.positions[index]!, game.positions[index + 1]!];
  const rack = sortTiles(flattenDict(before.seats[event.player]!.rack), game.rules.tileSet);
  const facts = [
    ...(event.type === 'play' ? [after.lastPlay!.words[0]!.word] : []),
    ...(isTurn(event) && rack.length > 0 ? [`rack ${formatTiles(rack)}`] : []),
    ...('implied' in event ? ['not in the record: worked out from the board'] : []),
    ...('score' in event ? [`total ${after.seats[event.player]!.score}`] : []),
  ];
  const number = isTurn(event) ? `${after.turns}. `.padStart(MARGIN.length) : MARGIN;
  return [`${number}${sentence}${facts.length > 0 ? ` (${facts.join('; ')})` : ''}`];
}

/** What happened from one turn to another, notes included. Turn 0 is all that came before play. */
export function formatTurns(game: Game, first: number, last: number): string {
  const ends = turnEnds(game);
  const from = ends[first - 1] ?? 0;
  return game.events
    .slice(from, ends[last])
    .flatMap((_, i) => eventLines(game, from + i))
    .join('\n');
}

/** The board and the scores after so many turns. */
export function formatStanding(game: Game, turn: number): string {
  const position = game.positions[turnEnds(game)[turn]!]!;
  const { players } = game.setup;
  const { turns } = game.position;
  const scores = position.seats.map(({ score }, player) => `${players[player]} ${score}`);
  const state =
    turn === turns && game.isOver
      ? describeResult(game)
      : `${players[position.onTurn]} to play; ${counted(position.bagSize, 'tile')} in the bag.`;
  return [
    formatBoard(position.board, game.rules),
    `After turn ${turn} of ${turns}: ${scores.join(', ')}`,
    state,
    `CGP: ${cgpOf(game, position)}`,
  ].join('\n');
}
