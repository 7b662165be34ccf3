import { describe, expect, test } from "vitest";
import { STRICTEST_BEHAVIOURS } from "../../scripts/sandbox/stripe/index.ts";
import { marketplace } from "../../scripts/testing/marketplace.ts";

const commissions = [{ payee: "creator", brand: "brand", amount: 6000 }];

async function billing(options = {}) {
  const m = await marketplace({ commissions: true, ...options });
  await m.addBrand("brand", { holdDays: 0, payoutMinimum: { usd: 0 } });
  const { stripe } = m;
  const customer = stripe.createCustomer().id;
  const report = (named, id = "sale") =>
    m.api.try.put(`/v1/sales/${id}`, { ...named, commissions });
  return {
    ...m,
    report,
    draft: (fields = {}) => stripe.createInvoice({ amount: 30_000, customer, ...fields }).id,
    open: (amount = 30_000) =>
      stripe.finalizeInvoice(stripe.createInvoice({ amount, customer }).id).id,
    pay: (amount) => stripe.createPayment({ amount, customer }).payment_intent,
    plan: (fields = {}) => stripe.createSubscriptionSession({ amount: 30_000, ...fields }).id,
    lastCharge: () => stripe.records.charges.at(-1),
    /** The refusal names the one field that was sent. */
    expectRefused: (named, cause, status = 400) =>
      m.expectRefusal(() => report(named, "refused"), status, cause, Object.keys(named)[0]),
  };
}

describe("a subscription", () => {
  test.each([
    ["likeliest", {}],
    ["strictest", STRICTEST_BEHAVIOURS],
  ])(
    "earns on its session and each renewal, less what goes back (%s Stripe)",
    async (_, behaviours) => {
      const m = await billing({ stripe: { behaviours } });
      const checkoutSessionId = m.plan();
      m.stripe.subscribe(checkoutSessionId);
      const first = m.lastCharge();
      expect((await m.report({ checkoutSessionId }, "january")).body).toMatchObject({
        payment: { amount: 30_000, paymentIntentId: first.payment_intent },
      });
      await m.runPayouts();

      const { subscription } = m.stripe.records.get("sessions", checkoutSessionId);
      await m.report({ invoiceId: m.stripe.renewSubscription(subscription).id }, "february");
      m.stripe.refund({ charge: m.lastCharge().id, amount: 10_000 });
      await m.runPayouts();
      expect(m.transfersTo("creator")).toEqual([6000, 4000]);

      await m.report({ invoiceId: m.stripe.renewSubscription(subscription).id }, "march");
      m.stripe.closeChargeback(m.stripe.openChargeback(m.lastCharge().id).id, "lost");
      m.stripe.refund({ charge: first.id, amount: 15_000 });
      await m.runPayouts();

      expect(await m.commission("march")).toMatchObject({ status: "cancelled", remaining: 0 });
      expect([m.transfersTo("creator"), m.reversals()]).toEqual([[6000, 4000], [3000]]);
      await m.expectBooks();
    },
  );

  test("earns nothing on its trial or a declined renewal, and earns once that is paid", async () => {
    const m = await billing();
    const checkoutSessionId = m.plan({ trialDays: 14 });
    m.stripe.subscribe(checkoutSessionId);
    await m.expectRefused({ checkoutSessionId }, /payment_mismatch.*free trial/);

    const { subscription } = m.stripe.records.get("sessions", checkoutSessionId);
    const invoiceId = m.stripe.renewSubscription(subscription, "pm_card_chargeDeclined").id;
    await m.expectRefused({ invoiceId }, "its status is open");
    m.stripe.payInvoice(invoiceId);
    await m.report({ invoiceId });
    await m.runPayouts();

    expect(m.transfersTo("creator")).toEqual([6000]);
    await m.expectBooks();
  });

  test("paid by bank debit can be reported when the debit has cleared", async () => {
    const m = await billing();
    const checkoutSessionId = m.plan();
    m.stripe.subscribe(checkoutSessionId, "pm_usBankAccount_success");
    await m.expectRefused({ checkoutSessionId }, "Report the sale once it is paid");
    await m.coast({ days: 4 });
    await m.report({ checkoutSessionId });
    await m.runPayouts();

    expect(m.transfersTo("creator")).toEqual([6000]);
    await m.expectBooks();
  });
});

