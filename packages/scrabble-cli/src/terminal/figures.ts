/** "+3", "-12", "0". */
export function signed(value: number, decimals = 0): string {
  return `${value > 0 ? '+' : ''}${value.toFixed(decimals)}`;
}

/** "62.5" for 0.625. */
export function percent(fraction: number): string {
  return (100 * fraction).toFixed(1);
}
