import { countOccurrences, flattenDict, isSubset } from '@tilerack/dicts-utils';
import { endingAfterTurn } from './ending.js';
import {
  type AdjustmentEvent,
  type ChallengeEvent,
  type GameEvent,
  isTurn,
  type RackEvent,
} from './event.js';
import type { JudgedPlay } from './judge-play.js';
import { knowRack, rackFault } from './known-racks.js';
import { MoveError } from './move-error.js';
import { playersFrom, poolOf, type Position, withSeat } from './position.js';
import { countTiles } from './rack.js';
import type { GameSetup } from './setup.js';
import { takeExchange, takePass, takePlay } from './take-turn.js';

function addScore(position: Position, player: number, points: number): Position {
  return withSeat(position, player, { score: position.seats[player]!.score + points });
}

function showRack(position: Position, setup: GameSetup, { player, tiles }: RackEvent): Position {
  if (setup.racks === 'recorded') {
    return knowRack(position, player, rackFault(position, player, tiles) ? [] : tiles);
  }
  const seat = position.seats[player]!;
  const rack = countOccurrences(tiles);
  const isFirstDeal = countTiles(seat.rack) === 0 && tiles.length === seat.tileCount;
  if (!isFirstDeal || !isSubset(rack, poolOf(position))) {
    throw new MoveError('wrong-draw', `"${tiles.join(' ')}" cannot have been dealt.`, { tiles });
  }
  return withSeat(position, player, { rack });
}

function decideChallenge(position: Position, setup: GameSetup, event: ChallengeEvent): Position {
  const { lastPlay } = position;
  const { player, score } = event;
  if (lastPlay?.player !== player || position.settled) {
    const message = `${setup.players[player]} has no play to be challenged.`;
    throw new MoveError('nothing-to-challenge', message);
  }
  if (event.type === 'challenge-bonus') {
    return { ...addScore(position, player, score), lastPlay: { ...lastPlay, challenged: true } };
  }
  if (score !== -lastPlay.score) {
    throw new MoveError('wrong-score', `The play scored ${lastPlay.score}, not ${-score}.`);
  }
  const { board, offBoard, bagSize, scorelessTurns, seats } = lastPlay.before;
  const { rack, tileCount } = seats[player]!;
  const cleared: Position = {
    ...withSeat(addScore(position, player, score), player, { tileCount }),
    board,
    offBoard,
    bagSize,
    scorelessTurns: scorelessTurns + 1,
    lastPlay: undefined,
  };
  const after = knowRack(cleared, player, flattenDict(rack));
  return { ...after, ending: endingAfterTurn(after, setup.rules) };
}

function adjust(
  position: Position,
  setup: GameSetup,
  { player, score }: AdjustmentEvent,
): Position {
  // A recorded game may have been stopped by a club's own rule.
  if (!position.ending && setup.racks === 'dealt') {
    throw new MoveError('game-not-over', 'The racks are counted only at the end of the game.');
  }
  const adjustment = position.seats[player]!.adjustment + score;
  const after = withSeat(addScore(position, player, score), player, { adjustment });
  return { ...after, ending: position.ending ?? 'stalled', settled: true };
}

function resign(position: Position, setup: GameSetup, player: number): Position {
  const left: Position = {
    ...withSeat(position, player, { rack: {}, tileCount: 0, resigned: true }),
    bagSize: position.bagSize + position.seats[player]!.tileCount,
    passes: 0,
    lastPlay: undefined,
  };
  const ending = endingAfterTurn(left, setup.rules);
  const onTurn = playersFrom(left, position.onTurn)[0]!;
  return { ...left, onTurn, ending, settled: ending === 'resigned' };
}

/** Throws unless the player may act now. */
function checkTurn(
  position: Position,
  setup: GameSetup,
  event: GameEvent & { player: number },
): void {
  const seat = position.seats[event.player];
  if (!seat) throw new MoveError('out-of-turn', `There is no player ${event.player + 1}.`);
  if (!isTurn(event) && event.type !== 'resign') return;
  const stillAllowed = event.type === 'pass' || (event.type === 'resign' && !seat.resigned);
  if (position.settled || (position.ending === 'out' && !stillAllowed)) {
    throw new MoveError('game-over', 'The game is over.');
  }
  if (event.type === 'resign' ? seat.resigned : event.player !== position.onTurn) {
    const message = `It is ${setup.players[position.onTurn]}'s turn, not ${setup.players[event.player]}'s.`;
    throw new MoveError('out-of-turn', message);
  }
}

/**
 * The position after an event. It checks everything but the words, so a replay needs no word list.
 *
 * @param judged - The event's play, where the caller has just judged it.
 */
export function applyEvent(
  before: Position,
  setup: GameSetup,
  event: GameEvent,
  judged?: JudgedPlay,
): Position {
  if (event.type === 'note') return before;
  if (event.type === 'allow-word') {
    return { ...before, allowedWords: [...before.allowedWords, event.word] };
  }
  checkTurn(before, setup, event);
  const isChallenge = event.type === 'withdrawal' || event.type === 'challenge-bonus';
  const timed = isChallenge ? before.onTurn : event.player;
  const position = event.milliseconds
    ? withSeat(before, timed, {
        milliseconds: before.seats[timed]!.milliseconds + event.milliseconds,
      })
    : before;
  switch (event.type) {
    case 'rack':
      return showRack(position, setup, event);
    case 'play':
      return takePlay(position, setup, event, judged);
    case 'exchange':
      return takeExchange(position, setup, event);
    case 'pass':
      return takePass(position, setup, event);
    case 'withdrawal':
    case 'challenge-bonus':
      return decideChallenge(position, setup, event);
    case 'out':
    case 'leftover':
      return adjust(position, setup, event);
    case 'overtime':
      return addScore(position, event.player, event.score);
    case 'resign':
      return resign(position, setup, event.player);
  }
}
