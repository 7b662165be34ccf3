import { createRequire } from "node:module";
import { convexTest } from "convex-test";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { fixtureEngine } from "../../testing/fixtureEngine.ts";
import schema from "./fixture/schema.ts";
import { openInternals } from "./internals.ts";
import { captureState } from "./probe.ts";

const stockBackend = () =>
  convexTest({ schema, modules: { "_generated/api.js": async () => ({}) } });

function indexedBackend() {
  const backend = stockBackend();
  openInternals(backend, {
    now: Date.now,
    beforeBegin() {},
    commitRefusal() {},
    onEnd() {},
    onScheduled() {},
  });
  return backend;
}

test("convex-test's private state is where internals.ts expects it", () => {
  // After an upgrade, read internals.ts beside the new source before changing this number.
  expect(createRequire(import.meta.url)("convex-test/package.json").version).toBe("0.0.73");

  const backend = stockBackend();
  const { components, transactionManager, asyncSyscall } = captureState(backend);
  const { db } = components[""];
  expect(db).toMatchObject({
    _documents: {},
    _tableIds: expect.any(Map),
    _storage: {},
    _queryResults: {},
    _writes: [],
  });
  const methods = [
    [db, "_addWrite _validate _iterateDocs _resolveQuerySource _evaluateQuery"],
    [db, "paginate queryNext get insert patch commit"],
    [transactionManager, "begin commit rollback getTime getMetricsTracker"],
    [{ asyncSyscall, ...backend }, "asyncSyscall fun"],
  ];
  for (const [owner, names] of methods) {
    for (const name of names.split(" ")) expect(owner[name], name).toBeTypeOf("function");
  }
});

const status = fc.constantFrom("due", "held", "paid");
const rank = fc.constantFrom(undefined, null, -1, -0, 0, 1, 2, 2.5, NaN, "a", "é");
const owner = fc.constantFrom(undefined, { name: "Ada" }, { name: "Bo" });
const bound = (...types) => fc.option(fc.tuple(fc.constantFrom(...types), rank));
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ insert: fc.record({ status, rank, owner }) }) },
  { weight: 2, arbitrary: fc.record({ patch: fc.record({ status, rank }), row: fc.nat() }) },
  { weight: 1, arbitrary: fc.record({ remove: fc.constant(true), row: fc.nat() }) },
  {
    weight: 4,
    arbitrary: fc.record({
      source: fc.constantFrom("table", "by_id", "owner", "status", "rank", "range", "range"),
      read: fc.constantFrom("collect", "take", "first", "paginate"),
      order: fc.constantFrom("asc", "desc"),
      size: fc.integer({ min: 1, max: 4 }),
      filtered: fc.boolean(),
      lower: bound("gt", "gte"),
      upper: bound("lt", "lte"),
      status,
      rank,
      owner,
    }),
  },
);

function select(db, { source, status, rank, owner, lower, upper, order, filtered }) {
  const byStatus = (narrow) =>
    db.query("items").withIndex("by_status_rank", (q) => narrow(q.eq("status", status)));
  const within = (q, edge) => (edge ? q[edge[0]]("rank", edge[1]) : q);
  const sources = {
    table: () => db.query("items"),
    by_id: () => db.query("items").withIndex("by_id"),
    owner: () => db.query("items").withIndex("by_owner", (q) => q.eq("owner.name", owner?.name)),
    status: () => byStatus((q) => q),
    rank: () => byStatus((q) => q.eq("rank", rank)),
    range: () => byStatus((q) => within(within(q, lower), upper)),
  };
  const query = sources[source]().order(order);
  return filtered ? query.filter((q) => q.neq(q.field("owner.name"), "Bo")) : query;
}

async function readPages(db, step) {
  const pages = [];
  for (let cursor = null; !pages.at(-1)?.isDone; cursor = pages.at(-1).continueCursor) {
    const page = await select(db, step).paginate({ cursor, numItems: step.size });
    const endCursor = page.continueCursor;
    pages.push(await select(db, step).paginate({ cursor, endCursor, numItems: 1 }), page);
  }
  return pages;
}

/** Everything that a history reads, with what Convex would bill for it. */
async function play(backend, transactions) {
  const log = [];
  for (const { steps, rollBack } of transactions) {
    const run = backend.run(async ({ db, meta }) => {
      for (const step of steps) {
        if (step.insert) await db.insert("items", step.insert);
        else if (step.read === "paginate") log.push(await readPages(db, step));
        else if (step.read) log.push(await select(db, step)[step.read](step.size));
        else {
          const rows = await db.query("items").collect();
          const id = rows[step.row % rows.length]?._id;
          if (id) await (step.remove ? db.delete(id) : db.patch(id, step.patch));
          if (id) log.push(await db.get(id));
        }
      }
      log.push(await meta.getTransactionMetrics());
      if (rollBack) throw new Error("rolled back");
    });
    await (rollBack ? expect(run).rejects.toThrow("rolled back") : run);
  }
  return log;
}

test("index look-ups answer exactly as stock convex-test's scans do", async () => {
  vi.setSystemTime("2027-01-04");
  const transaction = fc.record({
    steps: fc.array(step, { minLength: 5, maxLength: 20 }),
    rollBack: fc.constantFrom(false, false, false, true),
  });
  // Stock convex-test nudges its clock between transactions, so creation times differ.
  const timeless = (log) =>
    JSON.stringify(log, (key, value) => (/_creationTime|Cursor$/.test(key) ? undefined : value));
  const agrees = fc.asyncProperty(fc.array(transaction, { minLength: 4 }), async (history) => {
    const expected = timeless(await play(stockBackend(), history));
    expect(timeless(await play(indexedBackend(), history))).toBe(expected);
  });
  await fc.assert(agrees, { seed: 1, numRuns: 60 }).finally(() => vi.useRealTimers());
});

test("a short read of a long range touches only the rows it returns, and keeps nothing", async () => {
  const { backend } = await fixtureEngine();
  const due = (ctx) =>
    ctx.db.query("items").withIndex("by_status_rank", (q) => q.eq("status", "due"));
  await backend.run(async (ctx) => {
    for (let rank = 0; rank < 2000; rank++) await ctx.db.insert("items", { status: "due", rank });
  });
  await backend.run((ctx) => due(ctx).first());

  const { db } = captureState(backend).components[""];
  const touched = new Set();
  for (const row of Object.values(db._documents)) {
    Object.defineProperty(row, "status", { get: () => (touched.add(row.rank), "due") });
  }
  await backend.run((ctx) => due(ctx).order("desc").take(2));
  await backend.run((ctx) => due(ctx).paginate({ cursor: null, numItems: 2 }));
  expect([...touched]).toEqual([1999, 1998, 0, 1]);
  expect(db._queryResults).toEqual({});
});
