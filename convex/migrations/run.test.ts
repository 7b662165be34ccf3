// The runner, on two made-up migrations. scripts/upgrade tests the real ones.
import { beforeEach, expect, test, vi } from "vitest";
import { testWorld } from "../../scripts/testing/testWorld.ts";
import { DATA_VERSION } from "../settings/dataVersion";
import { writeSettings } from "../settings/settings";
import { MIGRATIONS } from "./list";

const [first, second] = [vi.fn(), vi.fn()];
const MADE_UP = [
  { name: "first", table: "leases", migrate: first },
  { name: "second", table: "leases", migrate: second },
];

const ROWS = 120;

// Not harmless to run twice, so that a row's value shows each visit and their order.
const addOne = (ctx, { _id, until }) => ctx.db.patch("leases", _id, { until: until + 1 });
const timesTen = (ctx, { _id, until }) => ctx.db.patch("leases", _id, { until: until * 10 });

beforeEach(() => {
  first.mockReset().mockImplementation(addOne);
  second.mockReset().mockImplementation(timesTen);
  const real = MIGRATIONS.splice(-2, 2, ...MADE_UP);
  return () => MIGRATIONS.splice(-2, 2, ...real);
});

async function justDeployed() {
  const world = await testWorld();
  await world.run(async (ctx) => {
    for (let row = 0; row < ROWS; row++)
      await ctx.db.insert("leases", { name: `row ${row}`, until: 0 });
    await writeSettings(ctx, { dataVersion: DATA_VERSION - 2 });
  });
  return {
    ...world,
    migrate: () => world.engine.call("jobs/upgrade:all"),
    isPending: async () => (await world.api.try.get("/health")).body.failing.includes("migrations"),
    values: () =>
      world.run(async (ctx) => (await ctx.db.query("leases").take(ROWS)).map(({ until }) => until)),
  };
}

async function expectEachRowMigratedOnce({ values, isPending }) {
  expect(await values()).toEqual(Array(ROWS).fill(10));
  expect(await isPending()).toBe(false);
}

test("a new database has nothing to migrate", async () => {
  const { engine } = await testWorld();
  expect(await engine.call("jobs/upgrade:all")).toEqual({ batches: 0 });
});

test("migrations run in order, in batches, and once", async () => {
  const world = await justDeployed();
  expect(await world.isPending()).toBe(true);
  expect([await world.migrate(), await world.migrate()]).toEqual([{ batches: 6 }, { batches: 0 }]);
  await expectEachRowMigratedOnce(world);
});

test("the deploy's run and a cron's share the work", async () => {
  const world = await justDeployed();
  await world.engine.runCron("reconciler");
  await Promise.all([world.settle(), world.migrate()]);
  await expectEachRowMigratedOnce(world);
});

test("a row that throws fails the run, and the next run starts at its batch", async () => {
  const world = await justDeployed();
  first.mockImplementation(async (ctx, row) => {
    if (row.name === "row 70") throw new Error("A made-up bug.");
    await addOne(ctx, row);
  });
  await expect(world.migrate()).rejects.toThrow("A made-up bug.");
  expect(await world.isPending()).toBe(true);

  first.mockImplementation(addOne);
  await world.migrate();
  await expectEachRowMigratedOnce(world);
});

test("a write conflict does not fail the run", async () => {
  const world = await justDeployed();
  const conflict =
    'Documents read from or written to the table "leases" changed while this mutation was being run and on every subsequent retry.';
  first.mockRejectedValueOnce(new Error(conflict));
  await world.migrate();
  await expectEachRowMigratedOnce(world);
});

test("a row that is unfinished comes first in the next batch", async () => {
  const world = await justDeployed();
  second.mockImplementation(async (ctx, row) => {
    if (row.name !== "row 70") return timesTen(ctx, row);
    await addOne(ctx, row);
    if (row.until + 1 < 10) return "unfinished";
  });
  await world.migrate();
  await expectEachRowMigratedOnce(world);
});

test("costly rows make smaller batches, which stay inside Convex's limits", async () => {
  const world = await justDeployed();
  first.mockImplementation(async (ctx, row) => {
    for (let reads = 0; reads < 6; reads++) await ctx.db.query("leases").collect();
    await addOne(ctx, row);
  });
  await world.migrate();
  await expectEachRowMigratedOnce(world);
});

test("no row is skipped when many share one creation time", async () => {
  const world = await justDeployed();
  const backup = world.engine.snapshot();
  backup[""].rows = backup[""].rows.map((row) =>
    "until" in row ? { ...row, _creationTime: world.now() } : row,
  );
  await world.engine.restore(backup);
  await world.migrate();
  await expectEachRowMigratedOnce(world);
});

test("restoring a backup from the middle of a migration makes the crons finish it again", async () => {
  const world = await justDeployed();
  await world.engine.call("jobs/upgrade:batch");
  const backup = world.engine.snapshot();
  await world.migrate();

  await world.engine.restore(backup);
  expect(await world.isPending()).toBe(true);
  await world.advance({ minutes: 5 });

  await expectEachRowMigratedOnce(world);
});
