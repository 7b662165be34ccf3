import { describe, expect, test } from "vitest";
import { shop } from "../../scripts/testing/shop.ts";

const bankDebit = (m) =>
  m.stripe.createPayment({ amount: 20_000, payment_method: "pm_usBankAccount_success" })
    .payment_intent;

describe("a succeeded payment that is refused for an order", () => {
  /** The platform has 10000 of its own, less Stripe's fee of 465 on the payment of 15000. */
  async function refused() {
    const m = await shop({ funds: 10_000 });
    await m.placeOrder();
    const charge = m.stripe.createPayment({
      amount: 15_000,
      payment_method: "pm_card_bypassPending",
    });
    const paymentIntentId = charge.payment_intent;
    for (let tries = 0; tries < 2; tries++) {
      const { error } = await m.ask("checkout", "customer", { paymentIntentId });
      expect(error).toMatchObject({ code: "payment_mismatch" });
    }
    await m.settle();
    const explain = () => m.asAdmin(`/v1/payments/${paymentIntentId}/explain`);
    return { ...m, charge: charge.id, paymentIntentId, explain };
  }

  async function expectClaimed(m, books) {
    expect(await m.incidents("unclaimed_payment")).toEqual([]);
    await m.expectBooks({ unclaimed: 0, ...books });
  }

  test("alerts staff once, and is not safe to withdraw", async () => {
    const m = await refused();
    expect(await m.order()).toMatchObject({ status: "awaiting_payment", payment: null });
    expect(await m.incidents("unclaimed_payment")).toMatchObject([{ amount: 15_000 }]);
    expect(m.alerts(m.paymentIntentId)).toHaveLength(1);
    expect(m.stripe.records.balance()).toEqual({ available: 24_535, pending: 0 });
    await m.expectBooks({ unclaimed: 15_000, safeToWithdraw: 9535 });
  });

  test("can be adopted by the order that it fits", async () => {
    const m = await refused();
    await m.placeOrder("right", { price: 15_000 });
    await m.take("checkout", "customer", { paymentIntentId: m.paymentIntentId }, "right");
    await m.release("right");

    expect(m.stripe.records.transfers).toMatchObject([
      { amount: 13_500, source_transaction: m.charge },
    ]);
    await expectClaimed(m, { revenue: 1500, safeToWithdraw: 11_035 });
  });

  test("costs the platform what a bank takes beyond it, until that is won back", async () => {
    const m = await refused();
    const { id } = m.stripe.openChargeback(m.charge, { amount: 16_000 });
    m.stripe.closeChargeback(id, "lost");
    await m.settle();
    await expectClaimed(m, { revenue: -1000 });

    m.stripe.closeChargeback(id, "won");
    await m.settle();
    await m.expectBooks({ unclaimed: 15_000, revenue: 0 });
  });

  test("can be adopted by a cart", async () => {
    const m = await refused();
    await m.placeOrder("logo", { price: 10_000 });
    await m.placeOrder("copy", { price: 5000, provider: "writer" });
    await m.checkOut(undefined, { paymentIntentId: m.paymentIntentId });
    await m.release("logo", "copy");

    expect([m.transfersTo("provider"), m.transfersTo("writer")]).toEqual([[9000], [4500]]);
    await expectClaimed(m, { revenue: 1500, safeToWithdraw: 11_035 });
  });

  test("can be refunded, and is unclaimed until all of it is", async () => {
    const m = await refused();
    await m.refundAtStripe(m.charge, 5000);
    await m.expectBooks({ unclaimed: 10_000, safeToWithdraw: 9535 });
    await m.refundAtStripe(m.charge);

    expect(m.refunds()).toEqual([5000, 10_000]);
    await expectClaimed(m, { revenue: 0, safeToWithdraw: 9535 });
  });

  test("can be explained as the platform's own money", async () => {
    const m = await refused();
    await m.explain();
    await m.expectRefusal(m.explain, 409, /^wrong_state: Nothing of this payment is unclaimed/);

    expect(m.refunds()).toEqual([]);
    await expectClaimed(m, { revenue: 0, safeToWithdraw: 24_535 });
  });
});

test("a second payment for a funded order is unclaimed", async () => {
  const m = await shop();
  await m.paidOrder();
  const paymentIntentId = m.stripe.createPayment({ amount: 20_000 }).payment_intent;
  const { error } = await m.ask("checkout", "customer", { paymentIntentId });
  expect(error).toMatchObject({ code: "payment_in_use" });
  await m.release("order");

  expect(m.stripe.records.transfers).toMatchObject([
    { amount: 18_000, source_transaction: m.chargeOf() },
  ]);
  await m.expectBooks({ unclaimed: 20_000, revenue: 2000 });
});

test("a succeeded payment is accepted for a provider who is not ready, and the transfer waits", async () => {
  const m = await shop();
  const account = await m.addPayee("newcomer", { ready: false });
  await m.placeOrder("order", { provider: "newcomer" });
  const checkoutSessionId = m.stripe.createSession({ amount: 20_000 }).id;
  const adopt = () => m.ask("checkout", "customer", { checkoutSessionId });
  await m.expectRefusal(adopt, 409, "payee_not_ready");

  m.stripe.paySession(checkoutSessionId);
  await adopt();
  await m.release("order");
  expect(await m.order()).toMatchObject({ status: "settling", waitingFor: { reason: "account" } });
  expect(m.transfersTo("newcomer")).toEqual([]);

  m.stripe.setAccountReady(account, true);
  await m.settle();
  expect(m.transfersTo("newcomer")).toEqual([18_000]);
  await m.expectBooks({ unclaimed: 0, revenue: 2000 });
});

test("a payment is held whatever its request was refused for, even if it has yet to arrive", async () => {
  const m = await shop();
  await m.placeOrder();
  const paymentIntentId = bankDebit(m);
  expect((await m.checkOut(["missing"], { paymentIntentId })).status).toBe(404);
  await m.coast({ days: 5 });
  expect(await m.incidents("unclaimed_payment")).toMatchObject([{ amount: 20_000 }]);
  await m.expectBooks({ unclaimed: 20_000 });
});

test("a bank debit that was refused for one order funds another when it arrives", async () => {
  const m = await shop();
  await m.placeOrder();
  const paymentIntentId = bankDebit(m);
  await m.checkOut(["missing"], { paymentIntentId });
  await m.take("checkout", "customer", { paymentIntentId });
  await m.coast({ days: 5 });
  expect(await m.order()).toMatchObject({ status: "funded" });
  await m.expectBooks({ heldForOrders: 20_000, unclaimed: 0 });
});

test("staff hear that an unclaimed payment's refund has failed, and can repay it another way", async () => {
  const m = await shop();
  await m.placeOrder();
  const { id, payment_intent: paymentIntentId } = m.stripe.createPayment({
    amount: 7000,
    payment_method: "pm_card_refundFail",
  });
  await m.ask("checkout", "customer", { paymentIntentId });
  await m.refundAtStripe(id);
  await m.coast({ days: 5 });
  expect(m.alerts("Its refund failed")).not.toEqual([]);

  await m.asAdmin(`/v1/payments/${paymentIntentId}/explain`);
  expect(await m.incidents("unclaimed_payment")).toEqual([]);
  await m.expectBooks({ unclaimed: 0 });
});
