import { describe, expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

const COMMISSION = { payee: "creator", brand: "brand", amount: 6000 };

function report(m, charge, commission = {}, id = "sale") {
  const commissions = [{ ...COMMISSION, ...commission }];
  return m.api.try.put(`/v1/sales/${id}`, { paymentIntentId: charge.payment_intent, commissions });
}

const bankDebit = (m, payment_method) =>
  m.stripe.createPayment({
    amount: 30_000,
    payment_method,
    allowed_payment_method_types: ["us_bank_account"],
  });

describe("reporting a sale", () => {
  test("holds each commission for 30 days from the report, or for its brand's own length", async () => {
    const m = await marketplace({ commissions: true });
    await m.addCreator("editor");
    await m.addBrand("usual");
    await m.addBrand("quick", { holdDays: 2 });
    const charge = m.stripe.createPayment({ amount: 30_000 });
    await m.coast({ days: 1 });

    const sale = await m.api.put("/v1/sales/sale", {
      paymentIntentId: charge.payment_intent,
      commissions: [
        { payee: "creator", brand: "usual", amount: 6000, role: "affiliate" },
        { payee: "editor", brand: "quick", amount: 5000 },
      ],
    });
    await m.addBrand("usual", { holdDays: 1 });
    expect(sale.commissions).toMatchObject([
      { role: "affiliate", status: "held", waitingFor: { until: "2027-02-04T06:00:00.000Z" } },
      { role: null, status: "held", waitingFor: { until: "2027-01-07T06:00:00.000Z" } },
    ]);

    await m.coastTo("2027-01-07T05:59");
    expect(m.stripe.records.transfers).toEqual([]);
    await m.runPayouts();
    expect([m.transfersTo("creator"), m.transfersTo("editor")]).toEqual([[], [5000]]);
    await m.expectBooks({ heldCommissions: 6000 });
  });

  test("before its payment succeeds, starts the hold then, even with no webhook", async () => {
    const m = await marketplace({ commissions: true });
    await m.addBrand("brand", { holdDays: 1 });
    m.stripe.webhooks.setMode("drop");
    await report(m, bankDebit(m, "pm_usBankAccount_success"));
    await report(m, bankDebit(m, "pm_usBankAccount_insufficientFunds"), {}, "bounced");

    await m.advanceTo("2027-01-08T06:01");
    expect((await m.commission()).waitingFor).toMatchObject({ until: "2027-01-09T06:00:00.000Z" });
    expect(m.transfersTo("creator")).toEqual([]);

    await m.runPayouts();
    expect((await m.commission("bounced")).waitingFor.reason).toBe("payment");
    expect(m.transfersTo("creator")).toEqual([6000]);
    await m.expectBooks();
  });

  test("after refunds that the books took for unrelated, owes only what is left", async () => {
    const m = await marketplace({ commissions: true });
    const [part, whole] = [1, 2].map(() => m.stripe.createPayment({ amount: 30_000 }));
    m.stripe.refund({ charge: part.id, amount: 1000 });
    m.stripe.refund({ charge: whole.id });
    await m.reconcile();

    await report(m, part);
    await report(m, whole, {}, "refunded");
    expect(await m.commission("refunded")).toMatchObject({ status: "cancelled", remaining: 0 });

    await m.runPayouts();
    expect(m.transfersTo("creator")).toEqual([5800]);
    expect(await m.api.get("/v1/books/balances?currency=usd")).toMatchObject({
      revenue: 29_000 - 5800,
      owedToCustomers: 0,
    });
    await m.expectBooks();
  });

  test("twice at once makes one sale, and with another body is refused", async () => {
    const m = await marketplace({ commissions: true });
    const charge = m.stripe.createPayment({ amount: 30_000 });

    const [first, second] = await Promise.all([report(m, charge), report(m, charge)]);
    expect([first.status, second.body]).toEqual([200, first.body]);
    expect(await report(m, charge, { amount: 7000 })).toMatchObject({
      status: 409,
      error: { code: "already_exists" },
    });

    await m.runPayouts();
    expect(m.transfersTo("creator")).toEqual([6000]);
  });

  test("is refused by its cause, and leaves nothing behind", async () => {
    const m = await marketplace({ commissions: true });
    const pay = (fields = {}) => m.stripe.createPayment({ amount: 30_000, ...fields });
    const paymentOf = (id) => m.stripe.records.get("charges", id);
    const destination = m.providerAccount;
    const ofSale = paymentOf((await m.recordSale("earlier")).charge);
    await m.paidOrder();
    const drawnOn = pay();
    m.stripe.createTransfer({ amount: 100, destination, source_transaction: drawnOn.id });
    const good = pay();

    const refusals = [
      [{ payment_intent: "pi_missing" }, {}, 400, "unknown_payment", "pi_missing"],
      [ofSale, {}, 409, "payment_in_use", "sale earlier"],
      [paymentOf(m.chargeOf()), {}, 409, "payment_in_use", "order order"],
      [pay({ transfer_data: { destination } }), {}, 409, "payment_in_use", "forwarded"],
      [drawnOn, {}, 409, "payment_in_use", "forwarded"],
      [pay({ currency: "eur" }), {}, 400, "unsupported_currency", "eur"],
      [good, { amount: 30_001 }, 400, "payment_mismatch", "30001"],
      [good, { amount: 19.99 }, 400, "invalid_input", "commissions[0].amount"],
      [good, { brand: "nobody" }, 400, "unknown_brand", "commissions[0].brand"],
      [good, { payee: "nobody" }, 400, "unknown_party", "commissions[0].payee"],
    ];
    for (const [charge, commission, status, code, words] of refusals) {
      expect(await report(m, charge, commission)).toMatchObject({
        status,
        error: { code, message: expect.stringContaining(words) },
      });
    }
    m.stripe.setOutage(true);
    expect((await report(m, good)).status).toBe(503);
    m.stripe.setOutage(false);

    expect((await m.api.try.get("/v1/sales/sale")).status).toBe(404);
    expect((await report(m, good, { amount: 30_000 })).status).toBe(200);
    await m.runPayouts();
    expect(m.transfersTo("creator")).toEqual([36_000]);
  });
});

describe("voiding a sale", () => {
  test("cancels an unpaid commission and takes back a paid one, and refunds no buyer", async () => {
    const m = await marketplace({ commissions: true });
    await m.recordSale("paid");
    await m.runPayouts();
    await m.recordSale("held");

    for (const id of ["paid", "held", "paid"]) {
      await m.api.post(`/v1/sales/${id}/void`, { note: "The creator bought it themselves." });
    }
    await m.runPayouts();

    expect(await m.commission("held")).toMatchObject({ status: "cancelled", remaining: 0 });
    expect(await m.commission("paid")).toMatchObject({ status: "clawed_back", remaining: 0 });
    expect([m.transfersTo("creator"), m.reversals(), m.refunds()]).toEqual([[6000], [6000], []]);
    await m.expectBooks();
  });

  test("is not undone by a chargeback that is won", async () => {
    const m = await marketplace({ commissions: true });
    const chargeback = m.stripe.openChargeback((await m.recordSale()).charge);
    await m.settle();

    await m.api.post("/v1/sales/sale/void", { note: "Fraud." });
    m.stripe.closeChargeback(chargeback.id, "won");
    await m.runPayouts();

    expect((await m.commission()).status).toBe("cancelled");
    expect(m.transfersTo("creator")).toEqual([]);
  });

  test("reaches every payee of a large sale that was paid", async () => {
    const m = await marketplace({ commissions: true });
    const payees = Array.from({ length: 30 }, (_, n) => `creator${n}`);
    for (const payee of payees) await m.addCreator(payee, { email: null });
    await m.recordSale("sale", {
      amount: 200_000,
      commissions: payees.map((payee) => ({ payee })),
    });
    await m.runPayouts();

    await m.api.post("/v1/sales/sale/void", { note: "Reported by mistake." });
    await m.settle();

    expect(m.reversals()).toEqual(payees.map(() => 6000));
    await m.expectBooks();
  });
});

describe.each(["released", "refunded", "creditedAndRefunded"])(
  "when the rest of a partial capture is %s",
  (uncapturedAmount) => {
    async function authorised() {
      const m = await marketplace({
        commissions: true,
        stripe: { behaviours: { uncapturedAmount } },
      });
      await m.addBrand("brand", { payoutMinimum: { usd: 0 } });
      return { m, charge: m.stripe.createPayment({ amount: 15_000, capture_method: "manual" }) };
    }

    test("it is no refund, though a later one of the same amount is", async () => {
      const { m, charge } = await authorised();
      m.stripe.capture(charge.payment_intent, 10_000);
      await report(m, charge, { amount: 1000 });
      await m.runPayouts();
      expect(m.transfersTo("creator")).toEqual([1000]);

      m.stripe.refund({ charge: charge.id, amount: 5000 });
      await m.settle();
      expect(m.reversals()).toEqual([500]);
      await m.expectBooks();
      const books = await m.api.get("/v1/books/balances?currency=usd");
      expect(books).toMatchObject({ revenue: 4500, owedToCustomers: 0 });
    });

    test("a commission reported before the capture is cut once", async () => {
      const { m, charge } = await authorised();
      await report(m, charge, { amount: 1500 });
      m.stripe.capture(charge.payment_intent, 10_000);
      await m.runPayouts();

      expect(m.transfersTo("creator")).toEqual([1000]);
      await m.expectBooks();
    });
  },
);

test.each([
  ["held", (m) => m.settle(), []],
  ["paid", (m) => m.runPayouts(), [6000]],
])("a voided sale whose commission was %s frees its payment", async (_, wait, reversals) => {
  const m = await marketplace({ commissions: true });
  await m.addCreator("right");
  const charge = m.stripe.createPayment({ amount: 30_000 });
  await report(m, charge, {}, "wrong");
  await wait(m);
  const again = (id) => report(m, charge, { payee: "right" }, id);
  expect((await again("right")).error.code).toBe("payment_in_use");
  await m.api.post("/v1/sales/wrong/void", { note: "Another creator made this sale." });

  expect((await again("right")).status).toBe(200);
  expect((await again("third")).error.code).toBe("payment_in_use");
  m.stripe.refund({ charge: charge.id, amount: 3000 });
  await m.runPayouts();

  expect(await m.sale("wrong")).toMatchObject({ voided: true, commissions: [{ remaining: 0 }] });
  expect([m.transfersTo("right"), m.reversals()]).toEqual([[5400], reversals]);
  await m.expectBooks();
});
