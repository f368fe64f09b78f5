// Scores that the table agreed, which the totals count in place of the true ones.
import type { GameEvent, PlayEvent } from '@tilerack/scrabble-utils';

/** The play with that agreed score, or with none if it is the true one. */
export function withAgreed(event: PlayEvent, given?: number): PlayEvent {
  const { agreed: earlier, ...play } = event;
  const agreed = given ?? earlier;
  return agreed === undefined || agreed === play.score ? play : { ...play, agreed };
}

/** The events with each withdrawal taking off what its play now counts. */
export function withWithdrawalsRescored(events: readonly GameEvent[]): GameEvent[] {
  let counted: number | undefined;
  return events.map((event) => {
    if (event.type === 'play') counted = event.agreed ?? event.score;
    return event.type === 'withdrawal' && counted !== undefined
      ? { ...event, score: 0 - counted }
      : event;
  });
}
