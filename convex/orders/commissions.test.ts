import { expect, test } from "vitest";
import { shop } from "../../scripts/testing/shop.ts";

const referred = (...amounts) => ({
  commissions: amounts.map((amount) => ({ payee: "creator", brand: "brand", amount })),
});
const commission = async (m) => (await m.order()).commissions[0];

test("commissions may take all of the fees less the discount, and no more", async () => {
  const m = await shop();
  for (const [fields, cause] of [
    [referred(2001), "of the platform's fees\\."],
    [referred(1000, 1001), "of the platform's fees\\."],
    [{ ...referred(2001), tax: 5000 }, "of the platform's fees\\."],
    [{ ...referred(1501), discount: 500 }, "fees less the discount"],
    [{ ...referred(1), discount: 3000 }, "fees less the discount"],
  ]) {
    const words = new RegExp(`^invalid_input: commissions total .* more than .*${cause}`);
    await m.expectRefusal(() => m.askToPlace("order", fields), 400, words, "commissions");
  }

  await m.releasedOrder("order", { ...referred(1500), discount: 500 });
  await m.runPayouts();
  expect([m.transfersTo("provider"), m.transfersTo("creator")]).toEqual([[18_000], [1500]]);
  await m.expectBooks({ revenue: 0 });
});

test("a commission's hold starts when its order is released", async () => {
  const m = await shop();
  await m.addBrand("brand", { holdDays: 1 });
  await m.paidOrder("order", referred(1000));
  await m.coast({ days: 1 });
  await m.runPayouts();
  await m.expectBooks({ heldForOrders: 20_000 });

  // Released at 06:01, so the next day's run is a minute too early.
  await m.release("order");
  await m.runPayouts();
  expect(m.transfersTo("creator")).toEqual([]);
  await m.expectBooks({ heldCommissions: 1000, revenue: 1000 });

  await m.runPayouts();
  expect(await commission(m)).toMatchObject({ status: "paid", order: "order", sale: null });
  expect(m.transfersTo("creator")).toEqual([1000]);
  await m.expectBooks({ revenue: 1000 });
});

test("a split and then a refund shrink a commission by what is kept of the first total", async () => {
  const m = await shop();
  await m.disputedOrder("order", referred(1001));
  await m.rule("split", { price: 10_000 });
  expect(await commission(m)).toMatchObject({ amount: 1001, remaining: 500 });
  await m.refundOrder({ amount: 5000 });
  await m.runPayouts();

  expect([m.refunds(), m.reversals()]).toEqual([[10_000, 5000], [4500]]);
  expect(m.transfersTo("creator")).toEqual([250]);
  await m.expectBooks({ revenue: 250 });
});

test.each([
  ["is cancelled unpaid", [], async (m) => m.take("cancel", "customer")],
  [
    "is cancelled once paid",
    [20_000],
    async (m) => {
      await m.pay();
      await m.take("cancel", "provider");
    },
  ],
  [
    "is refunded in full after release",
    [20_000],
    async (m) => {
      await m.pay();
      await m.release("order");
      await m.refundOrder();
    },
  ],
])("a commission ends if its order %s", async (_how, refunds, end) => {
  const m = await shop();
  await m.placeOrder("order", referred(1000));
  await end(m);
  await m.runPayouts();

  expect(await commission(m)).toMatchObject({ status: "cancelled", remaining: 0 });
  expect([m.refunds(), m.transfersTo("creator")]).toEqual([refunds, []]);
  await m.expectBooks({ revenue: 0 });
});

test("a full refund takes back a commission that was paid", async () => {
  const m = await shop();
  await m.releasedOrder("order", referred(1000));
  await m.runPayouts();
  await m.refundOrder();

  expect(await commission(m)).toMatchObject({ status: "clawed_back" });
  expect(m.stripe.records.transfers).toMatchObject([
    { amount: 18_000, amount_reversed: 18_000 },
    { amount: 1000, amount_reversed: 1000 },
  ]);
  await m.expectBooks({ revenue: 0 });
});

test("a commission waits for its cart's refund to be allocated, and bears no other order's", async () => {
  const m = await shop();
  await m.placeOrder("order", referred(1000));
  await m.placeOrder("copy", { provider: "writer", price: 10_000 });
  const { paymentIntentId, charge } = await m.payCart(["order", "copy"]);
  await m.release("order");
  const stripeId = await m.refundAtStripe(charge, 4000);
  await m.runPayouts();
  expect(await commission(m)).toMatchObject({ waitingFor: { reason: "allocation" } });
  expect(m.transfersTo("creator")).toEqual([]);

  const orders = [{ id: "copy", amount: 4000 }];
  await m.asAdmin(`/v1/payments/${paymentIntentId}/allocate`, { stripeId, orders });
  await m.runPayouts();
  expect(m.transfersTo("creator")).toEqual([1000]);
  await m.expectBooks({ heldForOrders: 6000, revenue: 1000 });
});
