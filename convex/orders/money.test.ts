import { describe, expect, test } from "vitest";
import { shop } from "../../scripts/testing/shop.ts";
import { formatMoney } from "../lib/money";

// What each side is told, on their page and by email, beside what Stripe holds.

const total = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0);

async function telling(options) {
  const m = await shop(options);
  const pageOf = (party, id = "order") => m.as(party).query("orders/queries:get", { id });

  /** Every amount that the summary and its sentences call moved is what Stripe holds. */
  async function expectTruth(id = "order") {
    const { money, payment } = await m.order(id);
    const transfers = m.stripe.records.transfers.filter(
      ({ source_transaction }) => source_transaction === payment.chargeId,
    );
    const refunds = m.stripe.records.refunds.filter(
      ({ charge, status }) => charge === payment.chargeId && status === "succeeded",
    );
    const held = {
      transferred: total(transfers.map(({ amount }) => amount)),
      reversed: total(transfers.map(({ amount_reversed }) => amount_reversed)),
      refunded: total(refunds.map(({ amount }) => amount)),
    };
    expect(money).toMatchObject(held);

    const [customer, provider] = [
      (await pageOf("customer", id)).summary,
      (await pageOf("provider", id)).summary,
    ];
    const said = (words, text) => new RegExp(`(\\S+) ${words}`).exec(text)?.[1];
    const some = (amount) => (amount > 0 ? formatMoney(amount, "usd") : undefined);
    expect(said("has gone back", customer.detail)).toBe(some(held.refunded));
    expect(said("was sent", provider.detail)).toBe(some(held.transferred));
    expect(said("was taken back", provider.detail)).toBe(some(held.reversed));
    return { money, customer, provider };
  }

  /** Leaves the provider owing this much, and with no unread email. */
  async function owing(amount) {
    await m.releasedOrder("earlier", { price: (amount * 10) / 9 });
    await m.coast({ days: 3 });
    m.stripe.payOutAccount(m.providerAccount);
    await m.refundOrder({}, "earlier");
    await m.advance({ seconds: 10 });
    return m.newEmails("provider").at(-1);
  }

  /** Waits for the email lane, which sends two a second. */
  async function emails(party) {
    await m.advance({ seconds: 10 });
    return m.newEmails(party);
  }
  return { ...m, pageOf, expectTruth, owing, emails };
}

describe("a provider in debt", () => {
  test("is told why, and then what was sent and what was kept, as the preview said", async () => {
    const m = await telling();
    expect(await m.owing(4500)).toMatch(
      /refunded \$50.00.*\$45.00 could not be taken back, so it was added to your debt/,
    );
    await m.disputedOrder();
    expect(await m.api.get("/v1/orders/order/dispute/preview?outcome=release")).toMatchObject({
      transferred: 13_500,
      keptForDebt: 4500,
    });
    await m.rule("release");

    const words = "$135.00 was sent to your Stripe account. $45.00 was kept to repay your debt.";
    const { money, provider } = await m.expectTruth();
    expect([money.keptForDebt, provider.detail]).toEqual([4500, words]);
    expect((await m.emails("provider")).at(-1)).toContain(words);
    expect(m.alerts("Ruled by")).toEqual([
      expect.stringMatching(/\$135.00 will be sent.*\$45.00 will be kept/),
    ]);
    await m.expectBooks();
  });

  test("is not told of a transfer when all of it was kept", async () => {
    const m = await telling();
    await m.owing(18_000);
    await m.releasedOrder();
    expect((await m.expectTruth()).provider).toEqual({
      label: "Kept for debt",
      headline: "Your pay went to repay your debt",
      detail: "$180.00 was kept to repay your debt.",
    });
    const email = (await m.emails("provider")).at(-1);
    expect(email).toContain("$180.00 was kept");
    expect(email).not.toMatch(/sent|been paid/);
  });
});

