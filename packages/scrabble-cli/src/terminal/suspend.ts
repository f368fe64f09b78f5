// Ctrl-Z, and a time that leaves out the while that the program stood still.

let suspendedFor = 0;

/** `performance` would load nine modules as a game starts. */
function milliseconds(): number {
  return process.uptime() * 1000;
}

/** The time in milliseconds, from any start. It does not pass during {@link suspend}. */
export function awakeTime(): number {
  return milliseconds() - suspendedFor;
}

/**
 * Stops the program until it is continued, as by `fg`.
 *
 * @param whom - `group` is for the key: the terminal would stop `npx` along with us. A signal from
 * outside has already reached all that it was meant for.
 * @param retakeTerminal - After `bg` this stands still too, until `fg`.
 */
export function suspend(whom: 'group' | 'self', retakeTerminal: () => void): void {
  // While anything listens, the signal stops nothing.
  const listeners = process.listeners('SIGTSTP');
  process.removeAllListeners('SIGTSTP');
  const start = milliseconds();
  process.kill(whom === 'group' ? 0 : process.pid, 'SIGTSTP');
  // The process stands still on the line above until it is continued.
  retakeTerminal();
  suspendedFor += milliseconds() - start;
  for (const listener of listeners) process.on('SIGTSTP', listener);
}
