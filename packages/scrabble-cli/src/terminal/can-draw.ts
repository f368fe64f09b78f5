/** Whether a full screen can be drawn, and was not turned down with `--plain` or `--json`. */
export function wantsFullScreen(options: { plain?: boolean; json?: boolean }): boolean {
  const isTerminal = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  return Boolean(isTerminal) && !options.plain && !options.json;
}
