import { describe, expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

const books = (m) => m.api.get("/v1/books/balances?currency=usd");
const safe = async (m) => (await books(m)).safeToWithdraw;
const cancel = (m, id) => m.take("cancel", "provider", {}, id);
const setPaused = (m, payee, paused) =>
  m.api.post(`/v1/parties/${payee}/pause`, { actor: "admin", paused, note: "A review." });
const commissionOf = (m, amount) => m.recordSale("sale", { amount, commissions: [{ amount }] });

/** The available balance is $500, all of it the order "held"'s, and `own` more. */
async function holding(own = 0) {
  const m = await marketplace({ commissions: true, funds: 1480 + own });
  await m.deliveredOrder("held", { price: 50_000 });
  await m.coast({ days: 2 });
  expect(m.stripe.records.balance()).toEqual({ available: 50_000 + own, pending: 0 });
  return m;
}

describe("a held order's money pays no commission", () => {
  const PENDING = {
    released: (m) => m.approve("big"),
    "released to a paused provider": async (m) => {
      await setPaused(m, "provider", true);
      await m.approve("big");
    },
    "still held": () => undefined,
  };

  test.each(Object.keys(PENDING))("while a pending order is %s", async (state) => {
    const m = await holding();
    await m.deliveredOrder("big", { price: 900_000 });
    await PENDING[state](m);
    await commissionOf(m, 30_000);

    await m.runPayouts();

    expect(await m.commission()).toMatchObject({
      status: "blocked",
      waitingFor: { reason: "funds" },
    });
    expect(await safe(m)).toBe(0);
    await cancel(m, "held");
    expect(m.stripe.records.refunds).toMatchObject([{ amount: 50_000, status: "succeeded" }]);
    expect(m.transfersTo("creator")).toEqual([]);
  });

  test.each(["refunded", "charged back"])("after a pending order is %s", async (how) => {
    const m = await holding(101_500);
    await m.deliveredOrder("big", { price: 100_000 });
    if (how === "refunded") await cancel(m, "big");
    else m.stripe.closeChargeback(m.stripe.openChargeback(m.chargeOf("big")).id, "lost");
    await commissionOf(m, 30_000);

    await m.runPayouts();

    expect(m.transfersTo("creator")).toEqual([]);
    await cancel(m, "held");
    expect(m.stripe.records.refunds.at(-1)).toMatchObject({ amount: 50_000, status: "succeeded" });
    await m.coast({ days: 2 });
    expect(m.transfersTo("creator")).toEqual([30_000]);
    await m.expectBooks();
  });
});

test("pending money that is held, or promised to a transfer, needs room only for its fee", async () => {
  const m = await marketplace({ commissions: true, funds: 10_000 });
  await m.advanceTo("15:30");
  await m.deliveredOrder("held");
  await m.deliveredOrder("released");
  await setPaused(m, "provider", true);
  expect(await safe(m)).toBe(10_000 - 2 * 610);

  await m.approve("released");
  expect(await safe(m)).toBe(10_000);
  await m.coast({ hours: 47 });
  expect(await safe(m)).toBe(10_000);

  await m.advance({ hours: 1 });
  expect(await safe(m)).toBe(10_000 + 2000 - 2 * 610);
  m.stripe.payOutPlatform(await safe(m));
  expect(m.stripe.records.balance()).toEqual({ available: 20_000 + 18_000, pending: 0 });
});

test("a refund that a pause holds back is not safe to withdraw", async () => {
  const m = await marketplace({ commissions: true, funds: 10_000 });
  await m.deliveredOrder();
  await m.api.post("/v1/pause", { actor: "admin", paused: true, note: "." });
  await cancel(m, "order");

  expect(await books(m)).toMatchObject({ owedToCustomers: 20_000, safeToWithdraw: 0 });
});

describe("a transfer that lacks funds says why, to its payee and to staff", () => {
  async function expectCause(m, cause) {
    expect((await m.commission()).waitingFor).toMatchObject({ reason: "funds", message: cause });
    expect(await m.incidents("short_of_funds")).toMatchObject([{ detail: cause }]);
    expect(m.transfersTo("creator")).toEqual([]);
  }

  test("as the cause changes", async () => {
    const m = await marketplace({ commissions: true, funds: 0 });
    await m.recordSale();
    await m.runPayouts();
    await expectCause(m, expect.stringContaining("still pending at Stripe"));

    await setPaused(m, "creator", true);
    await m.paidOrder();
    await m.coast({ days: 2 });
    m.stripe.payOutPlatform(m.stripe.records.balance().available - 20_000);
    await setPaused(m, "creator", false);
    await m.advance({ hours: 1 });
    await expectCause(m, expect.stringContaining("is held for orders"));

    m.stripe.payOutPlatform();
    await m.advance({ hours: 1 });
    await expectCause(m, expect.stringContaining("balance is short"));
  });

  async function paidByBankDebit(commission) {
    const m = await marketplace({
      commissions: true,
      funds: 5000,
      stripe: { behaviours: { bankDebitSourceType: "bank_account" } },
    });
    const payment_method = "pm_usBankAccount_success";
    const charge = m.stripe.createPayment({ amount: 10_000, payment_method });
    await m.coast({ days: 6 });
    await m.api.put("/v1/sales/sale", {
      paymentIntentId: charge.payment_intent,
      commissions: [{ payee: "creator", brand: "brand", amount: commission }],
    });
    await m.runPayouts();
    return m;
  }

  test("unless another source type has the money, and then it is paid", async () => {
    const m = await paidByBankDebit(6000);

    expect(m.stripe.records.transfers).toMatchObject([
      { amount: 6000, source_type: "bank_account" },
    ]);
    await m.expectBooks();
  });

  test("when no one source type has enough", async () => {
    const m = await paidByBankDebit(10_000);
    await expectCause(m, expect.stringContaining("split"));

    m.stripe.topUp(5000);
    await m.advance({ hours: 1 });
    expect(m.stripe.records.transfers).toMatchObject([{ amount: 10_000, source_type: "card" }]);
  });
});

test("a run that was scheduled before an upgrade does not spend the budget that it carries", async () => {
  const m = await marketplace({ commissions: true, funds: 0 });
  await m.recordSale();
  await m.runPayouts();

  const stale = m.engine.call("flows/fundTransfers:share", { budgets: { usd: 1_000_000 } });
  await expect(stale).rejects.toThrow("Validator error");
  await m.settle();

  expect(m.stripe.calls.filter(({ method }) => method === "POST")).toEqual([]);
});
