/** However slow the start, a search gets this share of its time. */
const LEAST_SHARE = 0.5;

/** What is left of `--time`, which counts from the start of the command. */
export function secondsLeft(time: number): number {
  return Math.max(time - process.uptime(), LEAST_SHARE * time);
}
