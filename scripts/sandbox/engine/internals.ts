// Only this file, convexIds.ts, probe.ts, readSets.ts and shortcuts.ts reach into convex-test's
// private state. internals.test.ts guards an upgrade.
import type { TestConvex } from "convex-test";
import type { GenericSchema, SchemaDefinition, TransactionMetrics } from "convex/server";
import { getConvexSize, jsonToConvex, type JSONValue, type Value } from "convex/values";
import { acceptConvexIds, idsAsStrings } from "./convexIds.ts";
import { readFileBytes } from "./fileBytes.ts";
import { fits, type Validator } from "./fits.ts";
import type {
  Database,
  MetricsTracker,
  PageRequest,
  Query,
  QueryPlan,
  State,
} from "./internals.types.ts";
import { captureState, currentComponent, validateAsStock } from "./probe.ts";
import { checkRowsQuickly, rememberRows } from "./shortcuts.ts";
import type { Key, Row } from "./sortedIndex.ts";
import { Indexes, isPast, tableOf, takeMatching, takeUntil } from "./tables.ts";

export type Backend = TestConvex<SchemaDefinition<GenericSchema, boolean>>;
export type Args = Record<string, Value | undefined>;
export type Target = { componentPath: string; udfPath: string };
export type Job = { id: string; component: string; target: Target; args: Args; dueAt: number };
export type Table = { component: string; table: string };
export type Write = Table & { id: string };
export type Outcome = { committed: boolean; metrics: TransactionMetrics; writes: Write[] };
export type Snapshot = Record<string, { rows: Row[]; files: Record<string, Blob> }>;
export type Handler = (ctx: object, args: Args) => unknown;

export type Listeners = {
  now(): number;
  /** Awaited before a transaction takes its turn. */
  beforeBegin(): Promise<void> | undefined;
  /** Asked before a transaction commits. An error rolls it back, and is thrown to its caller. */
  commitRefusal(): Error | undefined;
  onEnd(outcome: Outcome): void;
  onScheduled(job: Job): void;
};

const JOBS = "_scheduled_functions";
const END_CURSOR = "_end_cursor";

type Registered = { _handler: Handler; exportArgs?(): string; exportReturns?(): string };

/** Copies a registered Convex function with a new handler. Anything else comes back as it is. */
export function wrapHandler(
  exported: unknown,
  wrap: (handler: Handler) => Handler,
  convexIds = false,
): unknown {
  if (typeof exported !== "function" || !("_handler" in exported)) return exported;
  const { _handler, exportArgs, exportReturns } = exported as unknown as Registered;
  const handler = wrap(_handler);
  if (!exportArgs || !exportReturns) return { ...exported, _handler: handler };

  const adapt = (json: string) => (convexIds ? idsAsStrings(json) : json);
  let args: Validator | undefined;
  let returns: string | undefined;
  const argsValidator = () => (args ??= JSON.parse(adapt(exportArgs())) as Validator);
  return {
    ...exported,
    // convex-test would parse the validator on every call, so the handler checks its own arguments.
    exportArgs: () => (argsValidator().type === "object" ? '{"type":"any"}' : exportArgs()),
    exportReturns: () => (returns ??= adapt(exportReturns())),
    _handler(ctx: object, given: Args) {
      if (!fits(argsValidator(), given)) validateAsStock(argsValidator(), given);
      return handler(ctx, given);
    },
  };
}

/** Runs a function of any kind, in any component. */
export function callAny(backend: Backend, target: Target, args: Args): Promise<unknown> {
  return (backend as unknown as { fun(to: Target, args: Args): Promise<unknown> }).fun(
    target,
    args,
  );
}

export function decodeValue(json: JSONValue): Value | undefined {
  const isUndefined = typeof json === "object" && json !== null && "$undefined" in json;
  return isUndefined ? undefined : jsonToConvex(json);
}

function decodeCursor(cursor: string | null | undefined): Key | undefined {
  if (!cursor || cursor === END_CURSOR) return undefined;
  const parts = JSON.parse(cursor) as (string | null)[];
  return parts.map((part) => (part === null ? undefined : jsonToConvex(JSON.parse(part))));
}

