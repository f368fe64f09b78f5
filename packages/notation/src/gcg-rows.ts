// The body of a record as it is about to be written, before its totals are added up.

/** An event's line. */
export interface EventRow {
  readonly player: number;
  readonly rack: string;
  readonly action: string;
  readonly score: number;
  /** Which of the game's events it is, or is written for. */
  readonly at: number;
  /** The tagged notes that must follow it directly. */
  readonly remarks: readonly string[];
}

/** An event's line, or a pragma's text. */
export type Row = EventRow | string;

/** `nick: rack action score`. */
export function formatRow(
  { player, rack, action, score }: EventRow,
  nicks: readonly string[],
): string {
  const isLoss = score < 0 || (score === 0 && (action === '--' || action === `(${rack})`));
  return `${nicks[player]}: ${rack} ${action} ${isLoss ? '-' : '+'}${Math.abs(score)}`;
}
