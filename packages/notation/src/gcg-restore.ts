// Undoes what gcg-portable.ts does for other programs, before the referee sees a record.
import {
  type Entry,
  type EventLine,
  isPragma,
  type Pragma,
  readEvent,
  remarkIn,
} from './gcg-lines.js';

const HEADER_REMARK = /^\[(note|note goes on|word list|seats)\](?: (.*))?$/;

function restoreHeader(entries: readonly Entry[]): Entry[] {
  const restored: Entry[] = [];
  let isSwapped = false;
  for (const entry of entries) {
    const isDescription = isPragma(entry) && entry.name === 'description';
    const [, tag, text = ''] = (isDescription && HEADER_REMARK.exec(entry.text)) || [];
    const last = restored.at(-1);
    if (tag === 'note') restored.push({ line: entry.line, name: 'note', text });
    else if (tag === 'word list') restored.push({ line: entry.line, name: 'lexicon', text });
    else if (tag === 'seats' && text === 'swapped') isSwapped = true;
    else if (tag === 'note goes on' && last && isPragma(last) && last.name === 'note')
      last.text += `\n${text}`;
    else restored.push(entry);
  }
  const withRacks = restored.map((entry) => {
    const [, seat, text] = /^([12]) (\S+)$/.exec(remarkIn(entry, 'other rack') ?? '') ?? [];
    return text ? { line: entry.line, name: `rack${seat}`, text } : entry;
  });
  return isSwapped
    ? withRacks.map((entry) => (isPragma(entry) ? swapSeat(entry) : entry))
    : withRacks;
}

function swapSeat(pragma: Pragma): Pragma {
  const name = pragma.name.replace(/(?<=^(?:player|rack))[12]$/, (seat) =>
    String(3 - Number(seat)),
  );
  return { ...pragma, name };
}

function eventIn(
  entry: Entry | undefined,
  tag: 'recorded as' | 'also recorded',
): EventLine | undefined {
  const text = remarkIn(entry, tag);
  const event = text === undefined ? undefined : readEvent(`>${text}`, entry!.line);
  return event && 'nick' in event && event.comment === '' ? event : undefined;
}

/** A record's entries, with each stand-in replaced by what its note says really happened. */
export function restoreEntries(written: readonly Entry[]): Entry[] {
  const entries = restoreHeader(written);
  const restored: Entry[] = [];
  /** By nickname, the points that the written totals leave out. */
  const unwritten = new Map<string, number>();
  const leaveOut = (nick: string, points: number): void =>
    void unwritten.set(nick, (unwritten.get(nick) ?? 0) + points);
  for (let at = 0; at < entries.length; at++) {
    const entry = entries[at]!;
    if (isPragma(entry)) {
      const event = eventIn(entry, 'also recorded');
      if (event) leaveOut(event.nick, event.score);
      restored.push(event ?? entry);
      continue;
    }
    // No play is a stand-in, so one that somebody has typed over a stand-in counts.
    const note = entry.action.includes(' ') ? undefined : entries[at + 1];
    const said = eventIn(note, 'recorded as');
    const rack = remarkIn(entries[at + 1], 'rack seen');
    const real = said?.nick === entry.nick ? said : rack ? { ...entry, rack } : entry;
    const isFiller = remarkIn(note, 'not played') !== undefined;
    if (isFiller || real !== entry) at++;
    leaveOut(entry.nick, (isFiller ? 0 : real.score) - entry.score);
    const total = entry.total === undefined ? undefined : entry.total + unwritten.get(entry.nick)!;
    if (!isFiller) restored.push({ ...real, line: entry.line, total });
  }
  return restored;
}
