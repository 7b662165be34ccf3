import { describe, expect, test } from "vitest";
import { centsIn, readCsv } from "../../scripts/testing/csv.ts";
import { marketplace, TRANSFERS } from "../../scripts/testing/marketplace.ts";
import { withSteps } from "../../scripts/testing/steps/index.ts";
import { testWorld } from "../../scripts/testing/testWorld.ts";

/** A world opens its books at its first instant. This puts what Stripe holds by now before that. */
async function openBooksLater({ advance, run }) {
  await advance({ minutes: 1 });
  await run(async (ctx) => {
    await ctx.db.patch((await ctx.db.query("settings").first())._id, { openedAt: Date.now() });
  });
}

test("a month with every kind of event reconciles to zero", async () => {
  const m = await marketplace({ commissions: true, funds: 200_000 });
  const { api, stripe } = m;
  const asAdmin = (path, body = {}) => api.post(path, { actor: "admin", ...body });

  await m.addBrand("usual");
  await m.addCreator("debtor");
  stripe.behaviours.balanceTransactionLagMs = 60_000;

  const orders = ["approved", "timed", "split", "ruled", "reversed", "lost", "bounced"];
  for (const id of orders) await m.deliveredOrder(id);
  await m.recordSale("month", { commissions: [{ brand: "usual" }] });
  const sales = {};
  for (const id of ["kept", "refunded", "won"]) sales[id] = (await m.recordSale(id)).charge;
  const bad = await m.recordSale("bad", { commissions: [{ payee: "debtor" }] });
  stripe.faults.inject({ kind: "replyLost", ...TRANSFERS });
  await m.approve("approved");
  await m.approve("reversed");
  await m.coast({ days: 3 });

  await m.dispute("split");
  await m.rule("split", { price: 5000 }, "split");
  await m.dispute("ruled");
  await m.rule("refund", {}, "ruled");
  stripe.refund({ charge: m.chargeOf("reversed") });
  stripe.refund({ charge: sales.refunded, amount: 10_000 });
  const failing = stripe.refund({ charge: m.chargeOf("bounced") });
  const won = stripe.openChargeback(sales.won);
  const lost = stripe.openChargeback(m.chargeOf("lost"));
  stripe.payOutAccount(m.accountOf("debtor"));
  stripe.refund({ charge: bad.charge });
  await m.advance({ days: 1 });

  stripe.webhooks.setMode("drop");
  stripe.failRefund(failing.id);
  stripe.closeChargeback(won.id, "won");
  stripe.closeChargeback(lost.id, "lost");
  stripe.refund({ charge: stripe.createPayment({ amount: 7000 }).id, amount: 2000 });
  stripe.payOutPlatform(50_000);
  await m.advance({ days: 1 });
  const [owed] = (await api.get("/v1/movements?status=needs_review")).data;
  await asAdmin(`/v1/movements/${owed.id}/record-outside-payment`, { note: "By bank transfer." });
  const [debt] = (await api.get("/v1/debts")).data;
  await asAdmin(`/v1/debts/${debt.id}/write-off`, { note: "They have left." });
  await m.paidOrder("unfinished");

  await m.coastTo("2027-02-01T00:00");
  const january = readCsv(await api.get("/v1/books/journal.csv?month=2027-01"));
  const { available, pending } = stripe.records.balance();
  expect(centsIn(january, "stripe_change")).toBe(available + pending);
  expect(m.alerts("The books differ")).toEqual([]);
  expect(await api.get("/v1/books/balances?currency=usd")).toMatchObject({
    heldForOrders: 20_000,
    heldCommissions: 6000,
    owedToPayees: 0,
    owedToCustomers: 0,
    payeeDebts: 0,
    inChargebacks: 0,
    writtenOff: 6000,
    revenue: 2000 + 2000 + 500 + 3 * 24_000 + 16_000,
    stripeFees: stripe.records.balanceTransactions.reduce((total, { fee }) => total + fee, 0),
    safeToWithdraw: available - 26_000,
  });

  await m.coastTo("2027-02-03T05:59");
  expect(m.transfersTo("creator")).toEqual([18_000]);
  await m.runPayouts();
  expect(m.transfersTo("creator")).toEqual([18_000, 6000]);
  expect(m.transfersTo("provider")).toEqual([18_000, 18_000, 4500, 18_000]);
  expect(m.reversals()).toEqual([18_000, 2000]);
  await m.expectBooks({ heldForOrders: 20_000 });
});

