import { flattenDict } from '@tilerack/dicts-utils';
import { type AnalyzedTurn, summarizePlayer } from '@tilerack/engine';
import type { Lexicon } from '@tilerack/lexicon';
import { formatTiles } from '@tilerack/notation';
import { sortTiles } from '@tilerack/scoring';
import type { Game, GameEvent } from '@tilerack/scrabble-utils';
import { describeEvent, describeResult } from '../game/describe.js';
import { turnEnds } from '../game/turns.js';
import { remarksOn, verdictOf } from './remarks.js';
import type { Review, ReviewPlayer, ReviewTurn } from './review.js';
import { showMove } from './shown-move.js';

const rounded = (value: number): number => Number(value.toFixed(1));
const percent = (chance: number): number => rounded(100 * chance);

function notesAmong(events: readonly GameEvent[], label?: string): string[] {
  return events.flatMap((event) =>
    event.type === 'note' && event.label === label ? event.text : [],
  );
}

/** `sequel` is what came between this turn and the next. */
function reviewTurn(game: Game, turn: AnalyzedTurn, sequel: readonly GameEvent[]): ReviewTurn {
  const { view } = turn;
  const rulings = sequel.filter(({ type }) => type !== 'withdrawal');
  return {
    turn: turn.number,
    player: turn.player,
    rack: sortTiles(flattenDict(view.rack), game.rules.tileSet),
    rackKnown: turn.rack,
    bag: view.bagSize,
    scores: game.positions[turn.eventIndex]!.seats.map(({ score }) => score),
    played: showMove(turn.move, turn.score, view),
    withdrawn: turn.fate === 'withdrawn',
    analyzed: turn.method !== 'none',
    method: turn.method,
    grade: turn.grade ?? null,
    verdict: verdictOf(turn),
    equityLost: rounded(turn.equityLost),
    winPercentLost: percent(turn.winChanceLost),
    winPercent: percent(turn.winChance),
    moves: turn.moves.map(({ move, score, leave, winChance, equity, exact, isPlayed }) => ({
      ...showMove(move, score, view),
      leave: formatTiles(leave),
      winPercent: percent(winChance),
      equity: rounded(equity),
      exact,
      played: isPlayed,
    })),
    bingos: turn.bingos.map(({ move, score }) => showMove(move, score, view)),
    missedBingo: turn.missedBingo,
    unknownWords: turn.unknownWords,
    remarks: [...remarksOn(turn), ...rulings.flatMap((event) => describeEvent(event, game) ?? [])],
    notes: notesAmong(sequel),
  };
}

function reviewPlayer(game: Game, turns: readonly AnalyzedTurn[], player: number): ReviewPlayer {
  const { equityLost, winChanceLost, ...counts } = summarizePlayer(turns, player);
  return {
    name: game.setup.players[player]!,
    score: game.scores[player]!,
    ...counts,
    equityLost: rounded(equityLost),
    winPercentLost: percent(winChanceLost),
  };
}

function remarksOnGame({ setup }: Game, { name, fingerprint }: Lexicon): string[] {
  const list = setup.wordList;
  const isOwnList = list?.fingerprint ? list.fingerprint === fingerprint : list?.name === name;
  const other = `The game ${list ? `was played on ${list.name}` : 'may have been played on another'}, so a word that this list lacks may have been good, and a move shown here may not.`;
  return [
    `The word list is ${name}.${isOwnList ? '' : ` ${other}`}`,
    'Equity is the spread that a move gains once round the table, with the tiles kept, or to the end of an endgame. A gap that could be chance is not counted as a loss.',
    ...(setup.players.length > 2
      ? [
          'With more than two players, win chances are rough: each is against the best of the others.',
        ]
      : []),
    ...(setup.rules.connected ? [] : ['Only plays that join the board are offered as better.']),
  ];
}

/** Puts a game's analysed turns into words and notation. */
export function buildReview(game: Game, turns: readonly AnalyzedTurn[], lexicon: Lexicon): Review {
  const { events, setup } = game;
  const ends = turnEnds(game);
  const opening = events.slice(0, ends[0]);
  return {
    title: notesAmong(events, 'title')[0] ?? setup.players.join(' v '),
    result: game.isOver ? describeResult(game) : 'The game is unfinished.',
    finished: game.isOver,
    interrupted: turns.length < ends.length - 1,
    wordList: lexicon.name,
    remarks: remarksOnGame(game, lexicon),
    notes: [...notesAmong(events, 'description'), ...notesAmong(opening)],
    players: setup.players.map((_, player) => reviewPlayer(game, turns, player)),
    turns: turns.map((turn, i) => reviewTurn(game, turn, events.slice(ends[i]! + 1, ends[i + 1]))),
  };
}
