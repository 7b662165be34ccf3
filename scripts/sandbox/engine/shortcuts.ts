// Quicker ways to the answers that convex-test gives, for the calls that it gets most.
import { convexToJson, getDocumentSize, type Value } from "convex/values";
import { fits, type Validator } from "./fits.ts";
import type { Database, State } from "./internals.types.ts";
import { currentComponent } from "./probe.ts";
import type { Row } from "./sortedIndex.ts";

type Request = { table?: string; id: string; queryId: number; value: Partial<Row> };

/** A write makes a new row, so a result can be cached by row. */
function perRow<T>(compute: (row: Row) => T): (row: Row) => T {
  const known = new WeakMap<Row, T>();
  return (row) => {
    let answer = known.get(row);
    if (answer === undefined) known.set(row, (answer = compute(row)));
    return answer;
  };
}

const sizeOf = perRow((row) => getDocumentSize(row as Record<string, Value>));
const jsonOf = perRow((row) => JSON.stringify(convexToJson(row as Value)));

/** Measures and serialises each row once, where convex-test does both on every read. */
export function rememberRows(state: State): void {
  const { asyncSyscall, syscall, transactionManager: manager } = state;
  const currentDb = () => (state.components[currentComponent()] as { db: Database }).db;

  function read(row: Row | null): Row | null {
    if (row) manager.getMetricsTracker()?.trackRead(sizeOf(row));
    return row;
  }

  async function get(json: string): Promise<string> {
    const { table, id } = JSON.parse(json) as Request;
    manager.getMetricsTracker()?.trackIndexRange();
    const row = read(currentDb().get(table, id));
    return row ? jsonOf(row) : "null";
  }

  async function next(json: string): Promise<string> {
    const row = read(currentDb().queryNext((JSON.parse(json) as Request).queryId).value);
    return row ? `{"done":false,"value":${jsonOf(row)}}` : '{"done":true,"value":null}';
  }

  async function patch(json: string): Promise<string> {
    const { table, id, value } = JSON.parse(json) as Request;
    const db = currentDb();
    read(db.get(table, id));
    db.patch(table, id, value);
    manager.getMetricsTracker()?.trackWrite(sizeOf(db.get(table, id) as Row));
    return "{}";
  }

  state.syscall = (op, json) => (op === "1.0/queryCleanup" ? "{}" : syscall(op, json));
  state.asyncSyscall = (op, json) => {
    if (op === "1.0/queryStreamNext") return next(json);
    if (op === "1.0/get") return get(json);
    return op === "1.0/shallowMerge" ? patch(json) : asyncSyscall(op, json);
  };
}

/** Leaves to convex-test only the rows that may not fit the schema. */
export function checkRowsQuickly(db: Database): void {
  const { _validate } = db;
  db._validate = (table, row) => {
    const validator = db._schema?.tables.get(table)?.documentType as Validator | undefined;
    if (validator && !fits(validator, row)) _validate.call(db, table, row);
  };
}
