import { expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";
import { countPendingHeld } from "./countPendingHeld";
import { mergePendingTotals } from "./mergePendingTotals";

test("pending money stored in the old series is counted by charge, however often that runs", async () => {
  const m = await marketplace({ commissions: true, funds: 10_000 });
  await m.deliveredOrder("held");
  await m.deliveredOrder("released", { price: 900_000 });
  await m.approve("released");
  await m.recordSale();
  const books = () => m.as("admin").query("reports/books:balances", { currency: "usd" });
  const before = await books();
  await m.run(async ({ db }) => {
    for (const { _id, key } of await db.query("totals").collect()) {
      if (key.startsWith("pending")) await db.delete(_id);
    }
    for (const { _id } of await db.query("portions").collect()) {
      await db.patch(_id, { pendingHeld: undefined });
    }
    for (const [series, amount, folded] of [
      ["settling_orders", 19_390 + 873_870, true],
      ["settling_orders", -810_000, false],
      ["settling_other", 29_100, true],
    ]) {
      await db.insert("totals", { key: `${series}/usd/2027-01-06`, amount, folded });
    }
  });
  expect(await books()).not.toEqual(before);

  for (const migration of [0, 1].flatMap(() => [mergePendingTotals, countPendingHeld])) {
    await m.run(async (ctx) => {
      for (const row of await ctx.db.query(migration.table).collect()) {
        await migration.migrate(ctx, row);
      }
    });
  }

  expect(await books()).toEqual({ ...before, available: 10_000, safeToWithdraw: 4000 });
  await m.api.post("/v1/orders/held/cancel", { actor: "provider" });
  expect((await books()).safeToWithdraw).toBe(0);
  await m.coast({ days: 2, hours: 1 });
  expect([m.refunds(), m.transfersTo("creator")]).toEqual([[20_000], [6000]]);
  await m.expectBooks();
});
