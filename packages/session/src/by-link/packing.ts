// Packs a run of choices into one large number, each as a digit in a base of its own: one of 27
// tiles costs log2(27) bits, and no more. The first choice is the lowest digit.
import { ValueError } from '@tilerack/board-utils';

/** A count is written in pieces of this size, each followed by whether another comes. */
const PIECE = 16;
const ASCII = 0x80;
const UNICODE = 0x110000;

export class Packer {
  readonly #digits: [digit: number, base: number][] = [];

  below(base: number, digit: number): void {
    if (!(Number.isInteger(digit) && digit >= 0 && digit < base)) {
      throw new ValueError(`${digit} is not one of ${base} choices.`);
    }
    this.#digits.push([digit, base]);
  }

  flag(isSet: boolean): void {
    this.below(2, Number(isSet));
  }

  oneOf<Choice>(choices: readonly Choice[], choice: Choice): void {
    this.below(choices.length, choices.indexOf(choice));
  }

  count(count: number): void {
    this.below(PIECE, count % PIECE);
    this.flag(count >= PIECE);
    if (count >= PIECE) this.count(Math.floor(count / PIECE));
  }

  list<Item>(items: readonly Item[], pack: (item: Item) => void): void {
    for (const item of items) {
      this.flag(true);
      pack(item);
    }
    this.flag(false);
  }

  text(text: string): void {
    this.list([...text], (character) => {
      const point = character.codePointAt(0)!;
      this.flag(point >= ASCII);
      this.below(point >= ASCII ? UNICODE : ASCII, point);
    });
  }

  get packed(): bigint {
    return this.#digits.reduceRight(
      (rest, [digit, base]) => rest * BigInt(base) + BigInt(digit),
      0n,
    );
  }
}

/** Past its end a number gives only zeros, which end every count and list. */
export class Unpacker {
  #rest: bigint;

  constructor(packed: bigint) {
    this.#rest = packed;
  }

  below(base: number): number {
    const digit = Number(this.#rest % BigInt(base));
    this.#rest /= BigInt(base);
    return digit;
  }

  flag(): boolean {
    return this.below(2) === 1;
  }

  oneOf<Choice>(choices: readonly Choice[]): Choice {
    return choices[this.below(choices.length)]!;
  }

  count(most = Number.MAX_SAFE_INTEGER): number {
    let count = this.below(PIECE);
    for (let weight = PIECE; this.flag(); weight *= PIECE) count += weight * this.below(PIECE);
    if (!(count <= most)) throw new ValueError(`${count} is more than ${most}.`);
    return count;
  }

  list<Item>(unpack: () => Item): Item[] {
    const items: Item[] = [];
    while (this.flag()) items.push(unpack());
    return items;
  }

  text(): string {
    return this.list(() => String.fromCodePoint(this.below(this.flag() ? UNICODE : ASCII))).join(
      '',
    );
  }

  get isAtEnd(): boolean {
    return this.#rest === 0n;
  }
}
