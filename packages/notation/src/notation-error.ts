import { ValueError } from '@tilerack/board-utils';

/** Text that is not the move, rack or position it should be. The message is a sentence for the user. */
export class NotationError extends ValueError {
  /** Tells the error apart even when two builds of this package are loaded. */
  override readonly name: string = 'NotationError';
}

const QUOTED_LENGTH = 40;

/** Some of the user's text, for a message: in quotes, escaped, and cut short if it is long. */
export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
}
