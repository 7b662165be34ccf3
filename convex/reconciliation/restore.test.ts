import { describe, expect, test } from "vitest";
import { marketplace, REFUNDS } from "../../scripts/testing/marketplace.ts";
import { explain, restore, resume } from "../../scripts/testing/restore.ts";

const note = "Sent after the backup was taken.";

const EARNINGS = {
  "an order": {
    payee: "provider",
    amount: 18_000,
    earn: (m) => m.deliveredOrder(),
    decide: (m) => m.approve(),
  },
  "a payout": {
    payee: "creator",
    amount: 6000,
    earn: (m) => m.recordSale(),
    decide: (m) => m.runPayouts(),
  },
};

describe.each(Object.keys(EARNINGS))("%s that was paid after the backup", (kind) => {
  const { payee, amount, earn, decide } = EARNINGS[kind];

  /** Takes the backup just before the first call of a function, or else before the decision. */
  async function paidAndRestored(before) {
    const m = await marketplace({ commissions: true });
    await earn(m);
    let backup = m.engine.snapshot();
    const when = () => void (backup = m.engine.snapshot());
    if (before) m.engine.intercept(before, "throwBefore", { when });
    await decide(m);
    m.engine.clearIntercepts();
    expect(m.transfersTo(payee)).toEqual([amount]);
    await restore(m, backup);
    return m;
  }

  async function expectPaidOnce(m) {
    expect(await m.earnings(payee)).toMatchObject({ held: 0, due: 0, paid: amount, debt: 0 });
    expect(m.transfersTo(payee)).toEqual([amount]);
    await m.expectBooks();
  }

  test.each([
    ["no movement", undefined],
    ["the movement but no attempt", "flows/sendMovement:startAttempt"],
  ])("is not paid again if the backup has %s", async (_, before) => {
    const m = await paidAndRestored(before);
    const { unmatched } = await m.reconcile();
    expect(unmatched).toMatchObject([{ kind: "forgotten_transfer", amount: -amount }]);
    await decide(m);
    await m.advance({ hours: 1 });
    expect((await m.earnings(payee)).unpaid).toMatchObject([{ waitingFor: { reason: "paused" } }]);

    await resume(m);
    expect((await m.earnings(payee)).unpaid).toMatchObject([{ waitingFor: { reason: "books" } }]);

    await explain(m, unmatched[0]);
    await m.settle();
    await expectPaidOnce(m);
  });

  test("is simply found if the backup has its attempt", async () => {
    const m = await paidAndRestored("flows/recordAnswer:success");

    expect(await m.reconcile()).toEqual({ difference: 0, unmatched: [] });
    await resume(m);

    await expectPaidOnce(m);
  });
});

test("pay that a forgotten payout takes is told apart from a debt, and from a new transfer", async () => {
  const m = await marketplace({ commissions: true });
  await m.deliveredOrder("order", { provider: "creator" });
  const { charge } = await m.recordSale();
  const backup = m.engine.snapshot();
  await m.runPayouts();
  await restore(m, backup);
  await explain(m, (await m.reconcile()).unmatched[0]);
  m.stripe.refund({ charge });
  await resume(m);

  expect(await m.incidents("paid_ahead")).toMatchObject([{ amount: 6000 }]);
  expect(await m.incidents("debt")).toEqual([]);
  const debit = { payee: "creator", brand: "brand", currency: "usd", amount: -1000, note };
  await m.api.put("/v1/adjustments/debit", { actor: "admin", ...debit });
  expect((await m.api.get("/v1/orders/order/preview?outcome=release")).provider).toBe(
    "$110.00 will be sent to you. $10.00 will be kept to repay your debt. $60.00 has already been sent to you, in an earlier transfer.",
  );
  await m.approve();
  await m.advance({ minutes: 1 });

  expect(m.resend.emails.map(({ text }) => text).join()).toContain(
    "$110.00 was sent to your Stripe account. $10.00 was kept to repay your debt. $60.00 had already been sent to you, in an earlier transfer.",
  );
  expect(await m.incidents("paid_ahead")).toEqual([]);
  expect(m.transfersTo("creator")).toEqual([6000, 11_000]);
  await m.expectBooks();
});

/** A commission whose forgotten transfer has been explained. Money is still paused. */
async function paidAhead() {
  const m = await marketplace({ commissions: true });
  await m.recordSale();
  const backup = m.engine.snapshot();
  await m.runPayouts();
  await restore(m, backup);
  await explain(m, (await m.reconcile()).unmatched[0]);
  return m;
}

test("what was paid ahead is not written off while that pay is to come", async () => {
  const m = await paidAhead();
  const [{ id }] = await m.list("/v1/debts");
  const writeOff = () => m.api.try.post(`/v1/debts/${id}/write-off`, { actor: "admin", note });

  expect((await writeOff()).error).toMatchObject({ cause: "unsettled_money" });
  await m.runPayouts();
  expect((await writeOff()).error).toMatchObject({ cause: "unsettled_money" });
  await resume(m);

  expect(m.transfersTo("creator")).toEqual([6000]);
  await m.expectBooks();
});