describe("one payment earns once", () => {
  test.each([0, 1, 2])("whichever of its three names comes first (%i)", async (first) => {
    const m = await billing();
    const checkoutSessionId = m.plan();
    const invoiceId = m.stripe.subscribe(checkoutSessionId).id;
    const names = [
      { invoiceId },
      { checkoutSessionId },
      { paymentIntentId: m.lastCharge().payment_intent },
    ];

    const { body } = await m.report(names[first]);
    for (const named of names) await m.expectRefused(named, /payment_in_use.*sale sale/, 409);
    m.stripe.setOutage(true);
    expect((await m.report(names[first])).body).toEqual(body);
    m.stripe.setOutage(false);
    expect((await m.report(names[(first + 1) % 3])).error.code).toBe("already_exists");
    await m.runPayouts();

    expect(m.transfersTo("creator")).toEqual([6000]);
    await m.expectBooks();
  });

  test("when all three names come at once", async () => {
    const m = await billing();
    const checkoutSessionId = m.plan();
    const invoiceId = m.stripe.subscribe(checkoutSessionId).id;
    const replies = await Promise.all([
      m.report({ invoiceId }, "a"),
      m.report({ checkoutSessionId }, "b"),
      m.report({ paymentIntentId: m.lastCharge().payment_intent }, "c"),
    ]);
    await m.runPayouts();

    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect(m.transfersTo("creator")).toEqual([6000]);
    await m.expectBooks();
  });

  test("when an order has adopted its session, and no webhook has said so", async () => {
    const m = await billing();
    await m.placeOrder();
    const checkoutSessionId = m.stripe.createSession({ amount: 20_000 }).id;
    await m.take("checkout", "customer", { checkoutSessionId });
    m.stripe.webhooks.setMode("drop");
    m.stripe.paySession(checkoutSessionId);

    await m.expectRefused({ checkoutSessionId }, "already backs order order", 409);
    await m.advance({ days: 1 });
    expect(m.stripe.records.transfers).toEqual([]);
    await m.expectBooks({ heldForOrders: 20_000 });
  });
});

describe("a session in payment mode", () => {
  test("leads to its PaymentIntent, which passes to another sale once the first is void", async () => {
    const m = await billing();
    const checkoutSessionId = m.stripe.createSession({ amount: 30_000 }).id;
    const charge = m.stripe.paySession(checkoutSessionId);
    await m.report({ checkoutSessionId }, "wrong");
    await m.expectRefused({ paymentIntentId: charge.payment_intent }, "sale wrong", 409);
    await m.api.post("/v1/sales/wrong/void", { note: "Reported by mistake." });

    expect((await m.report({ checkoutSessionId })).status).toBe(200);
    m.stripe.refund({ charge: charge.id, amount: 3000 });
    await m.runPayouts();
    expect(m.transfersTo("creator")).toEqual([5400]);
    await m.expectBooks();
  });

  test("paid by bank debit earns if the debit clears, and is cancelled if it fails", async () => {
    const m = await billing();
    const [clears, fails, late] = ["success", "insufficientFunds", "insufficientFunds"].map(
      (outcome) => {
        const checkoutSessionId = m.stripe.createSession({ amount: 30_000 }).id;
        m.stripe.paySession(checkoutSessionId, `pm_usBankAccount_${outcome}`);
        return { checkoutSessionId };
      },
    );
    await m.report(clears);
    await m.report(fails, "bounced");
    await m.coast({ days: 4 });
    await m.expectRefused(late, "a payment that failed");
    await m.runPayouts();

    expect((await m.commission("bounced")).status).toBe("cancelled");
    expect(m.transfersTo("creator")).toEqual([6000]);
    await m.expectBooks();
  });
});

describe("an invoice", () => {
  test("whose default payment was cancelled leads to the one that paid it", async () => {
    const m = await billing();
    const invoiceId = m.open();
    const paymentIntentId = m.pay(30_000);
    m.stripe.attachPayment(invoiceId, paymentIntentId);
    expect(m.stripe.records.invoicePayments).toMatchObject([
      { status: "canceled" },
      { status: "paid" },
    ]);

    expect((await m.report({ invoiceId })).body).toMatchObject({ payment: { paymentIntentId } });
    await m.runPayouts();
    expect(m.transfersTo("creator")).toEqual([6000]);
    await m.expectBooks();
  });

  test("that a credit balance paid in part is a sale of the rest", async () => {
    const m = await billing();
    const customer = m.stripe.createCustomer({ balance: -10_000 }).id;
    const invoiceId = m.stripe.payInvoice(m.draft({ customer })).id;

    expect((await m.report({ invoiceId })).body).toMatchObject({ payment: { amount: 20_000 } });
    m.stripe.refund({ charge: m.lastCharge().id, amount: 10_000 });
    await m.runPayouts();
    expect(m.transfersTo("creator")).toEqual([3000]);
    await m.expectBooks();
  });

  test("with several payments names them, and each can be a sale", async () => {
    const m = await billing();
    const invoiceId = m.open();
    const deposit = m.pay(10_000);
    m.stripe.attachPayment(invoiceId, deposit);
    await m.expectRefused({ invoiceId }, "its status is open");
    m.stripe.payInvoice(invoiceId);
    const rest = m.lastCharge().payment_intent;

    await m.expectRefused(
      { invoiceId },
      `2 payments: ${rest}, ${deposit}. Report a sale for each, by paymentIntentId`,
    );
    for (const paymentIntentId of [deposit, rest])
      await m.report({ paymentIntentId }, paymentIntentId);
    await m.runPayouts();
    expect(m.transfersTo("creator")).toEqual([12_000]);
    await m.expectBooks();
  });

  test("that shares its payment with another names both, and the payment can be a sale", async () => {
    const m = await billing();
    const [one, other] = [m.open(20_000), m.open(10_000)];
    const paymentIntentId = m.pay(30_000);
    for (const invoice of [one, other]) m.stripe.attachPayment(invoice, paymentIntentId);

    await m.expectRefused(
      { invoiceId: one },
      `took 20000 of the 30000 in the payment ${paymentIntentId}, which also paid ${other}.`,
    );
    await m.expectRefused({ invoiceId: other }, `which also paid ${one}.`);
    await m.report({ paymentIntentId });
    await m.runPayouts();
    expect(m.transfersTo("creator")).toEqual([6000]);
    await m.expectBooks();
  });

  test.each([true, false])(
    "paid out of band is refused (Stripe lists that payment: %s)",
    async (outOfBandPaymentListed) => {
      const m = await billing({ stripe: { behaviours: { outOfBandPaymentListed } } });
      const [whole, part] = [m.open(), m.open()];
      const deposit = m.pay(10_000);
      m.stripe.attachPayment(part, deposit);
      for (const invoice of [whole, part]) m.stripe.payOutOfBand(invoice);

      await m.expectRefused({ invoiceId: whole }, "out of band");
      await m.expectRefused({ invoiceId: part }, `only in part by the payment ${deposit}`);
      await m.runPayouts();
      expect(m.stripe.records.transfers).toEqual([]);
      await m.expectBooks();
    },
  );
});

