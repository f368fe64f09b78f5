/**
 * Why a cardbox, or a change to one, was refused.
 *
 * @category Errors
 */
export type CardboxErrorCode =
  'not-a-cardbox' | 'later-cardbox' | 'damaged-cardbox' | 'bad-argument';

/**
 * The one error of this package's own. Its message is a sentence for the user.
 *
 * @category Errors
 * @example
 * ```ts
 * Cardbox.parse('cat\ndog\n'); // throws CardboxError
 * ```
 */
export class CardboxError extends Error {
  /** Always `CardboxError`. */
  override readonly name = 'CardboxError';
  /** The cause, for programs. */
  readonly code: CardboxErrorCode;

  /** Makes an error from its cause and a sentence about it. */
  constructor(code: CardboxErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
