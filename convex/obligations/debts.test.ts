import { describe, expect, test } from "vitest";
import { marketplace, REVERSALS, TRANSFERS } from "../../scripts/testing/marketplace.ts";

/** A released order, whose transfer can be reversed at once. */
async function paidOut() {
  const m = await marketplace({ stripe: { behaviours: { reversalDrawsOnPending: true } } });
  await m.releasedOrder();
  return m;
}

/** The provider banked their 18000, and then the order was refunded. */
async function indebted() {
  const m = await marketplace();
  await m.releasedOrder();
  m.stripe.payOutAccount(m.providerAccount);
  await m.asAdmin("/v1/orders/order/refund", { requestId: "all" });
  return m;
}

/** The price that earns the provider 25000. */
const NEXT = { price: 27_778 };

describe("a reversal", () => {
  test("follows cumulative refunds, rounding once", async () => {
    const m = await paidOut();
    for (const [amount, reversals] of [
      [1, [1]],
      [1, [1, 1]],
      [9998, [1, 1, 8998]],
      [10_000, [1, 1, 8998, 9000]],
    ]) {
      m.stripe.refund({ charge: m.chargeOf(), amount });
      await m.settle();
      expect([m.transfersTo("provider"), m.reversals()]).toEqual([[18_000], reversals]);
    }
    expect(await m.earnings("provider")).toMatchObject({ paid: 0, debt: 0 });
    await m.expectBooks({ revenue: 0 });
  });

  test.each(["replyLost", "connectionDropped", "rateLimited"])(
    "that meets %s is made once",
    async (kind) => {
      const m = await paidOut();
      m.stripe.webhooks.setMode("drop");
      m.stripe.faults.inject({ kind, ...REVERSALS });
      await m.asAdmin("/v1/orders/order/refund", { requestId: "part", amount: 5000 });
      await m.advance({ minutes: 2 });
      expect(m.refunds()).toEqual([5000]);
      expect([m.transfersTo("provider"), m.reversals()]).toEqual([[18_000], [4500]]);
      await m.expectBooks();
    },
  );

  test("made in Stripe's Dashboard waits for a person, and is not collected again by a refund", async () => {
    const m = await paidOut();
    m.stripe.reverseTransfer(m.stripe.records.transfers[0].id);
    await m.advance({ hours: 2 });
    expect(await m.incidents("outside_reversal")).toMatchObject([{ amount: 18_000 }]);
    expect(m.transfersTo("provider")).toEqual([18_000]);

    m.stripe.refund({ charge: m.chargeOf(), amount: 10_000 });
    await m.settle();
    await m.repair("retry");
    expect([m.transfersTo("provider"), m.reversals()]).toEqual([[18_000, 9000], [18_000]]);
    await m.expectBooks();
  });

  test("made in the Dashboard with its webhook lost leaves no debt", async () => {
    const m = await paidOut();
    m.stripe.webhooks.setMode("drop");
    m.stripe.reverseTransfer(m.stripe.records.transfers[0].id);
    m.stripe.refund({ charge: m.chargeOf() });
    await m.advance({ hours: 9 });
    expect(await m.earnings("provider")).toMatchObject({ paid: 0, due: 0, debt: 0 });
    await m.expectBooks();
  });
});

