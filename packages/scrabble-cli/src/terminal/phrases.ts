/** "1 tile", "2 tiles", "1,000 tiles". */
export function counted(count: number, noun: string): string {
  // Not toLocaleString, whose first call costs as much as a short command.
  const figure = String(count).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${figure} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}

/** "A", "A and B", "A, B and C". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "+3", "-12", "0". */
export function signed(value: number, decimals = 0): string {
  return `${value > 0 ? '+' : ''}${value.toFixed(decimals)}`;
}

/** "62.5" for 0.625. */
export function percent(fraction: number): string {
  return (100 * fraction).toFixed(1);
}

/** A name as it is typed in a command: in quotes, if it needs them. */
export function asTyped(name: string): string {
  return /^[\p{L}\d_./-]+$/u.test(name) ? name : `"${name}"`;
}