test("a forgotten reversal is not announced as money that is due again", async () => {
  const m = await marketplace();
  await m.deliveredOrder();
  const [{ id: charge }] = m.stripe.records.charges;
  await m.approve();
  await m.advance({ days: 3 });
  const backup = m.engine.snapshot();
  m.stripe.refund({ charge, amount: 5000 });
  await restore(m, backup);
  await m.reconcile();
  await resume(m);

  expect(m.resend.emails.map(({ text }) => text).join()).not.toContain("still due");
  expect([m.transfersTo("provider"), m.reversals()]).toEqual([[18_000], [4500]]);
  await m.expectBooks();
});

test("staff are told when a forgotten transfer is reversed after it was written off", async () => {
  const m = await paidAhead();
  await m.asAdmin(`/v1/commissions/${(await m.commission()).id}/void`);
  await m.asAdmin(`/v1/debts/${(await m.list("/v1/debts"))[0].id}/write-off`);
  await resume(m);

  await m.coast({ days: 3 });
  const [{ id }] = m.stripe.records.transfers;
  for (const amount of [4000, 1000]) {
    m.stripe.reverseTransfer(id, { amount });
    await m.settle();
  }

  expect(await m.incidents("unmatched_reversal")).toMatchObject([{ amount: 5000, count: 2 }]);
  expect([m.transfersTo("creator"), m.reversals()]).toEqual([[6000], [4000, 1000]]);
  await m.expectBooks();
});

test("a pause reconciles automatically, in case an admin lifts it without doing so", async () => {
  const m = await marketplace({ commissions: true });
  await m.recordSale();
  const backup = m.engine.snapshot();
  await m.advanceTo("07:00");
  m.setEnv({ HOLDBACK_PAUSED: "true" });
  await m.engine.restore(backup);
  await m.advance({ minutes: 30 });

  m.setEnv({ HOLDBACK_PAUSED: undefined });
  await m.engine.runCron("commissions");
  await m.advance({ minutes: 1 });

  expect(m.transfersTo("creator")).toEqual([6000]);
  expect((await m.commission()).waitingFor.reason).toBe("books");
});

test.each(["oldest", "newest"])(
  "a forgotten transfer that was also reversed leaves no debt, explained %s first",
  async (first) => {
    const m = await marketplace({ commissions: true });
    const { charge } = await m.recordSale();
    const backup = m.engine.snapshot();
    await m.runPayouts();
    m.stripe.refund({ charge });
    await restore(m, backup);

    const { unmatched } = await m.reconcile();
    expect(unmatched).toHaveLength(2);
    for (const mismatch of first === "oldest" ? unmatched : unmatched.reverse())
      await explain(m, mismatch);
    await resume(m);
    await m.recordSale("next");
    await m.runPayouts();

    expect(await m.earnings("creator")).toMatchObject({ held: 0, due: 0, paid: 6000, debt: 0 });
    expect([m.transfersTo("creator"), m.reversals()]).toEqual([[6000, 6000], [6000]]);
    await m.expectBooks();
  },
);

test("a refund and its clawback, both made after the backup, are not made again", async () => {
  const m = await marketplace({ commissions: true });
  await m.deliveredOrder("cancelled");
  const { charge } = await m.recordSale();
  await m.runPayouts();
  const backup = m.engine.snapshot();
  await m.api.post("/v1/orders/cancelled/cancel", { actor: "provider" });
  await m.settle();
  m.stripe.refund({ charge, amount: 15_000 });
  await restore(m, backup);

  await m.reconcile();
  await resume(m);

  expect((await m.order("cancelled")).status).toBe("refunded");
  expect(await m.earnings("creator")).toMatchObject({ due: 0, paid: 3000, debt: 0 });
  expect([m.refunds(), m.reversals()]).toEqual([[20_000, 15_000], [3000]]);
  await m.expectBooks();
});

test.each([
  [false, [4500]],
  [true, []],
])(
  "an admin's refund after the backup is remembered, platformBears %s",
  async (platformBears, reversals) => {
    const m = await marketplace({ commissions: true });
    await m.deliveredOrder();
    await m.approve();
    await m.coast({ days: 3 });
    const backup = m.engine.snapshot();
    const refund = (requestId, amount) =>
      m.api.post("/v1/orders/order/refund", {
        actor: "admin",
        requestId,
        amount,
        platformBears,
        note,
      });
    await refund("first", 5000);
    await restore(m, backup);
    await m.api.post("/v1/books/reconcile", { currency: "usd" });

    await refund("first", 5000);
    await resume(m);
    expect([m.refunds(), m.reversals()]).toEqual([[5000], reversals]);

    await refund("second", 1000);
    await m.settle();
    expect(m.refunds()).toEqual([5000, 1000]);
    await m.expectBooks();
  },
);

test("a refund ends if the backup has its first attempt, and Stripe made a later one", async () => {
  const m = await marketplace();
  await m.paidOrder();
  let backup;
  const stop = m.engine.observe(({ name }) => {
    if (name === "flows/sendMovement:startAttempt") backup ??= m.engine.snapshot();
  });
  m.stripe.faults.inject({ ...REFUNDS, kind: "refusal", code: "other" });
  await m.ask("cancel", "provider");
  await m.advance({ hours: 3 });
  stop();
  await restore(m, backup);
  await resume(m);

  expect((await m.order()).status).toBe("refunded");
  expect(await m.incidents("movement_unconfirmed")).toEqual([]);
  expect(m.refunds()).toEqual([20_000]);
  await m.expectBooks();
});
