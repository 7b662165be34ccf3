import { describe, expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

const books = (m) => m.api.get("/v1/books/balances?currency=usd");
const onThePage = (m) => m.as("admin").query("reports/books:balances", { currency: "usd" });

/** $1,000 of the platform's own, beside a settled order and a commission that is due tomorrow. */
async function withSomethingToWithdraw() {
  const m = await marketplace({ commissions: true, funds: 77_510 });
  await m.addBrand("brand", { holdDays: 3 });
  await m.deliveredOrder();
  await m.recordSale();
  await m.coast({ days: 2, hours: 9 });
  expect((await books(m)).safeToWithdraw).toBe(100_000);
  return m;
}

describe("safe to withdraw", () => {
  test("falls on the page as soon as Stripe tells of a payout, which is then booked", async () => {
    const m = await withSomethingToWithdraw();

    m.stripe.payOutPlatform(70_000);
    await m.advance({ seconds: 1 });

    expect(await onThePage(m)).toMatchObject({ safeToWithdraw: 30_000, atStripe: 56_000 });
  });

  test("falls with no webhook, so withdrawing it twice takes nobody's money", async () => {
    const m = await withSomethingToWithdraw();
    m.stripe.webhooks.setMode("drop");

    m.stripe.payOutPlatform(100_000);

    const readAt = new Date(m.now()).toISOString();
    expect((await m.api.get("/v1/overview")).balances).toMatchObject([{ safeToWithdraw: 0 }]);
    expect(await books(m)).toMatchObject({ safeToWithdraw: 0, readAt });
    await m.api.post("/v1/orders/order/cancel", { actor: "provider" });
    await m.runPayouts();
    expect([m.refunds(), m.transfersTo("creator")]).toEqual([[20_000], [6000]]);
    expect(m.stripe.records.balance()).toEqual({ available: 0, pending: 0 });
  });

  test("has its payout booked within the hour with no webhook", async () => {
    const m = await withSomethingToWithdraw();
    m.stripe.webhooks.setMode("drop");

    m.stripe.payOutPlatform(70_000);
    await m.advance({ hours: 1 });

    expect(await onThePage(m)).toMatchObject({ safeToWithdraw: 30_000, atStripe: 56_000 });
  });

  test("does not rise when owed money leaves, or when a reading's top-up is booked", async () => {
    const m = await withSomethingToWithdraw();
    m.stripe.topUp(5000);
    expect((await books(m)).safeToWithdraw).toBe(105_000);

    await m.approve();
    expect((await onThePage(m)).safeToWithdraw).toBe(107_000);
    m.engine.intercept("reconciliation/reconcile:conclude", "throwBefore");
    await m.api.try.post("/v1/books/reconcile", { currency: "usd" });

    expect(await onThePage(m)).toMatchObject({ atStripe: 113_000, safeToWithdraw: 107_000 });
  });

  test("says how much of it Holdback does not track", async () => {
    const m = await withSomethingToWithdraw();
    m.stripe.createPayment({ amount: 10_000, payment_method: "pm_card_bypassPending" });
    expect(await books(m)).toMatchObject({ safeToWithdraw: 109_680, untracked: 9680 });

    await m.reconcile();

    expect(await books(m)).toMatchObject({ safeToWithdraw: 109_680, untracked: 10_000 });
  });

  test("leaves out a transfer that nobody has explained", async () => {
    const m = await withSomethingToWithdraw();
    m.stripe.createTransfer({ amount: 40_000, destination: m.providerAccount });

    await m.reconcile();

    expect((await onThePage(m)).safeToWithdraw).toBe(60_000);
  });

  test("is answered from the last reading, with its time, while Stripe is down", async () => {
    const m = await withSomethingToWithdraw();
    const before = await books(m);
    await m.advance({ minutes: 5 });
    m.stripe.setOutage(true);

    expect(await books(m)).toEqual({ ...before, readAt: expect.any(String) });
  });

  test("can be asked for without end, and stays within Stripe's allowance of reads", async () => {
    const m = await marketplace({ commissions: true });
    const before = m.stripe.calls.length;
    for (let count = 0; count < 40; count++) await books(m);
    expect(m.stripe.calls.length - before).toBe(20);

    m.stripe.webhooks.setMode("drop");
    m.stripe.payOutPlatform(400_000);
    await m.advance({ seconds: 30 });
    expect((await books(m)).safeToWithdraw).toBe(600_000);
  });
});

test("a backlog of changes too large for one read makes no read fail or overstate", async () => {
  const m = await marketplace({ commissions: true });
  await m.settle();
  await m.run(async (ctx) => {
    for (let count = 0; count < 4500; count++) {
      await ctx.db.insert("totals", { key: "balance/usd/held_orders", amount: 1, folded: false });
      await ctx.db.insert("totals", { key: "balance/usd/platform", amount: -1, folded: false });
    }
  });

  expect(await onThePage(m)).toMatchObject({ catchingUp: true, safeToWithdraw: 0 });
  expect(await books(m)).toMatchObject({
    catchingUp: false,
    heldForOrders: 4500,
    safeToWithdraw: 1_000_000 - 4500,
  });
});
