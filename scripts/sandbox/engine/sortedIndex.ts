import { compareValues, type Value } from "convex/values";
import { firstWhere } from "../sorted.ts";

export type Row = { _id: string; [field: string]: Value | undefined };
export type Key = (Value | undefined)[];
export type Condition = { type: "Eq" | "Gt" | "Gte" | "Lt" | "Lte"; value: Value | undefined };
export type Scan = {
  /** Equalities on the leading fields, then at most two bounds on the next. */
  range: Condition[];
  descending: boolean;
  /** Start just past this key. */
  after?: Key;
  /** Rows that the open transaction has written, by id; null if deleted. */
  uncommitted: Map<string, Row | null>;
};

type Entry = { key: Key; row: Row };

/** Compares only as many fields as `prefix` has. */
export function compareKeys(key: Key, prefix: Key): number {
  for (let i = 0; i < prefix.length; i++) {
    const a = key[i];
    const b = prefix[i];
    if (Object.is(a, b)) continue;
    if (typeof a === "number" && typeof b === "number" && (a < b || a > b)) return a - b;
    const order = compareValues(a, b);
    if (order !== 0) return order;
  }
  return 0;
}

export function fieldOf(value: Value | undefined, name: string): Value | undefined {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? (value as Row)[name] : undefined;
}

/** Turns a scan into two tests: is a key past its lower edge, and past its upper edge? */
function edgesOf({ range, after, descending }: Scan) {
  const prefix = range.filter(({ type }) => type === "Eq").map(({ value }) => value);
  const above = (edge: Key) => (key: Key) => compareKeys(key, edge) > 0;
  const atOrAbove = (edge: Key) => (key: Key) => compareKeys(key, edge) >= 0;
  const lower = [atOrAbove(prefix)];
  const upper = [above(prefix)];
  for (const { type, value } of range) {
    if (type === "Gt") lower.push(above([...prefix, value]));
    if (type === "Gte") lower.push(atOrAbove([...prefix, value]));
    if (type === "Lt") upper.push(atOrAbove([...prefix, value]));
    if (type === "Lte") upper.push(above([...prefix, value]));
  }
  if (after && descending) upper.push(atOrAbove(after));
  if (after && !descending) lower.push(above(after));
  return {
    started: ({ key }: Entry) => lower.every((passed) => passed(key)),
    ended: ({ key }: Entry) => upper.some((passed) => passed(key)),
  };
}

/** A table's committed rows in the order of one index, whose last field is `_id`. */
export class SortedIndex {
  private readonly paths: string[][];
  private readonly entries: Entry[];

  constructor(fields: string[], rows: Row[]) {
    this.paths = fields.map((field) => field.split("."));
    this.entries = rows.map((row) => this.entryOf(row)).sort((a, b) => compareKeys(a.key, b.key));
  }

  keyOf(row: Row): Key {
    return this.paths.map((path) => path.reduce<Value | undefined>(fieldOf, row));
  }

  replace(before: Row | undefined, after: Row | undefined): void {
    if (before) this.entries.splice(this.positionOf(this.keyOf(before)), 1);
    if (!after) return;
    const entry = this.entryOf(after);
    this.entries.splice(this.positionOf(entry.key), 0, entry);
  }

  /** Yields lazily, so that taking one row of a long range costs one row. */
  *scan(scan: Scan): Generator<Row, void> {
    const { started, ended } = edgesOf(scan);
    const step = scan.descending ? -1 : 1;
    const order = (a: Entry, b: Entry) => step * compareKeys(a.key, b.key);
    const written = [...scan.uncommitted.values()]
      .flatMap((row) => (row ? [this.entryOf(row)] : []))
      .filter((entry) => started(entry) && !ended(entry))
      .sort((a, b) => order(b, a));

    const start = firstWhere(this.entries, started);
    const end = firstWhere(this.entries, ended);
    for (let i = scan.descending ? end - 1 : start; i >= start && i < end; i += step) {
      const entry = this.entries[i] as Entry;
      if (scan.uncommitted.has(entry.row._id)) continue;
      for (let next = written.at(-1); next && order(next, entry) < 0; next = written.at(-1)) {
        written.pop();
        yield next.row;
      }
      yield entry.row;
    }
    for (const entry of written.reverse()) yield entry.row;
  }

  private entryOf(row: Row): Entry {
    return { key: this.keyOf(row), row };
  }

  private positionOf(key: Key): number {
    return firstWhere(this.entries, (entry) => compareKeys(entry.key, key) >= 0);
  }
}
