import type { RankedMove } from '@tilerack/engine';
import { formatMove, formatTiles } from '@tilerack/notation';
import { placedTiles } from '@tilerack/scrabble-utils';
import { EXIT, isUserError, UserError } from '../../files/errors.js';
import { outputDrained, print, printJson, warn } from '../../terminal/output.js';
import { counted } from '../../terminal/phrases.js';
import { fileName, readChunks } from '../../files/read-file.js';
import { readLines } from '../../files/read-lines.js';
import { formatTable } from '../../terminal/text-table.js';
import type { MoveOption, PositionOptions } from '../positions/position-options.js';
import {
  cgpArgument,
  createPositionReader,
  type ReadPosition,
} from '../positions/position-reader.js';
import { printsSvg, type SvgOption, writeSvg } from '../write-svg.js';

interface MovesOptions extends PositionOptions, MoveOption, SvgOption {
  readonly batch?: string;
  readonly top: number;
  readonly all?: boolean;
  readonly sort: 'equity' | 'score';
}

/** With `--move`, a move has its place among them all, from 1. */
type ListedMove = RankedMove & { readonly rank?: number };

function formatMoves(moves: readonly ListedMove[]): string {
  const rows = moves.map(({ move, words, score, leave, equity, rank = '' }) => [
    formatMove(move),
    words[0] ?? move.type,
    String(score),
    formatTiles(leave),
    equity.toFixed(1),
    String(rank),
  ]);
  const heading = ['Move', 'Word', 'Score', 'Leave', 'Equity', moves[0]?.rank ? 'Rank' : ''];
  return formatTable([heading, ...rows], 'llrlrr');
}

function draw({ view, cgp }: ReadPosition, best: RankedMove | undefined, options: SvgOption): void {
  const { layout, tileSet } = view.rules;
  const play = best?.move.type === 'play' && {
    laid: placedTiles(best.move),
    score: { points: best.score },
    title: `${formatMove(best.move)} for ${best.score}`,
  };
  writeSvg({ layout, tileSet, board: view.board, rack: cgp.racks[0], ...play }, options);
}

/** The best moves, and those of `--move` wherever they come. */
async function chosenMoves(position: ReadPosition, options: MovesOptions): Promise<ListedMove[]> {
  const { view } = position;
  const { sort, all, top } = options;
  const engine = await position.engine();
  if (!options.move) return engine.moves(view, { top: all ? undefined : top, sort });
  const { keyOfMove, readNamedMoves } = await import('../positions/named-moves.js');
  const named = new Map(
    readNamedMoves(options, view, await position.lexicon()).map((move) => [keyOfMove(move), move]),
  );
  const moves = engine
    .moves(view, { sort })
    .map((each, at) => ({ ...each, rank: at + 1 }))
    .filter(({ move, rank }) => named.delete(keyOfMove(move)) || all || rank <= top);
  for (const move of named.values()) {
    const why = {
      play: 'on an empty board, only plays across are',
      exchange: '--sort score ranks placements only',
      pass: 'give it to simulate or endgame',
    };
    warn(`${move.type === 'pass' ? 'A pass' : formatMove(move)} is not ranked: ${why[move.type]}.`);
  }
  return moves;
}

async function answer(position: ReadPosition, options: MovesOptions): Promise<void> {
  const { view } = position;
  const engine = await position.engine();
  const moves = await chosenMoves(position, options);
  if (options.svg !== undefined) draw(position, moves[0], options);
  if (printsSvg(options)) return;
  const count = engine.countPlays(view);
  if (!options.json) {
    if (moves.length > 0) print(formatMoves(moves));
    return print(`${counted(count, 'legal placement')}.`);
  }
  printJson({
    count,
    moves: moves.map(({ move, score, leave, equity, rank }) => ({
      move: formatMove(move),
      score,
      leave: formatTiles(leave),
      equity,
      rank,
    })),
  });
}

async function answerBatch(path: string, options: MovesOptions): Promise<void> {
  const read = await createPositionReader(options);
  const readWithEngine = async (line: string): Promise<ReadPosition> => {
    const position = await read(line);
    // A board that is too large for the engine is the fault of its line alone.
    if (position.cgp.operations?.bdn) await position.engine();
    return position;
  };
  let number = 0;
  for await (const line of readLines(readChunks(path, 'positions'))) {
    number++;
    if (/^\s*(#|$)/.test(line)) continue;
    const position = await readWithEngine(line).catch((error: unknown) => {
      if (!isUserError(error)) throw error;
      process.exitCode = EXIT.badInput;
      warn(`${fileName(path)}, line ${number}: ${error.message}`);
      if (options.json) printJson({ error: error.message });
    });
    if (position) await answer(position, options);
    if (position && !options.json) print('');
    await outputDrained();
  }
}

/** `scrabble moves`. */
export async function listMoves(cgp: string, options: MovesOptions): Promise<void> {
  if ((cgp === '') === (options.batch === undefined)) {
    throw new UserError('Give either a position, as a CGP in quotes, or --batch FILE.');
  }
  if (options.batch !== undefined && options.move) {
    throw new UserError('--move is for one position, and not for --batch.');
  }
  if (options.batch !== undefined) return answerBatch(options.batch, options);
  if (options.turn !== undefined) {
    const { checkRack, readRecordedPosition } = await import('../positions/recorded-position.js');
    const position = await readRecordedPosition(cgp, options.turn, options);
    checkRack(position);
    return answer(position, options);
  }
  const read = await createPositionReader(options);
  await answer(await read(await cgpArgument(cgp)), options);
}
