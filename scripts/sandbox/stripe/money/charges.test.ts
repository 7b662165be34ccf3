import { expect, test } from "vitest";
import { DAY_MS } from "../core/time.ts";
import { failure, setUp } from "../fixture.ts";

const order = { amount: 20_000, currency: "usd" };

test("a card payment costs 2.9% + 30, and the rest is available two days later", async () => {
  const { stripe, advance } = await setUp();
  const intent = await stripe.paymentIntents.create({
    ...order,
    metadata: { 0: "zero", order: "o1" },
  });
  expect(intent).toMatchObject({
    status: "requires_payment_method",
    latest_charge: null,
    metadata: { 0: "zero", order: "o1" },
  });

  const paid = await stripe.paymentIntents.confirm(intent.id, {
    payment_method: "pm_card_visa",
    expand: ["latest_charge.balance_transaction"],
  });
  expect(paid).toMatchObject({
    status: "succeeded",
    latest_charge: { balance_transaction: { fee: 610, net: 19_390, status: "pending" } },
  });
  await advance(2 * DAY_MS - 1);
  expect(await stripe.balance.retrieve()).toMatchObject({
    available: [{ amount: 0 }],
    pending: [{ amount: 19_390 }],
  });
  await advance(1);
  expect(await stripe.balance.retrieve()).toMatchObject({
    available: [{ amount: 19_390 }],
    pending: [{ amount: 0 }],
  });
});

test("a declined card leaves a failed charge, and the intent can be paid again but then not cancelled", async () => {
  const { sim, stripe } = await setUp();
  const { id } = await stripe.paymentIntents.create(order);
  expect(
    await failure(stripe.paymentIntents.confirm(id, { payment_method: "pm_card_chargeDeclined" })),
  ).toMatchObject({
    type: "StripeCardError",
    code: "card_declined",
    payment_intent: { status: "requires_payment_method" },
  });
  await stripe.paymentIntents.update(id, { amount: 10_000 });
  sim.payIntent(id);
  expect((await stripe.charges.list({ payment_intent: id })).data).toMatchObject([
    { status: "succeeded", amount: 10_000 },
    { status: "failed", amount: 20_000 },
  ]);
  for (const call of [
    () => stripe.paymentIntents.cancel(id),
    () => stripe.paymentIntents.update(id, { amount: 500 }),
  ]) {
    expect(await failure(call())).toMatchObject({ code: "payment_intent_unexpected_state" });
  }
});

test.each([
  ["pm_usBankAccount_success", "succeeded", 19_390],
  ["pm_usBankAccount_insufficientFunds", "requires_payment_method", 0],
])("the bank debit %s is processing for days", async (payment_method, status, pending) => {
  const { sim, stripe, advance } = await setUp();
  const { id } = await stripe.paymentIntents.create({ ...order, payment_method, confirm: true });
  await advance(3 * DAY_MS);
  expect((await stripe.paymentIntents.retrieve(id)).status).toBe("processing");
  await advance(DAY_MS);
  expect((await stripe.paymentIntents.retrieve(id)).status).toBe(status);
  expect(sim.records.balance()).toEqual({ available: 0, pending });
});

test("a balance transaction can come after success, with charge.updated", async () => {
  const { sim, stripe, advance } = await setUp({ behaviours: { balanceTransactionLagMs: 5000 } });
  const { id } = sim.createPayment(order);
  expect((await stripe.charges.retrieve(id)).balance_transaction).toBeNull();
  await advance(5000);
  expect(
    (await stripe.events.list({ types: ["charge.succeeded", "charge.updated"] })).data,
  ).toMatchObject([
    {
      type: "charge.updated",
      data: { object: { balance_transaction: sim.records.balanceTransactions[0].id } },
    },
    { type: "charge.succeeded", data: { object: { balance_transaction: null } } },
  ]);
});

test("a destination charge moves no money until it is captured, and then makes its own transfer", async () => {
  const { sim, stripe, payee } = await setUp();
  const intent = await stripe.paymentIntents.create({
    ...order,
    confirm: true,
    payment_method: "pm_card_bypassPending",
    capture_method: "manual",
    transfer_data: { destination: payee, amount: 18_000 },
  });
  expect(intent.status).toBe("requires_capture");
  expect(sim.records.balanceTransactions).toEqual([]);
  await stripe.paymentIntents.capture(intent.id);
  expect(sim.records.accountBalance(payee).available).toBe(18_000);
  expect(sim.records.balance().available).toBe(1390);
});

test("only what was captured can fund a transfer, or be charged back", async () => {
  const { sim, stripe, payee } = await setUp();
  const { id, latest_charge: charge } = await stripe.paymentIntents.create({
    ...order,
    confirm: true,
    payment_method: "pm_card_visa",
    capture_method: "manual",
  });
  await stripe.paymentIntents.capture(id, { amount_to_capture: 6000 });
  const send = (amount) =>
    stripe.transfers.create({ ...order, amount, destination: payee, source_transaction: charge });
  expect(await failure(send(6001))).toMatchObject({ param: "amount" });
  await send(6000);
  expect(sim.openChargeback(charge).amount).toBe(6000);
});

test.each([
  [
    { payment_method_types: ["card"] },
    { code: "parameter_unknown", param: "payment_method_types" },
  ],
  [{ amount: 19.99 }, { code: "parameter_invalid_integer", param: "amount" }],
  [{ amount: undefined }, { code: "parameter_missing", param: "amount" }],
  [{ amount: 49 }, { code: "amount_too_small" }],
  [{ amount: 100_000_000 }, { code: "amount_too_large" }],
  [{ currency: "zzz" }, { param: "currency" }],
  [{ currency: "ugx", amount: 50_001 }, { param: "amount" }],
  [{ metadata: { note: "x".repeat(501) } }, { param: "metadata[note]" }],
  [{ return_url: "https://shop.example/paid" }, { param: "return_url" }],
  [{ payment_method: "pm_unheardOf" }, { code: "resource_missing" }],
  [
    { payment_method: "pm_usBankAccount_success", allowed_payment_method_types: ["card"] },
    { param: "payment_method" },
  ],
  [{ expand: ["amount"] }, { param: "expand" }],
  [{ expand: ["latest_charge.refunds.data.charge.balance_transaction"] }, { param: "expand" }],
])("bad parameters are refused by name, and create nothing (%#)", async (params, error) => {
  const { sim, stripe } = await setUp();
  expect(await failure(stripe.paymentIntents.create({ ...order, ...params }))).toMatchObject({
    statusCode: 400,
    ...error,
  });
  expect(sim.records.paymentIntents).toEqual([]);
});

test("pm_card_createDispute succeeds, and is charged back at once", async () => {
  const { stripe } = await setUp();
  const { id, status } = await stripe.paymentIntents.create({
    amount: 5000,
    currency: "usd",
    payment_method: "pm_card_createDispute",
    confirm: true,
  });
  expect(status).toBe("succeeded");
  expect((await stripe.disputes.list({ payment_intent: id })).data).toMatchObject([
    { amount: 5000, reason: "fraudulent", status: "needs_response" },
  ]);
});
