/* eslint-disable no-control-regex -- Terminals speak in control characters. */
// Not readline's decoder, which takes a mouse report for several typed characters.

/** Something that the user did. */
export type Input =
  /** One character, or a name such as `enter`, `up` or `ctrl-c`. */
  | { readonly type: 'key'; readonly key: string }
  | { readonly type: 'paste'; readonly text: string }
  | { readonly type: 'click'; readonly x: number; readonly y: number };

const ESCAPE = '\x1b';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
const LONGEST_PASTE = 200;
/** Milliseconds to wait for the rest of what has begun to arrive. */
const PATIENCE = { escape: 40, sequence: 2000 };

/** A mouse report of the oldest kind, a Linux console's function key, or any other sequence. */
const SEQUENCE = /^\x1b(?:\[M[^]{3}|\[\[.|\[(?![M[])[0-?]*[ -/]*[@-~]|O[@-~])/;
const UNFINISHED = /^\x1b(?:\[M[^]{0,2}|\[\[|\[[0-?]*[ -/]*|O)?$/;
const MOUSE_PRESS = /^\x1b\[<(\d+);(\d+);(\d+)M$/;
const WHEEL: Readonly<Record<string, string>> = { 64: 'wheel-up', 65: 'wheel-down' };
/** By the sequence's ending, without its modifiers. */
const SEQUENCE_KEYS: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  P: 'f1',
  '11~': 'f1',
  '3~': 'backspace',
  '5~': 'page-up',
  '6~': 'page-down',
};
const CONTROL_KEYS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  [ESCAPE]: 'escape',
};

/** Whether a key is a character, and not a name. */
export function isCharacter(key: string): boolean {
  return [...key].length === 1;
}

function readSequence(sequence: string): Input | undefined {
  const [, button, x, y] = MOUSE_PRESS.exec(sequence) ?? [];
  if (button === '0') return { type: 'click', x: Number(x) - 1, y: Number(y) - 1 };
  const key = button ? WHEEL[button] : SEQUENCE_KEYS[sequence.slice(2).replace(/^1;\d+|;\d+/, '')];
  return key ? { type: 'key', key } : undefined;
}

function keyOf(character: string): string {
  const control = `ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}`;
  return CONTROL_KEYS[character] ?? (character < ' ' ? control : character);
}

/** Turns what a terminal sends, however it is cut into chunks, into inputs. */
export class InputDecoder {
  #pending = '';

  /** How long to wait for more before calling {@link InputDecoder.flush}, if anything is pending. */
  get patience(): number | undefined {
    if (this.#pending === '') return undefined;
    return this.#pending === ESCAPE ? PATIENCE.escape : PATIENCE.sequence;
  }

  read(chunk: string): Input[] {
    const inputs: Input[] = [];
    let rest = this.#pending + chunk;
    while (rest !== '' && !UNFINISHED.test(rest)) {
      if (rest.startsWith(PASTE_START)) {
        const end = rest.indexOf(PASTE_END);
        const kept = PASTE_START.length + LONGEST_PASTE;
        if (end < 0) {
          // The last few characters may be the start of the end mark.
          rest = rest.slice(0, kept) + rest.slice(kept).slice(-PASTE_END.length);
          break;
        }
        inputs.push({ type: 'paste', text: rest.slice(PASTE_START.length, Math.min(end, kept)) });
        rest = rest.slice(end + PASTE_END.length);
        continue;
      }
      const sequence = SEQUENCE.exec(rest)?.[0];
      const character = String.fromCodePoint(rest.codePointAt(0)!);
      const input = sequence
        ? readSequence(sequence)
        : { type: 'key' as const, key: keyOf(character) };
      if (input) inputs.push(input);
      rest = rest.slice(rest.startsWith('\r\n') ? 2 : (sequence ?? character).length);
    }
    this.#pending = rest;
    return inputs;
  }

  /** Gives up waiting. An escape with nothing after it was the Escape key. */
  flush(): Input[] {
    const wasKey = this.#pending === ESCAPE;
    this.#pending = '';
    return wasKey ? [{ type: 'key', key: 'escape' }] : [];
  }
}
