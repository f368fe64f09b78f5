import { Feature } from '../src/evaluation/features.js';
import type { Outlook } from '../src/evaluation/outlook.js';

/** An outlook starts with these numbers. Then come each feature that is not 0, and its value. */
const enum Head {
  IsOver,
  PlainMargin,
  Scale,
  Length,
  Count,
}

/** Numbers are kept as 16-bit integers, in these steps. */
const STEPS = { feature: 1 / 1024, points: 1 / 16 };

/** Millions of outlooks, one after another. */
export class Tape {
  numbers = new Int16Array(1 << 20);
  length = 0;

  write({ isOver, plainMargin, scale, features }: Outlook): void {
    if (this.length + Head.Count + 2 * Feature.Count > this.numbers.length) this.#grow();
    const { numbers, length: head } = this;
    this.length += Head.Count;
    for (let feature = 0; !isOver && feature < Feature.Count; feature++) {
      const steps = Math.round(features[feature]! / STEPS.feature);
      if (steps === 0) continue;
      numbers[this.length++] = feature;
      numbers[this.length++] = steps;
    }
    numbers[head + Head.IsOver] = Number(isOver);
    numbers[head + Head.PlainMargin] = Math.round(plainMargin / STEPS.points);
    numbers[head + Head.Scale] = Math.round(scale / STEPS.points);
    numbers[head + Head.Length] = this.length - head;
  }

  /** @returns Where the next starts. */
  read(head: number, outlook: Outlook): number {
    const { numbers } = this;
    const end = head + numbers[head + Head.Length]!;
    outlook.isOver = numbers[head + Head.IsOver] !== 0;
    outlook.plainMargin = numbers[head + Head.PlainMargin]! * STEPS.points;
    outlook.scale = numbers[head + Head.Scale]! * STEPS.points;
    outlook.features.fill(0);
    for (let at = head + Head.Count; at < end; at += 2)
      outlook.features[numbers[at]!] = numbers[at + 1]! * STEPS.feature;
    return end;
  }

  #grow(): void {
    const longer = new Int16Array(Math.ceil(1.5 * this.numbers.length));
    longer.set(this.numbers);
    this.numbers = longer;
  }
}
