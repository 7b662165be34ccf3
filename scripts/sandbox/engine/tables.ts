import { compareKeys, SortedIndex, type Key, type Row } from "./sortedIndex.ts";

const tablesOfConvexIds = new Map<string, string>();

/** An id that a real deployment made. One from convex-test is a number and then its table. */
export const isConvexId = (id: string): boolean => /^[a-z][0-9a-z]{30,36}$/.test(id);

export function registerConvexId(id: string, table: string): void {
  tablesOfConvexIds.set(id, table);
}

export const tableOf = (id: string): string => tablesOfConvexIds.get(id) ?? id.replace(/^\d+/, "");

/** The indexes of one database, each built when it is first read. */
export class Indexes {
  private readonly byTable = new Map<string, Map<string, SortedIndex>>();
  private readonly touched = new Map<string, Set<string>>();

  constructor(private readonly committedRows: (table: string) => Row[]) {}

  get(table: string, fields: string[]): SortedIndex {
    const name = fields.join();
    const indexes = this.byTable.get(table) ?? new Map<string, SortedIndex>();
    let index = indexes.get(name);
    if (!index) {
      index = new SortedIndex(fields, this.committedRows(table));
      this.byTable.set(table, indexes.set(name, index));
    }
    return index;
  }

  replace(id: string, before: Row | undefined, after: Row | undefined): void {
    for (const index of this.byTable.get(tableOf(id))?.values() ?? []) index.replace(before, after);
  }

  /** Notes that the open transaction wrote a row, which a scan must therefore read afresh. */
  touch(id: string): void {
    const table = tableOf(id);
    this.touched.set(table, (this.touched.get(table) ?? new Set<string>()).add(id));
  }

  touchedIn(table: string): string[] {
    return [...(this.touched.get(table) ?? [])];
  }

  endTransaction(): void {
    if (this.touched.size > 0) this.touched.clear();
  }

  clear(): void {
    this.byTable.clear();
  }
}

export function* takeMatching(rows: Iterable<Row>, matches: (row: Row) => boolean, limit: number) {
  let left = limit;
  if (left <= 0) return;
  for (const row of rows) {
    if (!matches(row)) continue;
    yield row;
    if (--left === 0) return;
  }
}

/** Reads up to and including the first row at which `isEnough` holds. */
export function takeUntil(rows: Iterable<Row>, isEnough: (row: Row) => boolean): Row[] {
  const taken: Row[] = [];
  for (const row of rows) {
    taken.push(row);
    if (isEnough(row)) break;
  }
  return taken;
}

export function isPast(key: Key, edge: Key, descending: boolean): boolean {
  return compareKeys(key, edge) * (descending ? -1 : 1) > 0;
}
