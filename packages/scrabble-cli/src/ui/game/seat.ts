/** A computer player, as plain data. */
export interface BotSpec {
  readonly level: string;
  /** A file of leave values for this seat alone. */
  readonly leaves?: string;
}

/** Who sits in one place at the table: a person, unless `bot` is set. */
export interface Seat {
  readonly name: string;
  readonly bot?: BotSpec;
}
