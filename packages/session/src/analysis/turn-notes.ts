// A record's notes follow the turn that they are about.
import { type GameEvent, isTurn, type NoteEvent } from '@tilerack/scrabble-utils';

/** A labelled note is another program's pragma. */
const isRemark = (event: GameEvent): event is NoteEvent =>
  event.type === 'note' && event.label === undefined;

/** The events before the first turn, then each turn with those that follow it. */
function splitAtTurns(events: readonly GameEvent[]): GameEvent[][] {
  const parts: GameEvent[][] = [[]];
  for (const event of events) {
    if (isTurn(event)) parts.push([]);
    parts.at(-1)!.push(event);
  }
  return parts;
}

/** Each turn's note, and then an empty one for the last position. */
export function notesByTurn(events: readonly GameEvent[]): string[] {
  const noteOf = (part: GameEvent[]): string =>
    part.flatMap((event) => (isRemark(event) ? event.text : [])).join('\n');
  return [...splitAtTurns(events).slice(1).map(noteOf), ''];
}

/** The events with these notes in place of their own. A note that is the same stays where it was. */
export function withNotes(events: readonly GameEvent[], notes: readonly string[]): GameEvent[] {
  const before = notesByTurn(events);
  const [opening, ...turns] = splitAtTurns(events);
  const noted = [...turns, []].flatMap((part, turn): GameEvent[] => {
    if (notes[turn] === before[turn]) return part;
    const text = notes[turn]!.trim();
    const rest = part.filter((event) => !isRemark(event));
    return text ? [...rest, { type: 'note', text }] : rest;
  });
  return [...opening!, ...noted];
}