describe("a refund that is pending", () => {
  async function pending() {
    const m = await telling();
    await m.paidOrder();
    m.stripe.makeNextRefundsPending();
    await m.take("cancel", "provider");
    const { money, customer } = await m.expectTruth();
    expect(money).toMatchObject({ refunded: 0, refundPending: 20_000 });
    expect(customer).toMatchObject({ label: "Refund pending", headline: "Your refund is pending" });
    expect((await m.emails("customer")).join()).not.toMatch(/is refunded|gone back/);
    return { ...m, refund: m.stripe.records.refunds[0].id };
  }

  test("is announced when it succeeds, and corrected if it then fails", async () => {
    const m = await pending();
    m.stripe.settleRefund(m.refund);
    expect(await m.emails("customer")).toEqual([expect.stringContaining("$200.00 is refunded")]);
    expect((await m.expectTruth()).customer.headline).toBe("This order was refunded");

    m.stripe.failRefund(m.refund);
    expect(await m.emails("customer")).toEqual([
      expect.stringMatching(/\$200.00 failed.*still owed/),
    ]);
    expect((await m.expectTruth()).customer.headline).toBe("Your refund failed");
    expect((await m.emails("provider")).at(-1)).toContain("to the customer failed");
    await m.expectBooks({ owedToCustomers: 20_000 });
  });

  test("can fail, and be repaid another way", async () => {
    const m = await pending();
    m.stripe.failRefund(m.refund);
    expect(await m.emails("customer")).toEqual([expect.stringContaining("Your refund failed")]);
    await m.repair("record-outside-payment", { kind: "refund" });
    expect(await m.emails("customer")).toEqual([
      expect.stringContaining("repaid you $200.00 outside Stripe"),
    ]);
    expect((await m.expectTruth()).money).toMatchObject({
      refundPending: 0,
      refundedOutside: 20_000,
    });
    await m.expectBooks();
  });
});

describe("a released order", () => {
  test("that is refunded in full says so, and its provider is told the cause", async () => {
    const m = await telling();
    await m.releasedOrder();
    await m.emails("provider");
    await m.refundOrder();
    expect(await m.expectTruth()).toMatchObject({
      customer: { label: "Refunded", headline: "This order was refunded" },
      provider: { label: "Refunded", headline: "Your pay was taken back" },
    });
    expect(await m.emails("provider")).toEqual([
      expect.stringMatching(/refund.*\$200.00.*\$180.00 was taken back/),
    ]);
  });

  test("that is charged back tells its provider at each turn", async () => {
    const m = await telling();
    await m.releasedOrder();
    await m.emails("provider");
    const { id } = m.stripe.openChargeback(m.chargeOf());
    expect(await m.emails("provider")).toEqual([
      expect.stringContaining("your pay may be taken back"),
    ]);
    m.stripe.closeChargeback(id, "lost");
    expect(await m.emails("provider")).toEqual([
      expect.stringMatching(/bank took \$200.00 back.*\$180.00 was taken back/),
    ]);
    expect((await m.expectTruth()).provider.label).toBe("Charged back");

    m.stripe.closeChargeback(id, "won");
    expect((await m.emails("provider")).join()).toMatch(
      /has cleared.*You have been paid.*\n\$180.00 was sent.*in all: \$360.00 sent/s,
    );
    expect((await m.order()).summary.label).toBeNull();
    expect([m.transfersTo("provider"), m.reversals()]).toEqual([[18_000, 18_000], [18_000]]);
  });

  test("whose transfer is held up says so once, to its provider alone", async () => {
    const m = await telling();
    await m.deliveredOrder();
    await m.asAdmin("/v1/parties/provider/pause", { paused: true });
    await m.emails("provider");
    await m.approve();
    await m.advance({ hours: 3 });
    expect(await m.emails("provider")).toEqual([
      expect.stringContaining("has paused payments to you"),
    ]);
    expect((await m.expectTruth()).provider).toMatchObject({
      headline: "Your pay is waiting",
      detail: "$180.00 is still due to you.",
    });
    expect(await m.pageOf("customer")).toMatchObject({
      waitingFor: null,
      summary: { label: "Released" },
    });
    expect(m.transfersTo("provider")).toEqual([]);
  });
});

describe("a refund that waits for a chargeback", () => {
  async function waiting(amount) {
    const m = await telling();
    await m.paidOrder();
    const { id } = m.stripe.openChargeback(m.chargeOf(), { amount });
    await m.settle();
    await m.take("cancel", "provider");
    expect((await m.emails("customer")).at(-1)).toContain("Your bank is reviewing");
    expect((await m.expectTruth()).customer.headline).toBe("Your refund is held up");
    m.stripe.closeChargeback(id, "lost");
    return m;
  }

  test("is called off, to its customer too, if the bank gives them all of it", async () => {
    const m = await waiting(20_000);
    expect(await m.emails("customer")).toEqual([
      expect.stringMatching(/took \$200.00 back.*No refund is outstanding/),
    ]);
    expect(m.refunds()).toEqual([]);
  });

  test("is told at each turn, if Stripe then refuses the rest for good", async () => {
    const m = await waiting(5000);
    await m.advance({ days: 2 });
    expect(await m.emails("customer")).toEqual([
      expect.stringContaining("A refund of $150.00 is pending"),
      expect.stringContaining("will be tried again"),
      expect.stringContaining("Staff have been told"),
    ]);
    expect(m.refunds()).toEqual([]);
  });
});