/** Replaces table scans with index look-ups. convex-test still validates, filters and pages. */
function addIndexes(db: Database): Indexes {
  const indexes = new Indexes((table) =>
    [...(db._tableIds.get(table) ?? [])].map((id) => db._documents[id] as Row),
  );
  const { _addWrite, _evaluateQuery, _resolveQuerySource, commit, paginate } = db;
  const withoutRows: Database = Object.create(db, { _iterateDocs: { value: () => {} } });

  function lookUp(query: Query, after?: Key) {
    const { type, tableName, indexName, range = [] } = query.source;
    const table = tableName ?? indexName?.split(".")[0] ?? "";
    if (type === "Search" || table.startsWith("_")) return null;
    const plan: QueryPlan = _resolveQuerySource.call(withoutRows, query);
    const fields = plan.fieldPathsToSortBy;
    const index = indexes.get(table, fields.includes("_id") ? fields : [...fields, "_id"]);
    const rows = index.scan({
      range: range.map(({ type, value }) => ({ type, value: decodeValue(value) })),
      descending: plan.order === "desc",
      after,
      uncommitted: new Map(indexes.touchedIn(table).map((id) => [id, db.get(undefined, id)])),
    });
    return { plan, index, rows };
  }

  db._evaluateQuery = (query) => {
    const found = lookUp(query);
    if (!found) return _evaluateQuery.call(db, query);
    return takeMatching(found.rows, found.plan.filterFn, found.plan.limit ?? Infinity);
  };

  db.paginate = (request: PageRequest) => {
    const found = lookUp(request.query, decodeCursor(request.cursor));
    if (!found) return paginate.call(db, request);
    const { plan, index, rows } = found;
    const end = decodeCursor(request.endCursor);
    let matched = 0;
    // The page and a little more, from which convex-test tells whether it is the last.
    const sortedDocs = takeUntil(request.cursor === END_CURSOR ? [] : rows, (row) =>
      request.endCursor
        ? end !== undefined && isPast(index.keyOf(row), end, plan.order === "desc")
        : plan.filterFn(row) && ++matched > request.pageSize + 1,
    );
    const resolve = { value: () => ({ ...plan, sortedDocs }) };
    return paginate.call(Object.create(db, { _resolveQuerySource: resolve }), request);
  };

  db._addWrite = (id, row) => {
    _addWrite.call(db, id, row);
    indexes.touch(id);
  };

  db.commit = (commitTs) => {
    const ids = db._writes.length === 1 ? Object.keys(db._writes[0] ?? {}) : [];
    const before = ids.map((id) => db._documents[id]);
    commit.call(db, commitTs);
    ids.forEach((id, i) => indexes.replace(id, before[i], db._documents[id]));
  };
  return indexes;
}

/** Keeps a row for each scheduled job, but leaves running it to us, where convex-test sets a timer. */
function takeOverScheduling(state: State, dbOf: (component: string) => Database): void {
  const stock = state.asyncSyscall;

  async function schedule(json: string): Promise<string> {
    const request = JSON.parse(json) as { args: JSONValue; ts: number };
    const handle: string = JSON.parse(await stock("1.0/createFunctionHandle", json));
    const [componentPath, name] = handle.replace("function://", "").split(";");
    const args = jsonToConvex(request.args);
    state.transactionManager.getMetricsTracker()?.trackScheduledFunction(getConvexSize(args));
    // `ts` is in seconds, so a whole millisecond can come back a hair too large.
    const scheduledTime = Math.ceil(request.ts * 1000 - 0.01);
    const row = { name, componentPath, args: [args], scheduledTime, state: { kind: "pending" } };
    return JSON.stringify(dbOf(currentComponent()).insert(JOBS, row));
  }

  async function cancel(op: string, json: string): Promise<string> {
    const isFinished = !dbOf(currentComponent()).get(undefined, JSON.parse(json).id);
    return isFinished ? "null" : stock(op, json);
  }

  state.asyncSyscall = (op, json) => {
    if (op === "1.0/schedule") return schedule(json);
    return op.endsWith("/cancel_job") ? cancel(op, json) : stock(op, json);
  };
}

function readFilesWhenStored(state: State): void {
  const stock = state.jsSyscall;
  state.jsSyscall = async (op, args) => {
    if (args.blob) await readFileBytes(args.blob);
    return stock(op, args);
  };
}

const stateOf = (job: Row | undefined) => (job?.state as { kind: string } | undefined)?.kind;

function isPending(row: Row | undefined): row is Row {
  return stateOf(row) === "pending";
}

function toJob(component: string, row: Row): Job {
  const target = { componentPath: row.componentPath as string, udfPath: row.name as string };
  const [args] = row.args as [Args];
  return { id: row._id, component, target, args, dueAt: row.scheduledTime as number };
}

export class RowDoesNotFit extends Error {
  constructor(
    readonly row: Row,
    cause: unknown,
  ) {
    super(`The row ${row._id} does not fit the schema. ${String(cause)}`, { cause });
  }
}

function requireFit(db: Database, rows: Row[]): void {
  for (const row of rows) {
    const { _id, _creationTime, ...fields } = row;
    try {
      db._validate(tableOf(_id), fields);
    } catch (cause) {
      throw new RowDoesNotFit(row, cause);
    }
  }
}

function replaceRows(db: Database, rows: Row[]): void {
  db._documents = Object.fromEntries(rows.map((row) => [row._id, row]));
  db._tableIds = new Map();
  for (const { _id, _creationTime } of rows) {
    const ids = db._tableIds.get(tableOf(_id)) ?? new Set<string>();
    db._tableIds.set(tableOf(_id), ids.add(_id));
    // The rows may be another database's, and later ones must still come after them.
    db._nextDocId = Math.max(db._nextDocId, (Number.parseInt(_id) || 0) + 1);
    db._lastCreationTime = Math.max(db._lastCreationTime, _creationTime as number);
  }
}

