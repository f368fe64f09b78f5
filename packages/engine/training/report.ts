/** Prints a line of progress, after the processor time so far. */
export function report(text: string): void {
  const { user, system } = process.cpuUsage();
  console.log(`${((user + system) / 1e6).toFixed(0).padStart(5)} s of processor time  ${text}`);
}
