export function processorMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Prints a line of progress, after the processor time so far. */
export function report(text: string): void {
  const seconds = (processorMilliseconds() / 1000).toFixed(0).padStart(5);
  console.log(`${seconds} s of processor time  ${text}`);
}
