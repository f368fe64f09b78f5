// When the host was up. A save says when it was written, so a game that is loaded again is charged
// for the time since then that lies in these periods: its clock runs while it is out of memory, and
// not while the host is down. After a crash the last period ends at its last write.
import type { Settings } from './options.js';
import { formatRecord, readRecord } from './records.js';
import { causeOf } from './refusal.js';

const NAME = 'uptime.json';
const MOST_PERIODS = 1000;
/** A host that has not looked at the time for so long was asleep. */
const ASLEEP = 30_000;

type Period = [from: number, to: number];

export class Uptime {
  readonly #settings: Settings;
  #periods: Period[];
  #elapsed = 0;
  /** A host that has never had a timed game leaves its disk alone. */
  #isNeeded: boolean;
  #writing: Promise<void> | undefined;
  #hasFailed = false;

  private constructor(settings: Settings, periods: Period[]) {
    this.#settings = settings;
    this.#periods = periods;
    this.#isNeeded = periods.length > 0;
    this.#begin(settings.now());
  }

  static async load(settings: Settings): Promise<Uptime> {
    const stored = await readRecord(settings.store, NAME, 'tilerack-uptime').catch((error) =>
      settings.log(`${causeOf(error)} Turns under way are not charged for the time so far.`),
    );
    return new Uptime(settings, stored?.periods ?? []);
  }

  /** The milliseconds that this process has been up and awake. */
  readonly now = (): number => {
    const time = this.#settings.now();
    const last = this.#periods.at(-1)!;
    const step = time - last[1];
    if (step < 0 || step > ASLEEP) this.#begin(time);
    else {
      last[1] = time;
      this.#elapsed += step;
    }
    return this.#elapsed;
  };

  /** How long the host has been up since a moment. */
  since(moment: number): number {
    this.now();
    return this.#periods.reduce(
      (sum, [from, to]) => sum + Math.max(0, to - Math.max(from, moment)),
      0,
    );
  }

  /** Says that there is a timed game. */
  need(): void {
    this.#isNeeded = true;
  }

  async keep(): Promise<void> {
    this.now();
    if (this.#isNeeded) await (this.#writing ??= this.#write());
  }

  async #write(): Promise<void> {
    const { store, log } = this.#settings;
    try {
      await store.write(NAME, formatRecord('tilerack-uptime', { periods: this.#periods }));
      this.#hasFailed = false;
    } catch (error) {
      if (!this.#hasFailed) log(`${NAME} cannot be written: ${causeOf(error)}`);
      this.#hasFailed = true;
    }
    this.#writing = undefined;
  }

  /** The system's clock may have been put back, and no moment may count twice. */
  #begin(time: number): void {
    const earlier = this.#periods
      .filter(([from]) => from < time)
      .map(([from, to]): Period => [from, Math.min(to, time)]);
    this.#periods = [...earlier.slice(1 - MOST_PERIODS), [time, time]];
  }
}
