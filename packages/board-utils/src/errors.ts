/** An argument has the right type and a value that makes no sense. Its `name` is `'ValueError'`. */
export class ValueError extends Error {
  /** Tells the error apart even when two builds of this package are loaded. */
  override readonly name: string = 'ValueError';
}

/** A square or a word lies off the board. Its `name` is `'IndexError'`. */
export class IndexError extends Error {
  /** Tells the error apart even when two builds of this package are loaded. */
  override readonly name: string = 'IndexError';
}