test("what has no payment is refused by its cause, and changes nothing", async () => {
  const m = await billing();
  const { stripe } = m;
  const settled = (fields) => stripe.finalizeInvoice(m.draft(fields)).id;
  const inCredit = stripe.createCustomer({ balance: -50_000 }).id;
  const session = () => stripe.createSession({ amount: 30_000 }).id;
  const declined = session();
  expect(() => stripe.paySession(declined, "pm_card_chargeDeclined")).toThrow("declined");

  for (const [invoiceId, cause] of [
    ["in_missing", /unknown_payment.*no invoice in_missing/],
    [m.draft(), /payment_mismatch.*its status is draft/],
    [m.open(), "its status is open"],
    [stripe.markUncollectible(m.open()).id, "its status is uncollectible"],
    [stripe.voidInvoice(m.open()).id, "is void"],
    [settled({ amount: 0 }), "charged nothing"],
    [settled({ customer: inCredit }), "credit balance"],
    [settled({ amount: 49 }), "too small to charge"],
    ["pi_other", "must be a Stripe id that starts with in_"],
  ])
    await m.expectRefused({ invoiceId }, cause);
  for (const [checkoutSessionId, cause] of [
    ["cs_missing", /unknown_payment.*no Checkout Session cs_missing/],
    [session(), /payment_mismatch.*still open/],
    [declined, "still open"],
    [m.plan(), "still open"],
    [stripe.expireSession(session()).id, "expired"],
    [stripe.expireSession(m.plan()).id, "expired"],
    [stripe.createSetupSession().id, "setup mode"],
  ])
    await m.expectRefused({ checkoutSessionId }, cause);

  await m.runPayouts();
  expect(stripe.records.transfers).toEqual([]);
  await m.expectBooks();
});

test("a sale names exactly one payment, even when it repeats an earlier one", async () => {
  const m = await billing();
  const invoiceId = m.stripe.payInvoice(m.draft()).id;
  const paymentIntentId = m.lastCharge().payment_intent;
  expect((await m.report({ paymentIntentId, invoiceId: null })).status).toBe(200);

  for (const [named, field] of [
    [{}, "paymentIntentId"],
    [{ paymentIntentId, invoiceId }, "invoiceId"],
    [{ invoiceId, checkoutSessionId: "cs_any" }, "checkoutSessionId"],
  ])
    await m.expectRefusal(() => m.report(named), 400, /invalid_input.*exactly one of/, field);
  await m.runPayouts();
  expect(m.transfersTo("creator")).toEqual([6000]);
  await m.expectBooks();
});

test("a restricted key needs to read invoices and sessions, and says so until it may", async () => {
  const m = await billing({ env: { STRIPE_SECRET_KEY: "rk_test_backend" } });
  const checkoutSessionId = m.plan();
  m.stripe.subscribe(checkoutSessionId);
  m.stripe.denyPermissions(["invoice_read"]);
  await m.expectRefusal(() => m.report({ checkoutSessionId }), 409, /lacks a permission.*Invoices/);

  m.stripe.denyPermissions(["invoice_write", "checkout_session_write", "customer_read"]);
  await m.report({ checkoutSessionId });
  await m.runPayouts();
  expect(m.transfersTo("creator")).toEqual([6000]);
  await m.expectBooks();
});
