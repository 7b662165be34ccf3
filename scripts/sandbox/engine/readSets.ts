import { compareValues, type JSONValue, type Value } from "convex/values";
import { decodeValue, type Backend } from "./internals.ts";
import { captureState } from "./probe.ts";
import { fieldOf, type Condition, type Row } from "./sortedIndex.ts";
import { tableOf } from "./tables.ts";

/** A row or an index range. A range counts in full, even if the reader stopped at its first row. */
export type Read = { table: string; index: string; covers(row: Row): boolean };

type Bound = { type: Condition["type"]; fieldPath: string; value: JSONValue };
type Source = { tableName?: string; indexName?: string; range?: Bound[] };

/** A patch, a replacement and a deletion read their row too. */
const BY_ID = ["1.0/get", "1.0/shallowMerge", "1.0/replace", "1.0/remove"];
const BY_RANGE = ["1.0/queryStream", "1.0/queryPage"];

function isWithin(row: Row, { type, fieldPath, value }: Bound): boolean {
  const field = fieldPath.split(".").reduce<Value | undefined>(fieldOf, row);
  const order = compareValues(field, decodeValue(value));
  return { Eq: order === 0, Gt: order > 0, Gte: order >= 0, Lt: order < 0, Lte: order <= 0 }[type];
}

/** A search has no range, and so covers its table. */
function rangeOf({ tableName, indexName = `${tableName}.by_creation_time`, range = [] }: Source) {
  const [table = "", index = ""] = indexName.split(".");
  return { table, index, covers: (row: Row) => range.every((bound) => isWithin(row, bound)) };
}

/** Reports every read from now on, as the function asks the database for it. */
export function trackReads(backend: Backend, onRead: (read: Read) => void): void {
  const state = captureState(backend);
  const tracked =
    <Result>(call: (op: string, json: string) => Result) =>
    (op: string, json: string): Result => {
      if (BY_RANGE.includes(op)) onRead(rangeOf(JSON.parse(json).query.source));
      if (BY_ID.includes(op)) {
        const { id } = JSON.parse(json) as { id: string };
        onRead({ table: tableOf(id), index: "by_id", covers: ({ _id }) => _id === id });
      }
      return call(op, json);
    };
  state.syscall = tracked(state.syscall);
  state.asyncSyscall = tracked(state.asyncSyscall);
}
