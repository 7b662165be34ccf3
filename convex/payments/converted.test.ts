import { describe, expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

/** The platform takes euros, and Stripe has since begun to settle them as dollars. */
async function converting(behaviours = {}) {
  const m = await marketplace({ stripe: { behaviours } });
  await m.api.put("/v1/settings", { currencies: ["usd", "eur"] });
  await m.api.post("/v1/fee-schedules", {
    currency: "eur",
    providerBands: [{ upTo: null, bps: 1000 }],
  });
  for (const currency of ["usd", "eur"]) await m.reconcile(currency);
  m.stripe.convertCharges("eur", "usd", 1.1);

  async function expectBoth(dollars = {}, euros = {}) {
    await m.expectBooks(dollars);
    expect(await m.reconcile("eur")).toEqual({ difference: 0, unmatched: [] });
    expect(await m.api.get("/v1/books/balances?currency=eur")).toMatchObject({
      ...{ atStripe: 0, heldForOrders: 0, heldCommissions: 0, owedToPayees: 0 },
      ...{ owedToCustomers: 0, revenue: 0, stripeFees: 0, ...euros },
    });
  }
  return { ...m, expectBoth };
}

test("a converted payment funds nothing, alerts staff, and is kept for its refund", async () => {
  const m = await converting();
  expect(await m.paidOrder("order", { currency: "eur" })).toMatchObject({
    status: "awaiting_payment",
    waitingFor: { reason: "converted" },
  });
  expect(await m.incidents("wrong_payment")).toMatchObject([
    { count: 1, detail: expect.stringContaining("to $220.00") },
  ]);
  await m.expectBoth({ owedToCustomers: 22_000 });

  await m.take("cancel", "customer");

  expect([m.refunds(), m.transfersTo("provider")]).toEqual([[20_000], []]);
  await m.expectBoth();
});

test("a lost chargeback on it is counted in the payment's own currency", async () => {
  const m = await converting();
  await m.paidOrder("order", { currency: "eur" });
  m.stripe.closeChargeback(m.stripe.openChargeback(m.chargeOf()).id, "lost", 5000);
  await m.settle();

  expect(await m.order()).toMatchObject({ payment: { refundable: 5000 } });
  await m.expectBoth({ owedToCustomers: 5500 });
});

describe("when Stripe says so only after the payment has succeeded", () => {
  async function approved() {
    const m = await converting({ balanceTransactionLagMs: 600_000 });
    expect(await m.paidOrder("order", { currency: "eur" })).toMatchObject({ status: "funded" });
    await m.advance({ minutes: 11 });
    await m.deliver();
    expect(await m.approve()).toMatchObject({ waitingFor: { reason: "converted" } });
    return m;
  }

  test("the order's transfer waits, and an admin refunds it", async () => {
    const m = await approved();
    await m.asAdmin("/v1/orders/order/refund", { requestId: "converted" });

    expect(await m.order()).toMatchObject({ status: "refunded" });
    expect([m.refunds(), m.transfersTo("provider")]).toEqual([[20_000], []]);
    await m.expectBoth();
  });

  test("an admin can pay the provider another way, and the money is then the platform's", async () => {
    const m = await approved();
    await m.repair("record-outside-payment");

    expect(await m.order()).toMatchObject({ status: "released" });
    expect([m.refunds(), m.transfersTo("provider")]).toEqual([[], []]);
    await m.expectBoth({}, { revenue: -18_000 });
  });

  test("a sale's commissions are cancelled", async () => {
    const m = await converting({ balanceTransactionLagMs: 600_000 });
    await m.addBrand("brand", { holdDays: 0 });
    const paymentIntentId = m.stripe.createPayment({
      amount: 30_000,
      currency: "eur",
    }).payment_intent;
    const commissions = [{ payee: "provider", brand: "brand", amount: 6000 }];
    await m.api.put("/v1/sales/sale", { paymentIntentId, commissions });
    await m.advanceTo("06:01");

    expect(await m.sale()).toMatchObject({ commissions: [{ status: "cancelled" }] });
    expect(await m.incidents("wrong_payment")).toHaveLength(1);
    expect(m.transfersTo("provider")).toEqual([]);
    await m.expectBoth();
  });
});
