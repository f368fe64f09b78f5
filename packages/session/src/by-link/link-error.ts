import { ValueError } from '@tilerack/board-utils';

/**
 * Why a link cannot be read or made. These codes are stable; the sentences may change.
 *
 * @category Play by link
 */
export type LinkErrorCode =
  'not-a-link' | 'cut-short' | 'damaged-link' | 'newer-link' | 'link-too-long' | 'not-for-links';

/**
 * A link that cannot be read, or a game that no link can hold.
 *
 * @category Play by link
 */
export class LinkError extends ValueError {
  /** Tells the error apart even when two builds of this package are loaded. */
  override readonly name: string = 'LinkError';
  /** Which refusal it is. */
  readonly code: LinkErrorCode;

  /** Makes the error from its code and its sentence. */
  constructor(code: LinkErrorCode, message: string) {
    super(message);
    this.code = code;
  }

  /** Makes `instanceof` hold across the ESM and CommonJS builds. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof ValueError && value.name === 'LinkError';
  }
}
