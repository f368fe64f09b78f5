/** Why a word list, word graph, leaves file or search was refused. */
export type LexiconErrorCode =
  | 'empty-list'
  | 'not-text'
  | 'not-a-list'
  | 'list-too-large'
  | 'graph-too-large'
  | 'damaged-kwg'
  | 'damaged-klv'
  | 'wrong-tile-set'
  | 'bad-leave'
  | 'bad-query';

/**
 * The one error that this package throws. Its message is a sentence for the user.
 *
 * @example
 * ```ts
 * parseWordList('# nothing here'); // throws LexiconError
 * ```
 */
export class LexiconError extends Error {
  /** Always `LexiconError`. */
  override readonly name = 'LexiconError';
  /** The cause, for programs. */
  readonly code: LexiconErrorCode;

  /** Makes an error from its cause and a sentence about it. */
  constructor(code: LexiconErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