/** Call once every component is registered. */
export function openInternals(backend: Backend, listeners: Listeners, convexIds = false) {
  const state = captureState(backend);
  if (convexIds) acceptConvexIds(state);
  const databases = Object.entries(state.components).map(([component, { db }]) => {
    checkRowsQuickly(db);
    return { component, db, indexes: addIndexes(db) };
  });
  const dbOf = (component: string) => (state.components[component] as { db: Database }).db;
  takeOverScheduling(state, dbOf);
  readFilesWhenStored(state);
  rememberRows(state);

  const manager = state.transactionManager;
  const { begin, commit, rollback } = manager;
  let startedAt: number | undefined;

  function end<T>(committed: boolean, finish: () => T): T {
    const metrics = (manager.getMetricsTracker() as MetricsTracker).getTransactionMetrics();
    const writes: Write[] = [];
    for (const { component, db, indexes } of databases) {
      const ids = committed ? Object.keys(db._writes[0] ?? {}) : [];
      for (const id of ids) writes.push({ component, table: tableOf(id), id });
      db._queryResults = {};
      indexes.endTransaction();
    }
    startedAt = undefined;
    const result = finish();
    for (const { component, table, id } of writes) {
      const row = table === JOBS ? dbOf(component)._documents[id] : undefined;
      if (isPending(row)) listeners.onScheduled(toJob(component, row));
    }
    listeners.onEnd({ committed, metrics, writes: writes.filter(({ table }) => table !== JOBS) });
    return result;
  }

  // Left alone, a second transaction in one frozen millisecond would see the next one.
  manager.getTime = () => (startedAt ??= listeners.now());
  manager.begin = (nested, limits) => {
    const start = () => begin.call(manager, nested, limits);
    return (nested ? undefined : listeners.beforeBegin()?.then(start)) ?? start();
  };
  manager.commit = (nested) => {
    if (nested) return commit.call(manager, true);
    const refusal = listeners.commitRefusal();
    if (refusal) throw refusal;
    return end(true, () => commit.call(manager, false));
  };
  manager.rollback = (nested) =>
    nested ? rollback.call(manager, true) : end(false, () => rollback.call(manager, false));

  const rowsOf = (component: string, table: string): Row[] => {
    const { _tableIds, _documents } = dbOf(component);
    return [...(_tableIds.get(table) ?? [])].map((id) => _documents[id] as Row);
  };

  return {
    /** The committed state, a part at a time. */
    stored: {
      rowsOf,
      fileOf: (component: string, id: string): Blob | undefined => dbOf(component)._storage[id],
      /** The tables of each component's schema. */
      tables: (): Table[] =>
        databases.flatMap(({ component, db }) =>
          [...(db._schema?.tables.keys() ?? [])].map((table) => ({ component, table })),
        ),
      /** By component. The rows alone do not tell, since the newest may have been deleted. */
      nextIds: (): Record<string, number> =>
        Object.fromEntries(databases.map(({ component, db }) => [component, db._nextDocId])),
      skipIds(nextIds: Record<string, number>): void {
        for (const { component, db } of databases) {
          db._nextDocId = Math.max(db._nextDocId, nextIds[component] ?? 0);
        }
      },
    },
    /** Those that are waiting or running. */
    jobs: (): Job[] =>
      databases.flatMap(({ component }) =>
        rowsOf(component, JOBS)
          .filter((row) => stateOf(row) !== "canceled")
          .map((row) => toJob(component, row)),
      ),
    /** Schedules a job under the id that it had before. Call inside a transaction. */
    putJob({ id, component, target, args, dueAt }: Job): void {
      const job = { name: target.udfPath, componentPath: target.componentPath, args: [args] };
      const times = { _creationTime: listeners.now(), scheduledTime: dueAt };
      dbOf(component)._addWrite(id, {
        _id: id,
        ...job,
        ...times,
        state: { kind: "pending" },
      } as Row);
    },
    /** Marks a job as running. False if it was cancelled. */
    claimJob({ component, id }: Job): boolean {
      const rows = dbOf(component)._documents;
      const row = rows[id];
      if (isPending(row)) rows[id] = { ...row, state: { kind: "inProgress" } };
      return isPending(row);
    },
    forgetJob({ component, id }: Job): void {
      delete dbOf(component)._documents[id];
      dbOf(component)._tableIds.get(JOBS)?.delete(id);
    },
    snapshot(): Snapshot {
      const entries = databases.map(({ component, db }) => {
        const rows = Object.values(db._documents).filter((row) => tableOf(row._id) !== JOBS);
        return [component, { rows, files: { ...db._storage } }] as const;
      });
      return Object.fromEntries(entries);
    },
    /** Call inside a transaction, so that no other is reading. */
    restore(snapshot: Snapshot): void {
      for (const { component, db } of databases) requireFit(db, snapshot[component]?.rows ?? []);
      for (const { component, db, indexes } of databases) {
        const { rows = [], files = {} } = snapshot[component] ?? {};
        const jobs = Object.values(db._documents).filter((row) => tableOf(row._id) === JOBS);
        replaceRows(db, [...rows, ...jobs]);
        db._storage = { ...files };
        indexes.clear();
      }
    },
  };
}