describe("a debt", () => {
  test("is what a refused reversal becomes, and the next 250 pays 70", async () => {
    const m = await indebted();
    await m.advance({ hours: 3 });
    expect([m.refunds(), m.sent(REVERSALS).length]).toEqual([[20_000], 1]);
    expect(await m.earnings("provider")).toMatchObject({ paid: 18_000, debt: 18_000 });
    expect(await m.incidents("debt")).toMatchObject([
      { detail: expect.stringContaining("manual clawback may be needed") },
    ]);

    await m.releasedOrder("next", NEXT);
    expect(m.transfersTo("provider")).toEqual([18_000, 7000]);
    expect(await m.incidents("debt")).toEqual([]);
    await m.expectBooks();
  });

  test("takes all of a smaller transfer, without asking Stripe", async () => {
    const m = await indebted();
    expect(await m.releasedOrder("next", { price: 10_000 })).toMatchObject({ status: "released" });
    expect(m.sent(TRANSFERS)).toHaveLength(1);
    await m.expectBooks({ payeeDebts: 9000 });
  });

  test("is reserved by an unconfirmed transfer, so that nothing else collects it", async () => {
    const m = await indebted();
    m.stripe.faults.inject({ kind: "connectionDropped", ...TRANSFERS });
    await m.releasedOrder("unconfirmed", NEXT);
    await m.releasedOrder("next", NEXT);
    const [debt] = await m.list("/v1/debts");
    await m.expectRefusal(() => m.asAdmin(`/v1/debts/${debt.id}/write-off`), 409, "in flight");

    await m.advance({ minutes: 1 });
    expect(m.transfersTo("provider")).toEqual([18_000, 25_000, 7000]);
    await m.expectBooks();
  });

  test("is freed when that transfer is refused", async () => {
    const m = await indebted();
    m.stripe.faults.inject({ kind: "refusal", code: "transfers_not_allowed", ...TRANSFERS });
    await m.releasedOrder("refused", NEXT);
    await m.releasedOrder("next", NEXT);
    await m.advance({ hours: 2 });
    expect(m.transfersTo("provider")).toEqual([18_000, 7000, 25_000]);
    await m.expectBooks();
  });

  test("that was netted from an order is owed again if that order is refunded too", async () => {
    const m = await indebted();
    await m.releasedOrder("next", NEXT);
    await m.coast({ days: 2 });
    await m.asAdmin("/v1/orders/next/refund", { requestId: "all" });
    expect(m.stripe.records.transfers).toMatchObject([
      { amount_reversed: 0 },
      { amount_reversed: 7000 },
    ]);
    await m.expectBooks({ payeeDebts: 18_000 });
  });

  test("can be written off, by anyone but the debtor, and is then not collected", async () => {
    const m = await indebted();
    await m.addParty("provider", { role: "admin" });
    const [debt] = await m.list("/v1/debts");
    const writeOff = (body) => m.asAdmin(`/v1/debts/${debt.id}/write-off`, body);
    await m.expectRefusal(() => writeOff({ actor: "provider" }), 403, "own_money");
    await writeOff();

    await m.releasedOrder("next", NEXT);
    expect(m.transfersTo("provider")).toEqual([18_000, 25_000]);
    expect(await m.incidents("debt")).toEqual([]);
    await m.expectBooks({ writtenOff: 18_000 });
  });

  test("that was written off, and is then collected by hand, is not owed to the payee", async () => {
    const m = await indebted();
    const [debt] = await m.list("/v1/debts");
    await m.asAdmin(`/v1/debts/${debt.id}/write-off`);
    await m.releasedOrder("next", NEXT);
    await m.coast({ days: 3 });

    m.stripe.reverseTransfer(m.stripe.records.transfers[0].id, { amount: 18_000 });
    await m.advance({ hours: 2 });

    expect(await m.incidents("outside_reversal")).toEqual([]);
    await m.expectBooks({ writtenOff: 0, owedToPayees: 0 });
  });
});

test("a refused reversal of a netted transfer makes one debt of all that is owed back", async () => {
  const m = await marketplace();
  await m.releasedOrder("first", { price: 19_889 });
  m.stripe.payOutAccount(m.providerAccount);
  await m.asAdmin("/v1/orders/first/refund", { requestId: "all" });
  await m.releasedOrder();
  expect(m.transfersTo("provider")).toEqual([17_900, 100]);

  m.stripe.payOutAccount(m.providerAccount);
  await m.asAdmin("/v1/orders/order/refund", { requestId: "all" });

  expect(await m.list("/v1/debts")).toMatchObject([{ outstanding: 18_000 }]);
  expect(m.sent(REVERSALS)).toHaveLength(2);
  await m.expectBooks({ payeeDebts: 18_000 });
});

test("everyone's debts can be listed in one currency", async () => {
  const m = await indebted();
  expect(await m.list("/v1/debts?currency=usd")).toHaveLength(1);
  expect(await m.list("/v1/debts?currency=eur")).toEqual([]);
});
