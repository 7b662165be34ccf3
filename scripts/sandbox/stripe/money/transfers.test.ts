import { expect, test } from "vitest";
import { DAY_MS } from "../core/time.ts";
import { failure, setUp } from "../fixture.ts";

async function withCharge(behaviours = {}) {
  const world = await setUp({ behaviours });
  const charge = world.sim.createPayment({ amount: 20_000 });
  const send = (amount, params = {}) =>
    world.stripe.transfers.create({
      amount,
      currency: "usd",
      destination: world.payee,
      source_transaction: charge.id,
      ...params,
    });
  return { ...world, charge, send };
}

test("only a sourced transfer can use pending funds, and it settles with its charge", async () => {
  const { sim, stripe, advance, payee, charge, send } = await withCharge();
  expect(await failure(send(1, { source_transaction: undefined }))).toMatchObject({
    code: "balance_insufficient",
  });
  expect((await send(18_000)).transfer_group).toBe(`group_${charge.payment_intent}`);
  expect(await failure(send(2001))).toMatchObject({ param: "amount" });
  expect(await failure(send(1, { transfer_group: "another" }))).toMatchObject({
    param: "transfer_group",
  });
  expect(sim.records.accountBalance(payee)).toEqual({ available: 0, pending: 18_000 });
  await advance(2 * DAY_MS);
  expect((await stripe.balance.retrieve({}, { stripeAccount: payee })).available).toMatchObject([
    { amount: 18_000 },
  ]);
  expect(sim.records.balance()).toEqual({ available: 1390, pending: 0 });
});

test("a settled source funds its whole amount, although the fee left less", async () => {
  const { sim, advance, send } = await withCharge();
  sim.topUp(100);
  sim.payOutPlatform();
  await advance(2 * DAY_MS);
  await send(20_000);
  expect(sim.records.balance().available).toBe(-610);
});

test("a transfer is in the currency that its source settled in", async () => {
  const { sim, send } = await withCharge();
  sim.convertCharges("eur", "usd", 1.1);
  const source_transaction = sim.createPayment({ amount: 10_000, currency: "eur" }).id;
  expect(await failure(send(100, { source_transaction, currency: "eur" }))).toMatchObject({
    param: "currency",
  });
  expect((await send(11_000, { source_transaction })).amount).toBe(11_000);
});

test.each([
  [
    "sourceCapAfterPartialRefund",
    "whole",
    ({ sim, charge }) => sim.refund({ charge: charge.id, amount: 5000 }),
  ],
  ["sourceCapAfterFullRefund", "whole", ({ sim, charge }) => sim.refund({ charge: charge.id })],
  [
    "reversalFreesSourceCap",
    true,
    async ({ sim, send }) => sim.reverseTransfer((await send(18_000)).id),
  ],
  ["disputedSource", "allow", ({ sim, charge }) => sim.openChargeback(charge.id)],
  ["paidOutSource", "goNegative", ({ sim }) => sim.payOutPlatform()],
])("%s decides whether a source can still be used", async (name, lenient, story) => {
  const world = await withCharge({ disputedSource: "refuse" });
  await world.advance(2 * DAY_MS);
  await story(world);
  expect(await failure(world.send(18_000))).toMatchObject({ statusCode: 400 });
  world.sim.behaviours[name] = lenient;
  await world.send(18_000);
  expect(world.sim.records.accountBalance(world.payee).available).toBe(18_000);
});

test("automatic payouts sweep the balance each day until they are turned off", async () => {
  const { sim, stripe, advance, send } = await withCharge();
  const interval = async () =>
    (await stripe.balanceSettings.retrieve()).payments.payouts.schedule.interval;
  expect(await interval()).toBe("manual");
  sim.setPayoutSchedule("daily");
  expect(await interval()).toBe("daily");
  await advance(3 * DAY_MS);
  expect(await failure(send(18_000))).toMatchObject({ code: "balance_insufficient" });
  sim.setPayoutSchedule("manual");
  sim.topUp(500);
  await advance(3 * DAY_MS);
  await stripe.payouts.create({ amount: 500, currency: "usd" });
  expect(sim.records.payouts).toMatchObject([
    { amount: 19_390, automatic: true },
    { amount: 500, automatic: false },
  ]);
});

test("a restricted payee is refused with the chosen code", async () => {
  const { sim, payee, send } = await withCharge();
  sim.setAccountReady(payee, false);
  expect(await failure(send(1))).toMatchObject({ code: "insufficient_capabilities_for_transfer" });
  sim.behaviours.restrictedPayeeCode = "transfers_not_allowed";
  expect(await failure(send(1))).toMatchObject({ code: "transfers_not_allowed" });
  expect(sim.records.transfers).toEqual([]);
});

test("reversals repeat up to the remainder, out of the payee's available balance", async () => {
  const { sim, stripe, advance, send } = await withCharge();
  const { id } = await send(18_000);
  expect(await failure(stripe.transfers.createReversal(id))).toMatchObject({
    code: "balance_insufficient",
  });
  sim.behaviours.reversalDrawsOnPending = true;
  await stripe.transfers.createReversal(id, { amount: 8000 });
  await advance(2 * DAY_MS);
  expect(await failure(stripe.transfers.createReversal(id, { amount: 10_001 }))).toMatchObject({
    param: "amount",
  });
  expect((await stripe.transfers.retrieve(id)).reversed).toBe(false);
  sim.behaviours.reversalTransactionSource = "reversal";
  const last = await stripe.transfers.createReversal(id);
  expect((await stripe.balanceTransactions.list({ type: "transfer_refund" })).data).toMatchObject([
    { source: last.id },
    { source: id },
  ]);
  expect(await stripe.transfers.retrieve(id)).toMatchObject({
    reversed: true,
    amount_reversed: 18_000,
  });
  expect((await stripe.transfers.listReversals(id)).data).toMatchObject([
    { amount: 10_000 },
    { amount: 8000 },
  ]);
  expect(sim.records.balance()).toEqual({ available: 19_390, pending: 0 });
});

test("with reserves, the platform covers an overdrawn payee and loses the money after 180 days", async () => {
  const { sim, stripe, advance, payee, send } = await withCharge({ reversalShortfallCode: null });
  await advance(2 * DAY_MS);
  const { id } = await send(18_000);
  sim.payOutAccount(payee);
  expect(await failure(stripe.transfers.createReversal(id))).toMatchObject({
    statusCode: 400,
    code: undefined,
  });
  sim.behaviours.connectedReserves = true;
  await stripe.transfers.createReversal(id);
  expect(sim.records.accountBalance(payee).available).toBe(-18_000);
  expect(await stripe.balance.retrieve()).toMatchObject({
    available: [{ amount: 1390 }],
    connect_reserved: [{ amount: 18_000 }],
  });
  await advance(180 * DAY_MS);
  expect(sim.records.accountBalance(payee).available).toBe(0);
  expect(sim.records.balance().available).toBe(1390);
});
