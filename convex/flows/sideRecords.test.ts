import { expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

async function writesOf(m) {
  const rows = await m.run((ctx) => ctx.db.query("stripeWrites").take(10));
  return rows.map(({ operation, status }) => `${operation} ${status}`);
}

test("each write to Stripe leaves one audit row", async () => {
  const m = await marketplace();
  await m.releasedOrder();
  expect(await writesOf(m)).toEqual(["paymentIntents.create 200", "transfers.create 200"]);
});

test("an audit row outlives the failure of the mutation that carried it", async () => {
  const m = await marketplace();
  await m.deliveredOrder();
  const failure = m.engine.intercept("flows/recordAnswer:success", "throwAfter");
  await m.approve();
  expect(failure.hits).toBe(1);
  expect(await writesOf(m)).toEqual(["paymentIntents.create 200", "transfers.create 200"]);
});
