import { expect, test } from "vitest";
import { DAY_MS } from "../core/time.ts";
import { failure, setUp } from "../fixture.ts";

async function withCharge(payment_method = "pm_card_visa", funds = 50_000) {
  const world = await setUp();
  if (funds) world.sim.topUp(funds);
  const { id, payment_intent } = world.sim.createPayment({ amount: 20_000, payment_method });
  return { ...world, charge: id, payment_intent };
}

test("partial refunds repeat up to the total, and Stripe keeps its fee", async () => {
  const { sim, stripe, charge, payment_intent } = await withCharge();
  await stripe.refunds.create({ charge, amount: 5000 });
  expect(await failure(stripe.refunds.create({ charge, amount: 15_001 }))).toMatchObject({
    param: "amount",
  });
  expect(await stripe.refunds.create({ payment_intent })).toMatchObject({
    amount: 15_000,
    status: "succeeded",
  });
  expect(await failure(stripe.refunds.create({ charge }))).toMatchObject({
    code: "charge_already_refunded",
  });
  expect(sim.records.balance()).toEqual({ available: 30_000, pending: 19_390 });
});

test("a card refund waits for available funds, and fails after 45 days without them", async () => {
  const { sim, stripe, advance, charge } = await withCharge("pm_card_visa", 0);
  const first = await stripe.refunds.create({ charge });
  expect(first).toMatchObject({
    status: "pending",
    pending_reason: "insufficient_funds",
    balance_transaction: null,
  });
  await advance(45 * DAY_MS);
  expect((await stripe.refunds.retrieve(first.id)).status).toBe("failed");
  await stripe.refunds.create({ charge });
  sim.topUp(610);
  expect((await stripe.refunds.list({ charge })).data).toMatchObject([
    { status: "succeeded" },
    { status: "failed" },
  ]);
  expect(sim.records.balance().available).toBe(0);
});

test("a refund that succeeded can fail, and its money comes back", async () => {
  const { sim, stripe, advance, charge, payment_intent } = await withCharge("pm_card_refundFail");
  expect((await stripe.refunds.create({ charge })).status).toBe("succeeded");
  await advance(DAY_MS);
  const intent = await stripe.paymentIntents.retrieve(payment_intent, {
    expand: [
      "latest_charge.refunds.data.balance_transaction",
      "latest_charge.refunds.data.failure_balance_transaction",
    ],
  });
  expect(intent.latest_charge).toMatchObject({
    amount_refunded: 0,
    refunds: {
      data: [
        {
          status: "failed",
          balance_transaction: { amount: -20_000 },
          failure_balance_transaction: { amount: 20_000 },
        },
      ],
    },
  });
  expect(await stripe.charges.retrieve(charge)).not.toHaveProperty("refunds");
  expect(sim.records.balance().available).toBe(50_000);
});

test("a pending refund ends by itself, or when it is told to", async () => {
  const { sim, stripe, advance, charge } = await withCharge("pm_card_pendingRefund");
  sim.makeNextRefundsPending(1);
  const held = await stripe.refunds.create({ charge, amount: 100 });
  expect(await stripe.refunds.create({ charge, amount: 200 })).toMatchObject({
    status: "pending",
    pending_reason: "processing",
  });
  await advance(DAY_MS);
  expect(sim.records.refunds).toMatchObject([{ status: "pending" }, { status: "succeeded" }]);
  sim.settleRefund(held.id);
  expect(sim.records.get("refunds", held.id).status).toBe("succeeded");
  expect(sim.records.balance().available).toBe(49_700);
});

test("a chargeback takes the amount and a fee, blocks refunds, and a late win returns only the amount", async () => {
  const { sim, stripe, charge, payment_intent } = await withCharge();
  const { id } = sim.openChargeback(charge);
  expect(sim.records.balance().available).toBe(28_500);
  expect(await failure(stripe.refunds.create({ charge }))).toMatchObject({
    code: "charge_disputed",
  });
  sim.closeChargeback(id, "lost");
  sim.closeChargeback(id, "won");
  expect(() => sim.closeChargeback(id, "won")).toThrow("already closed");
  expect((await stripe.disputes.list({ payment_intent })).data).toMatchObject([
    {
      status: "won",
      balance_transactions: [
        { amount: -20_000, fee: 1500 },
        { amount: 20_000, fee: 0 },
      ],
    },
  ]);
  expect(sim.records.balance().available).toBe(48_500);
});

test("an inquiry takes nothing and allows a refund, which fails if it is pending at escalation", async () => {
  const { sim, stripe, advance, charge } = await withCharge();
  const escalated = sim.openInquiry(charge, { amount: 5000 });
  const ignored = sim.openInquiry(charge);
  expect(sim.records.balance().available).toBe(50_000);
  sim.makeNextRefundsPending();
  await stripe.refunds.create({ charge });
  sim.escalateInquiry(escalated.id);
  expect(sim.records.refunds).toMatchObject([
    { failure_reason: "charge_for_pending_refund_disputed" },
  ]);
  sim.setChargebackStatus(escalated.id, "not_yet_invented");
  await advance(120 * DAY_MS);
  expect((await stripe.disputes.retrieve(ignored.id)).status).toBe("warning_closed");
  expect((await stripe.disputes.retrieve(escalated.id)).status).toBe("not_yet_invented");
  expect(sim.records.balance().available).toBe(50_000 + 19_390 - 6500);
});