test("what Stripe held before the books opened is one opening balance", async () => {
  const world = withSteps(await testWorld());
  const { api, stripe, reconcile } = world;
  stripe.topUp(100_000);
  const earlier = stripe.createPayment({ amount: 30_000 });
  const destination = stripe.createAccount().id;
  stripe.webhooks.setMode("drop");
  stripe.createTransfer({ amount: 5000, destination });
  await openBooksLater(world);
  stripe.topUp(1000);

  expect(await reconcile()).toEqual({ difference: 0, unmatched: [] });
  expect((await api.get("/v1/books/postings")).data).toMatchObject([
    { kind: "opening", amount: 100_000 + 29_100 - 5000 },
    { kind: "top_up", amount: 1000 },
  ]);

  await api.put("/v1/parties/creator", { name: "Test creator", stripeAccountId: destination });
  await api.put("/v1/brands/brand", { name: "Test brand" });
  await api.put("/v1/sales/earlier", {
    paymentIntentId: earlier.payment_intent,
    commissions: [{ payee: "creator", brand: "brand", amount: 6000 }],
  });
  expect(await reconcile()).toEqual({ difference: 0, unmatched: [] });
  expect(await api.get("/v1/books/balances?currency=usd")).toMatchObject({
    atStripe: 125_100,
    revenue: 24_000,
  });
});

test("reconciliation pages through a long statement, and later reads only what is new", async () => {
  const m = await marketplace({ commissions: true });
  for (let count = 0; count < 250; count++) m.stripe.topUp(100);
  await m.advance({ hours: 2 });
  const listings = async () => {
    const before = m.stripe.calls.length;
    await m.expectBooks();
    return m.stripe.calls.length - before;
  };

  const first = await listings();

  expect(await listings()).toBe(first - 2);
});

test("a payment that Stripe has yet to list, or whose refund we never heard of, is no mismatch", async () => {
  const m = await marketplace({
    commissions: true,
    stripe: { behaviours: { balanceTransactionLagMs: 600_000, eventListLagMs: 86_400_000 } },
  });
  const { charge } = await m.recordSale();
  await m.advance({ minutes: 1 });
  expect(await m.reconcile()).toEqual({ difference: 0, unmatched: [] });

  await m.advance({ minutes: 10 });
  m.stripe.webhooks.setMode("drop");
  m.stripe.refund({ charge, amount: 15_000 });
  await m.reconcile();
  await m.settle();

  expect((await m.commission()).remaining).toBe(3000);
  expect((await m.api.get("/v1/books/balances?currency=usd")).revenue).toBe(12_000);
  await m.expectBooks({ heldCommissions: 3000 });
});

describe("safe to withdraw", () => {
  const safe = async (m) => (await m.api.get("/v1/books/balances?currency=usd")).safeToWithdraw;

  test("leaves out a fee that has not settled", async () => {
    const m = await marketplace({ commissions: true, funds: 0 });
    await m.releasedOrder();
    expect([await safe(m), m.stripe.records.balance().available]).toEqual([0, 0]);

    await m.coast({ days: 2 });
    expect([await safe(m), m.stripe.records.balance().available]).toEqual([1390, 1390]);
  });

  test("can all be withdrawn, and everyone is still paid", async () => {
    const m = await marketplace({ commissions: true, funds: 10_000 });
    await m.addBrand("brand", { holdDays: 2 });
    await m.deliveredOrder();
    await m.recordSale();
    await m.coast({ days: 2 });

    m.stripe.payOutPlatform(await safe(m));
    await m.api.post("/v1/orders/order/cancel", { actor: "provider" });
    await m.runPayouts();

    expect([m.refunds(), m.transfersTo("creator")]).toEqual([[20_000], [6000]]);
    expect(m.stripe.records.balance()).toEqual({ available: 0, pending: 0 });
  });
});

test("balances are right before their changes are folded, and after", async () => {
  const m = await marketplace({ commissions: true });
  const balances = () => m.api.get("/v1/books/balances?currency=usd");
  const fault = m.engine.intercept("ledger/totals:fold", "throwAfter", { times: Infinity });
  for (const id of ["first", "second"]) await m.recordSale(id);
  expect(await balances()).toMatchObject({ heldCommissions: 12_000, revenue: 48_000 });
  expect(fault.hits).toBeGreaterThan(0);

  fault.remove();
  await m.recordSale("third");

  expect(await balances()).toMatchObject({ heldCommissions: 18_000, revenue: 72_000 });
  await m.expectBooks({ heldCommissions: 18_000 });
});