test("a late win that cancels its own debt is not called a payment less debt", async () => {
  const m = await telling();
  await m.releasedOrder();
  await m.coast({ days: 3 });
  m.stripe.payOutAccount(m.providerAccount);
  const { id } = m.stripe.openChargeback(m.chargeOf());
  for (const outcome of ["lost", "won"]) {
    m.stripe.closeChargeback(id, outcome);
    await m.settle();
  }
  expect((await m.expectTruth()).provider).toEqual({
    label: null,
    headline: "You have been paid",
    detail:
      "$180.00 was sent to your Stripe account. $180.00 that had been added to your debt was taken off it again.",
  });
});

describe("a bank debit", () => {
  async function debiting(method) {
    const m = await telling();
    await m.placeOrder();
    m.stripe.payIntent((await m.ask("checkout", "customer")).body.paymentIntentId, method);
    await m.settle();
    return m;
  }

  test("that fails is told to the customer, who can pay again", async () => {
    const m = await debiting("pm_usBankAccount_insufficientFunds");
    await m.coast({ days: 5 });
    expect(await m.emails("customer")).toEqual([
      expect.stringContaining("Your bank payment failed"),
    ]);
    expect(await m.pageOf("customer")).toMatchObject({ payment: { debitFailed: true } });
    expect(await m.pay()).toMatchObject({ status: "funded", payment: { debitFailed: false } });
  });

  test("for a tip that fails is told too", async () => {
    const m = await telling();
    await m.releasedOrder();
    const tip = await m.api.put("/v1/orders/order/tips/tip", { actor: "customer", amount: 1500 });
    m.stripe.payIntent(tip.paymentIntentId, "pm_usBankAccount_insufficientFunds");
    await m.coast({ days: 5 });
    expect((await m.emails("customer")).at(-1)).toContain("for your tip failed");
    expect(m.transfersTo("provider")).toEqual([18_000]);
  });

  test("that is on its way when the order is cancelled is not called unpaid", async () => {
    const m = await debiting("pm_usBankAccount_success");
    await m.take("cancel", "customer");
    expect((await m.pageOf("customer")).summary.detail).toContain("already on its way");
    expect(await m.emails("customer")).toEqual([expect.stringContaining("already on its way")]);
    await m.coast({ days: 5 });
    expect((await m.emails("customer")).at(-1)).toContain("$200.00 is refunded");
    expect(m.refunds()).toEqual([20_000]);
  });
});

test("asking to pay for an order whose webhook was lost finds that it is paid", async () => {
  const m = await telling();
  m.stripe.webhooks.setMode("drop");
  expect(await m.paidOrder()).toMatchObject({ status: "awaiting_payment" });
  expect(await m.take("checkout", "customer")).toMatchObject({ status: "funded" });
  await m.expectBooks({ heldForOrders: 20_000 });
});

test("a signed-in customer learns nothing of the provider's fees, pay or standing", async () => {
  const m = await telling();
  await m.owing(4500);
  await m.releasedOrder();
  m.stripe.payIntent(
    (await m.api.put("/v1/orders/order/tips/tip", { actor: "customer", amount: 777 }))
      .paymentIntentId,
  );
  await m.deliveredOrder("held");
  m.stripe.rejectAccount(m.providerAccount);
  await m.placeOrder("unpaid");

  const customer = m.as("customer");
  const seen = JSON.stringify([
    await customer.query("orders/queries:list", { customer: "customer" }),
    await customer.query("orders/queries:history", { id: "order" }),
    await customer.query("orders/preview:ofSettlement", { id: "held", outcome: "release" }),
    await customer.mutation("commands/orderSteps:approve", { id: "held" }),
    await customer.action("commands/checkout:start", { id: "unpaid" }).catch(({ data }) => data),
  ]);
  expect(seen).toContain("cannot be paid for yet");
  expect(seen).not.toMatch(/\b(18000|13500|4500|2000)\b|\$180|debt|reject|Stripe account/i);
  expect((await m.ask("checkout", "customer", {}, "unpaid")).error.message).toContain(
    "Stripe account",
  );
  expect(await m.order()).toMatchObject({
    pricing: { providerFee: 2000 },
    money: { keptForDebt: 4500 },
  });
});
