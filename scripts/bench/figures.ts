export type Figure = { measure: string; value: string; target: string; met: boolean };

/** A few figures, and a table of what lies behind them. */
export type Result = { figures: Figure[]; details?: string[][] };

export const count = (value: number): string =>
  value.toLocaleString("en-US", { maximumFractionDigits: 2 });

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export function atMost(measure: string, value: number, most: number, note = ""): Figure {
  return {
    measure,
    value: note ? `${count(value)} (${note})` : count(value),
    target: `at most ${count(most)}`,
    met: value <= most,
  };
}

/** A count means nothing if the work that it counts was not done. */
export function insist(condition: boolean, expectation: string): void {
  if (!condition) throw new Error(`The benchmark expected that ${expectation}.`);
}

export function greatest<Item>(items: Item[], sizeOf: (item: Item) => number): Item {
  return items.reduce((most, item) => (sizeOf(item) > sizeOf(most) ? item : most));
}

/** A row for each distinct name, with how often it occurs. */
export function occurrences(names: string[]): string[][] {
  return [...new Set(names)].map((name) => [name, `${names.filter((n) => n === name).length}`]);
}

export function table(rows: string[][]): string {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const line = (row: string[]) => row.map((cell, column) => cell.padEnd(width(column))).join("  ");
  return rows.map((row) => `  ${line(row).trimEnd()}`).join("\n");
}
