/** Lines up rows of cells. `alignment` has a letter a column: `l` for left, `r` for right. */
export function formatTable(rows: readonly (readonly string[])[], alignment: string): string {
  const widths = [...alignment].map((_, col) =>
    rows.reduce((widest, row) => Math.max(widest, row[col]?.length ?? 0), 0),
  );
  const pad = (cell: string, col: number): string =>
    alignment[col] === 'r' ? cell.padStart(widths[col]!) : cell.padEnd(widths[col]!);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