describe("money that Stripe sets aside", () => {
  const books = (m) => m.api.get("/v1/books/balances?currency=usd");

  test("for a payee's negative balance is a reserve, and a loss once it is collected", async () => {
    const m = await marketplace({
      commissions: true,
      stripe: { behaviours: { connectedReserves: true } },
    });
    const { charge } = await m.recordSale();
    await m.runPayouts();
    m.stripe.payOutAccount(m.accountOf("creator"));
    m.stripe.refund({ charge });
    await m.expectBooks();
    expect(await books(m)).toMatchObject({ inReserve: 6000, losses: 0, untracked: 0 });
    expect(await m.incidents("funds_reserved")).toMatchObject([{ amount: 6000 }]);

    m.stripe.collectNegativeBalance(m.accountOf("creator"));

    await m.expectBooks();
    expect(await books(m)).toMatchObject({ inReserve: 0, losses: 6000, untracked: 0 });
    expect(await m.incidents("funds_reserved")).toEqual([]);
    expect(await m.incidents("negative_balance_collected")).toMatchObject([{ amount: 6000 }]);
  });

  test("against risk is a reserve until it is released", async () => {
    const m = await marketplace({ commissions: true });
    m.stripe.reserveFunds(250_000);
    await m.expectBooks();
    expect(await books(m)).toMatchObject({ inReserve: 250_000, safeToWithdraw: 750_000 });
    await m.advance({ seconds: 5 });
    expect(m.alerts("Stripe holds $2,500.00")).toHaveLength(1);

    m.stripe.reserveFunds(-250_000);

    await m.expectBooks();
    expect(await m.incidents("funds_reserved")).toEqual([]);
  });
});

test("the refund and dispute balance is not reconciled, even when it pays a refund of ours", async () => {
  const m = await marketplace({ commissions: true, funds: 0 });
  m.stripe.topUp(50_000, "usd", "refund_and_dispute_prefunding");
  await m.expectBooks();

  await m.paidOrder();
  await m.api.post("/v1/orders/order/cancel", { actor: "provider" });
  await m.advance({ hours: 2 });

  await m.expectBooks();
  expect(await m.api.get("/v1/books/balances?currency=usd")).toMatchObject({ owedToCustomers: 0 });
  expect(m.stripe.records.refunds).toMatchObject([{ amount: 20_000, status: "succeeded" }]);
  expect(m.stripe.records.balance()).toEqual({ available: 0, pending: 19_390 });
});

describe("a reconciliation that a restore overtakes starts again", () => {
  const BALANCE = { method: "GET", path: "/v1/balance", when: "before" };

  test.each(["before it began", "while it ran"])("with a backup from %s", async (when) => {
    const m = await marketplace({ commissions: true });
    await m.api.put("/v1/settings", { currencies: ["usd", "eur"] });
    await m.recordSale();
    m.stripe.topUp(7000, "eur");
    m.stripe.topUp(5000);

    for (const currency of ["eur", "usd"]) {
      let backup = m.engine.snapshot();
      const listing = m.stripe.faults.gate({ path: "/v1/balance_transactions", when: "after" });
      const reading = m.stripe.faults.gate(BALANCE);
      const result = m.reconcile(currency);
      await listing.reached;
      if (when === "while it ran") backup = m.engine.snapshot();
      listing.release();
      await reading.reached;
      await m.engine.restore(backup);
      reading.release();

      expect(await result).toEqual({ difference: 0, unmatched: [] });
      await m.expectBooks({ currency, heldCommissions: currency === "usd" ? 6000 : 0 });
    }
    const { data } = await m.api.get("/v1/books/postings?limit=100");
    expect(data.filter(({ kind }) => kind === "opening")).toEqual([]);
    expect(m.alerts("The books differ")).toEqual([]);
  });
});

test("two first reconciliations at once both answer, and post one opening balance", async () => {
  const world = withSteps(await testWorld());
  const { api, stripe, reconcile } = world;
  stripe.topUp(100_000);
  await openBooksLater(world);

  const results = await Promise.all([reconcile(), reconcile()]);

  expect(results).toEqual([0, 1].map(() => ({ difference: 0, unmatched: [] })));
  expect((await api.get("/v1/books/postings")).data).toMatchObject([{ amount: 100_000 }]);
});
