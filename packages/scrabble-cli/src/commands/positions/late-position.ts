// What a CGP leaves unsaid about the end of a game, for the commands that play it out.
import { flattenDict } from '@tilerack/dicts-utils';
import { formatTiles } from '@tilerack/notation';
import { sortTiles } from '@tilerack/scoring';
import {
  CLASSIC_RULES,
  idleTurnsLeft,
  type SeatView,
  stallLength,
  TOURNAMENT_RULES,
} from '@tilerack/scrabble-utils';
import { UserError } from '../../files/errors.js';
import { warn } from '../../terminal/output.js';
import type { PositionOptions } from './position-options.js';
import { cgpArgument, createPositionReader, type ReadPosition } from './position-reader.js';
import { checkRack, readRecordedPosition, type RecordedPosition } from './recorded-position.js';

function turnsLeft(view: SeatView): number {
  return idleTurnsLeft(view, view.rules, view.scores.length);
}

function mayBeTournament({ rules, scores }: SeatView): boolean {
  return rules.name === CLASSIC_RULES.name && scores.length <= TOURNAMENT_RULES.maxPlayers;
}

function goesOnInTournament(view: SeatView): boolean {
  return mayBeTournament(view) && turnsLeft({ ...view, rules: TOURNAMENT_RULES }) > 0;
}

/** Why no move can be made, as a sentence, if none can. */
function whyOver(view: SeatView): string | undefined {
  if (view.tileCounts.includes(0)) {
    return 'The game is over: the bag is empty, and a player has no tiles left.';
  }
  if (turnsLeft(view) > 0) return undefined;
  const { rules, scores, scorelessTurns } = view;
  const kind = rules.ending.stall === 'two-passes' ? ', taken for passes,' : ',';
  const wayOn = goesOnInTournament(view) ? ' With --rules tournament it goes on.' : '';
  return `The game is over: the CGP counts ${scorelessTurns} scoreless turns${kind} and ${stallLength(rules, scores.length)} end a ${rules.name} game.${wayOn}`;
}

/** Whether that many zeros say that the game was not a classic one. */
function outlastsClassic(view: SeatView): boolean {
  return turnsLeft(view) <= 0 && goesOnInTournament(view);
}

/** Warns where the assumed rules make the next pass the last. Otherwise they do not change the answer. */
export function sayIfZerosMatter(view: SeatView, { rules, turn }: PositionOptions): void {
  if (rules !== undefined || turn !== undefined || !mayBeTournament(view) || turnsLeft(view) !== 1)
    return;
  warn(
    `The CGP's ${view.scorelessTurns} scoreless turns are taken for passes under the classic rules, so one more ends the game. If it takes six, add --rules tournament.`,
  );
}

function sayIfRackIsFilled({ cgp, view }: ReadPosition): void {
  const given = cgp.racks[1]!;
  const all = sortTiles(flattenDict(view.unseen), view.rules.tileSet);
  const holdsAll =
    view.bagSize === 0 && cgp.racks.length === 2 && all.length === view.tileCounts[1];
  if (!holdsAll || given.length === 0 || given.length === all.length) return;
  warn(
    `The CGP gives the other rack as ${formatTiles(given)}, but more tiles are left: it is taken to be ${formatTiles(all)}. If any of them are yours, add them to your rack.`,
  );
}

function sayIfTilesWereShown({ view }: RecordedPosition): void {
  const shown = sortTiles(view.shownTiles?.flat() ?? [], view.rules.tileSet);
  if (shown.length === 0 || view.bagSize === 0) return;
  warn(`Using the other player's tiles ${formatTiles(shown)}, shown by a play challenged off.`);
}

/** Reads a position that is to be played on from. It refuses a finished one, and says what it assumes. */
export async function readLivePosition(
  argument: string,
  options: PositionOptions,
): Promise<ReadPosition | RecordedPosition> {
  if (options.turn !== undefined) {
    const recorded = await readRecordedPosition(argument, options.turn, options);
    checkRack(recorded);
    sayIfTilesWereShown(recorded);
    return recorded;
  }
  const text = await cgpArgument(argument);
  const read = await createPositionReader(options);
  let position = await read(text);
  const isOut = position.view.tileCounts.includes(0);
  if (options.rules === undefined && !isOut && outlastsClassic(position.view)) {
    warn(
      `The CGP's ${position.view.scorelessTurns} scoreless turns would have ended a classic game, so it is read with --rules tournament.`,
    );
    position = await read(text, TOURNAMENT_RULES);
  }
  const over = whyOver(position.view);
  if (over) throw new UserError(over);
  sayIfRackIsFilled(position);
  return position;
}
