import { expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

test("staff hear when a refund has drawn on a held order's money, and a top-up fixes it", async () => {
  const m = await marketplace({ funds: 10_000 });
  await m.deliveredOrder("held", { price: 200_000 });
  await m.releasedOrder();
  await m.coast({ days: 3 });
  expect(await m.incidents("held_uncovered")).toEqual([]);

  await m.asAdmin("/v1/orders/order/refund", { requestId: "goodwill", platformBears: true });
  await m.advance({ days: 1 });
  expect(await m.incidents("held_uncovered")).toMatchObject([
    { detail: "Orders hold $2,000.00, and the balance lacks $144.40 of it." },
  ]);

  m.stripe.topUp(14_440);
  await m.reconcile();
  expect(await m.incidents("held_uncovered")).toEqual([]);
  await m.take("cancel", "provider", {}, "held");
  expect(m.stripe.records.refunds.at(-1)).toMatchObject({ amount: 200_000, status: "succeeded" });
});

test("a refund that failed with no webhook is not safe to withdraw after reconciling", async () => {
  const m = await marketplace({ funds: 5000 });
  await m.reconcile();
  await m.paidOrder();
  await m.coast({ days: 3 });
  await m.take("cancel", "provider");
  await m.advance({ minutes: 1 });
  m.stripe.webhooks.setMode("drop");
  m.stripe.failRefund(m.stripe.records.refunds[0].id);

  await m.reconcile();

  expect(await m.api.get("/v1/books/balances?currency=usd")).toMatchObject({
    safeToWithdraw: 4390,
    owedToCustomers: 20_000,
  });
});

test.each([0, 600_000])(
  "a transfer from a charge that Stripe dates %i ms late leaves room for a held order's fee",
  async (balanceTransactionLagMs) => {
    const m = await marketplace({
      funds: 100_000,
      stripe: { behaviours: { balanceTransactionLagMs } },
    });
    await m.reconcile();
    await m.paidOrder("held", { price: 200_000 });
    await m.releasedOrder();
    await m.advance({ minutes: 11 });

    const { safeToWithdraw } = await m.api.get("/v1/books/balances?currency=usd");
    m.stripe.payOutPlatform(safeToWithdraw);
    await m.coast({ days: 3 });

    expect(m.stripe.records.balance()).toEqual({ available: 200_000, pending: 0 });
  },
);
