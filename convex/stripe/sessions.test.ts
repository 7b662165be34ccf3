import { describe, expect, test } from "vitest";
import { shop } from "../../scripts/testing/shop.ts";

async function withSession() {
  const m = await shop();
  await m.placeOrder();
  const session = m.stripe.createSession({ amount: 20_000 }).id;
  const adopt = (checkoutSessionId = session) =>
    m.take("checkout", "customer", { checkoutSessionId });
  return { ...m, session, adopt };
}

async function expectReleasedFrom(m, charge) {
  expect(await m.order()).toMatchObject({
    status: "funded",
    payment: { paymentIntentId: charge.payment_intent },
  });
  await m.release("order");
  expect(m.stripe.records.transfers).toMatchObject([
    { amount: 18_000, source_transaction: charge.id },
  ]);
  await m.expectBooks({ revenue: 2000, unclaimed: 0 });
}

describe("an order adopts a Checkout Session", () => {
  test("that is open, and is funded when it is paid after a decline", async () => {
    const m = await withSession();
    expect(await m.adopt()).toMatchObject({
      status: "awaiting_payment",
      payment: { paymentIntentId: null, checkoutSessionId: m.session },
    });
    expect(() => m.stripe.paySession(m.session, "pm_card_chargeDeclined")).toThrow("declined");
    await m.settle();
    const charge = m.stripe.paySession(m.session);
    await m.settle();
    await expectReleasedFrom(m, charge);
  });

  test("that is paid already, under either of its ids", async () => {
    const m = await withSession();
    const charge = m.stripe.paySession(m.session);
    await m.settle();
    await m.adopt();
    await m.take("checkout", "customer", { paymentIntentId: charge.payment_intent });
    await expectReleasedFrom(m, charge);
  });

  test("that expires, and is paid through another", async () => {
    const m = await withSession();
    await m.adopt();
    m.stripe.expireSession(m.session);
    await m.settle();
    const next = m.stripe.createSession({ amount: 20_000 }).id;
    expect(await m.adopt(next)).toMatchObject({ status: "awaiting_payment" });
    const charge = m.stripe.paySession(next);
    await m.settle();
    await expectReleasedFrom(m, charge);
  });

  test("whose webhooks are lost, and is funded within a day", async () => {
    const m = await withSession();
    await m.adopt();
    m.stripe.webhooks.setMode("drop");
    const charge = m.stripe.paySession(m.session);
    await m.advance({ days: 1 });
    await expectReleasedFrom(m, charge);
  });

  test("whose bank debit fails, and is then paid for another way", async () => {
    const m = await withSession();
    await m.adopt();
    m.stripe.paySession(m.session, "pm_usBankAccount_insufficientFunds");
    await m.settle();
    expect(await m.order()).toMatchObject({
      status: "awaiting_payment",
      payment: { status: "processing" },
    });
    await m.coast({ days: 6 });

    expect(await m.order()).toMatchObject({ status: "awaiting_payment" });
    expect(m.emailsTo("provider")).toEqual([]);
    expect(await m.pay()).toMatchObject({ status: "funded" });
    expect(m.stripe.records.charges).toMatchObject([{ status: "failed" }, { status: "succeeded" }]);
    await m.expectBooks({ heldForOrders: 20_000 });
  });
});

describe("cancelling an order whose session is open", () => {
  test("expires the session", async () => {
    const m = await withSession();
    await m.adopt();
    await m.take("cancel", "customer");
    await m.advance({ seconds: 1 });
    expect(m.stripe.records.sessions).toMatchObject([{ status: "expired" }]);
    await m.expectBooks();
  });

  test("refunds a payment that gets there first", async () => {
    const m = await withSession();
    await m.adopt();
    await m.ask("cancel", "customer");
    m.stripe.paySession(m.session);
    await m.settle();

    expect(await m.order()).toMatchObject({ status: "cancelled" });
    expect(m.refunds()).toEqual([20_000]);
    await m.expectBooks();
  });
});

test("a session that is unknown, expired, for another amount or in use is refused", async () => {
  const m = await withSession();
  await m.adopt();
  await m.placeOrder("other");
  const open = (amount = 20_000) => m.stripe.createSession({ amount }).id;

  for (const [checkoutSessionId, status, cause] of [
    ["cs_missing", 400, "unknown_payment"],
    [m.stripe.expireSession(open()).id, 400, "payment_mismatch"],
    [open(19_999), 400, /^payment_mismatch.*the order's total is/],
    [m.session, 409, /^payment_in_use.*already backs order order/],
  ]) {
    await m.expectRefusal(
      () => m.ask("checkout", "customer", { checkoutSessionId }, "other"),
      status,
      cause,
      "checkoutSessionId",
    );
  }
  expect(m.stripe.records.paymentIntents).toEqual([]);
  await m.expectBooks();
});

test("a cart adopts an open session, which funds each of its orders", async () => {
  const m = await shop();
  await m.placeBasket();
  const checkoutSessionId = m.stripe.createSession({ amount: 30_000 }).id;
  await m.checkOut(undefined, { checkoutSessionId });
  m.stripe.paySession(checkoutSessionId);
  await m.settle();
  await m.release("logo", "copy");

  expect([m.transfersTo("provider"), m.transfersTo("writer")]).toEqual([[18_000], [9000]]);
  await m.expectBooks({ revenue: 3000 });
});

test("a session's PaymentIntent backs nothing else, even before Holdback has heard of it", async () => {
  const m = await withSession();
  await m.adopt();
  await m.placeOrder("other");
  m.stripe.webhooks.setMode("drop");
  const paymentIntentId = m.stripe.paySession(m.session).payment_intent;

  const { error } = await m.ask("checkout", "customer", { paymentIntentId }, "other");
  expect(error.message).toContain("already backs order order");
  expect(await m.order()).toMatchObject({ status: "funded" });
  await m.expectBooks({ heldForOrders: 20_000, unclaimed: 0 });
});
