import { expect, test } from "vitest";
import {
  commissionsIn,
  COMMISSION_STATES,
  NEVER_ARRIVED,
} from "../../scripts/testing/commissionStates.ts";
import { marketplace } from "../../scripts/testing/marketplace.ts";

test.each([...COMMISSION_STATES, NEVER_ARRIVED])(
  "a full refund, and two partial ones, of commissions that are $name",
  async (state) => {
    const m = await commissionsIn(state);
    const { committed } = state;
    expect((await m.commission()).status).toBe(state.status);

    m.stripe.refund({ charge: m.charge });
    for (const amount of [10_001, 4998]) {
      m.stripe.refund({ charge: m.secondCharge, amount });
      await m.settle();
    }
    await m.recover();

    expect(await Promise.all(["sale", "second", "other"].map(m.commission))).toMatchObject([
      { remaining: 0, status: committed ? "clawed_back" : "cancelled" },
      { remaining: 3000, status: committed ? "clawed_back" : "paid" },
      { remaining: 6000, status: "paid" },
    ]);
    expect(await m.earnings("creator")).toMatchObject({ held: 0, due: 0, paid: 9000, debt: 0 });
    expect(m.transfersTo("creator")).toEqual([committed ? 18_000 : 9000]);
    expect(m.stripe.records.accountBalance(m.accountOf("creator")).available).toBe(9000);
    await m.expectBooks();
  },
);

test("a refund that takes a payout back under its minimum makes it wait again", async () => {
  const m = await marketplace({ commissions: true });
  m.stripe.setAccountReady(m.accountOf("creator"), false);
  const { charge } = await m.recordSale();
  await m.runPayouts();

  m.stripe.setAccountReady(m.accountOf("creator"), true);
  m.stripe.refund({ charge, amount: 15_000 });
  await m.runPayouts();

  expect((await m.commission()).waitingFor.reason).toBe("minimum");
  expect(m.transfersTo("creator")).toEqual([]);
});

test("a full refund while the only attempt is unconfirmed sends nothing", async () => {
  const m = await commissionsIn(NEVER_ARRIVED);
  for (const { id } of m.stripe.records.charges) m.stripe.refund({ charge: id });
  await m.settle();
  m.stripe.faults.clear();

  await m.runPayouts();

  expect((await m.commission()).status).toBe("cancelled");
  expect(await m.earnings("creator")).toMatchObject({ held: 0, due: 0, paid: 0, debt: 0 });
  expect(m.transfersTo("creator")).toEqual([]);
  await m.expectBooks();
});

test("a clawback that the payee cannot meet is netted once, from an order and a payout", async () => {
  const m = await marketplace({ commissions: true });
  const { charge } = await m.recordSale("sale", { commissions: [{ amount: 20_000 }] });
  await m.runPayouts();
  m.stripe.payOutAccount(m.accountOf("creator"));

  m.stripe.refund({ charge });
  await m.settle();
  expect((await m.commission()).status).toBe("clawback_pending");
  expect(await m.incidents("debt")).toMatchObject([{ amount: 20_000 }]);

  await m.releasedOrder("order", { provider: "creator" });
  expect((await m.earnings("creator")).debt).toBe(2000);
  await m.addBrand("second", { holdDays: 0 });
  await m.recordSale("next", { commissions: [{}, { brand: "second" }] });
  await m.runPayouts();

  expect((await m.commission()).status).toBe("clawed_back");
  expect(await m.incidents("debt")).toEqual([]);
  expect([m.transfersTo("creator"), m.reversals()]).toEqual([[20_000, 4000, 6000], []]);
  await m.expectBooks();
});

test("a refund that fails still cancels the commission, and the buyer is owed", async () => {
  const m = await marketplace({ commissions: true });
  const refund = m.stripe.refund({ charge: (await m.recordSale()).charge });
  await m.settle();

  m.stripe.failRefund(refund.id);
  await m.runPayouts();
  expect(await m.incidents("refund_failed")).toMatchObject([{ amount: 30_000 }]);

  const [{ id }] = (await m.api.get("/v1/sales/sale/history")).movements;
  await m.api.post(`/v1/movements/${id}/retry`, { actor: "admin", note: "The card works now." });
  await m.runPayouts();
  expect([m.refunds(), m.transfersTo("creator")]).toEqual([[30_000, 30_000], []]);
  await m.expectBooks();
});

test("a zero-decimal currency takes and leaves only whole units", async () => {
  const m = await marketplace({ commissions: true });
  await m.api.put("/v1/settings", { currencies: ["usd", "ugx"] });
  m.stripe.topUp(9_000_000, "ugx");
  const charge = m.stripe.createPayment({ amount: 3_000_000, currency: "ugx" });
  const report = (amount) =>
    m.api.try.put("/v1/sales/sale", {
      paymentIntentId: charge.payment_intent,
      commissions: [{ payee: "creator", brand: "brand", amount }],
    });
  expect((await report(1_000_050)).error).toMatchObject({ field: "commissions[0].amount" });

  await report(1_000_000);
  m.stripe.refund({ charge: charge.id, amount: 100 });
  await m.runPayouts();

  expect(m.transfersTo("creator")).toEqual([999_900]);
  await m.expectBooks({ currency: "ugx" });
});
