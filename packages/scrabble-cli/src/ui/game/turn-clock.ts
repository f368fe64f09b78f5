/** The time spent on one turn. It is made standing still. */
export class TurnClock {
  readonly #now: () => number;
  #spent: number;
  /** When it was last started, while it runs. */
  #since: number | undefined;

  constructor(now: () => number, spent = 0) {
    this.#now = now;
    this.#spent = spent;
  }

  get milliseconds(): number {
    return Math.round(this.#spent + (this.#since === undefined ? 0 : this.#now() - this.#since));
  }

  start(): void {
    this.#since ??= this.#now();
  }

  stop(): void {
    this.#spent = this.milliseconds;
    this.#since = undefined;
  }
}
