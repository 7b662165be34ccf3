import { expect, test } from "vitest";
import { shop } from "../../scripts/testing/shop.ts";

function tipping(m) {
  const tip = (amount, id = "thanks", actor = "customer") =>
    m.api.try.put(`/v1/orders/order/tips/${id}`, { actor, amount });
  return {
    ...m,
    tip,
    cancelTip: () => m.ask("tips/thanks/cancel", "customer"),
    async payTip(amount, id) {
      const charge = m.stripe.payIntent((await tip(amount, id)).body.paymentIntentId).id;
      await m.settle();
      return charge;
    },
  };
}

async function released() {
  const m = tipping(await shop());
  await m.releasedOrder();
  return m;
}

test("a tip is its own payment, and all of it goes to the provider once it is paid", async () => {
  const m = await released();
  const [first, second] = await Promise.all([m.tip(3000), m.tip(3000)]);
  expect(second.body).toEqual(first.body);
  await m.settle();
  expect(m.transfersTo("provider")).toEqual([18_000]);

  const charge = await m.payTip(3000);
  await m.expectRefusal(m.cancelTip, 409, /^wrong_state.*has been paid/);
  expect(await m.order()).toMatchObject({
    tipRoom: 17_000,
    tips: [{ status: "paid", providerShare: 3000 }],
  });
  expect(m.stripe.records.paymentIntents).toMatchObject([{ amount: 20_000 }, { amount: 3000 }]);
  expect(m.stripe.records.transfers).toMatchObject([
    { amount: 18_000 },
    { amount: 3000, source_transaction: charge },
  ]);
  await m.expectBooks({ revenue: 2000 });
});

test("only the customer tips, and only after a release or a split", async () => {
  const m = tipping(await shop());
  await m.disputedOrder();
  await m.expectRefusal(() => m.tip(1000), 409, /^wrong_state.*released or split/);
  await m.rule("split", { price: 10_000 });
  await m.expectRefusal(() => m.tip(1000, "thanks", "provider"), 403, "Only the customer", "actor");

  await m.payTip(1000);
  expect(m.transfersTo("provider")).toEqual([9000, 1000]);
  await m.expectBooks({ revenue: 1000 });
});

test("tips stop at the order's price, and an unpaid one counts until it is cancelled", async () => {
  const m = await released();
  await m.payTip(5000, "first");
  await m.tip(10_000);
  await m.expectRefusal(
    () => m.tip(5001, "more"),
    400,
    /^invalid_input.*cannot exceed its price/,
    "amount",
  );
  await m.expectRefusal(() => m.tip(1), 409, /^already_exists.*another amount/);

  await m.cancelTip();
  await m.advance({ seconds: 1 });
  await m.payTip(15_000, "more");
  expect(await m.order()).toMatchObject({ tipRoom: 0 });
  expect(m.stripe.records.paymentIntents[2]).toMatchObject({ amount: 10_000, status: "canceled" });
  expect(m.transfersTo("provider")).toEqual([18_000, 5000, 15_000]);
  await m.expectBooks({ revenue: 2000 });
});

test("the schedule of the category `tip` prices a tip", async () => {
  const m = await released();
  await m.api.post("/v1/fee-schedules", {
    currency: "usd",
    category: "tip",
    providerBands: [{ upTo: null, bps: 500 }],
    customerBands: [{ upTo: null, bps: 300 }],
  });
  await m.payTip(2000);

  expect(m.stripe.records.charges).toMatchObject([{ amount: 20_000 }, { amount: 2060 }]);
  expect(m.transfersTo("provider")).toEqual([18_000, 1900]);
  await m.expectBooks({ revenue: 2160 });
});

test("a tip that lands after it was cancelled is refunded", async () => {
  const m = await released();
  const { paymentIntentId } = (await m.tip(3000)).body;
  await m.cancelTip();
  m.stripe.payIntent(paymentIntentId);
  await m.settle();

  expect(await m.order()).toMatchObject({ tipRoom: 20_000, tips: [{ status: "cancelled" }] });
  expect([m.refunds(), m.transfersTo("provider")]).toEqual([[3000], [18_000]]);
  await m.expectBooks({ revenue: 2000 });
});

test("a tip whose PaymentIntent is cancelled at Stripe gives its room back", async () => {
  const m = await released();
  m.stripe.cancelIntent((await m.tip(20_000)).body.paymentIntentId);
  await m.settle();
  await m.payTip(20_000, "again");

  expect(m.transfersTo("provider")).toEqual([18_000, 20_000]);
  await m.expectBooks({ revenue: 2000 });
});

test("a refund of a tip reverses the tip, and leaves the order's pay alone", async () => {
  const m = await released();
  const charge = await m.payTip(3000);
  await m.refundAtStripe(charge, 1000);
  expect(await m.order()).toMatchObject({ providerShare: 18_000, tips: [{ providerShare: 2000 }] });
  await m.refundAtStripe(charge);

  expect(m.reversals()).toEqual([1000, 2000]);
  expect(m.stripe.records.transfers).toMatchObject([
    { amount_reversed: 0 },
    { amount_reversed: 3000 },
  ]);
  await m.expectBooks({ revenue: 2000 });
});

test("a tip that is paid for another amount than was asked goes back", async () => {
  const m = await released();
  const { paymentIntentId } = (await m.tip(4000)).body;
  await fetch(`${m.stripe.url}/v1/payment_intents/${paymentIntentId}`, {
    method: "POST",
    headers: { Authorization: "Bearer sk_test_any" },
    body: new URLSearchParams({ amount: "2000" }),
  });
  m.stripe.payIntent(paymentIntentId);
  await m.settle();
  expect(await m.order()).toMatchObject({
    tips: [{ status: "cancelled", money: { refunded: 2000 } }],
  });
  expect([m.transfersTo("provider"), m.refunds()]).toEqual([[18_000], [2000]]);
  await m.expectBooks();
});
