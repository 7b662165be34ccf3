import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allocationOf, shop } from "../../scripts/testing/shop.ts";

function allocating(m, { paymentIntentId, charge }) {
  const path = `/v1/payments/${paymentIntentId}`;
  const body = (stripeId, amounts) => ({ stripeId, orders: allocationOf(amounts) });
  return {
    ...m,
    charge,
    path,
    payment: () => m.api.get(path),
    preview: (stripeId, amounts) =>
      m.api.try.post(`${path}/allocate/preview`, body(stripeId, amounts)),
    allocate: (stripeId, amounts) => m.asAdmin(`${path}/allocate`, body(stripeId, amounts)),
    paid: () => [m.transfersTo("provider"), m.transfersTo("writer")],
    async lose(amount) {
      const { id } = m.stripe.openChargeback(charge, { amount });
      await m.settle();
      m.stripe.closeChargeback(id, "lost");
      await m.settle();
      return id;
    },
  };
}

async function paidCart() {
  const m = await shop();
  await m.placeBasket();
  return allocating(m, await m.payCart());
}

/** An allocation reads Stripe before it is judged, so the time of that read may change. */
async function expectRefused(m, request, code, words, field) {
  const lists = ["books/postings", "movements", "incidents", "audit"].map((name) => `/v1/${name}`);
  const paths = [m.path, "/v1/checkouts/cart", ...lists];
  const state = () => Promise.all(paths.map((path) => m.api.get(path)));
  const before = await state();
  expect((await request()).error).toEqual({
    code,
    cause: expect.any(String),
    message: expect.stringMatching(words),
    field,
    requestId: expect.any(String),
  });
  expect(await state()).toEqual(before);
}

describe("a Dashboard refund on a cart", () => {
  test("holds every seller's pay and alerts staff, until an admin allocates it", async () => {
    const m = await paidCart();
    const refund = await m.refundAtStripe(m.charge, 3000);
    await m.release("logo", "copy");

    for (const id of ["logo", "copy"])
      expect(await m.order(id)).toMatchObject({
        status: "settling",
        waitingFor: { reason: "allocation" },
      });
    expect(await m.incidents("unallocated_return")).toMatchObject([{ amount: 3000 }]);
    expect((await m.payment()).returns).toMatchObject([
      { id: refund, unallocated: 3000, proposal: allocationOf({ logo: 2000, copy: 1000 }) },
    ]);
    expect(m.paid()).toEqual([[], []]);
    await m.expectBooks({ owedToPayees: 27_000, unallocated: 3000 });

    await m.allocate(refund, { copy: 3000 });
    expect(await m.incidents("unallocated_return")).toEqual([]);
    expect(m.paid()).toEqual([[18_000], [6300]]);
    await m.expectBooks({ revenue: 2700, unallocated: 0 });
  });

  test("is allocated as its preview says, and only once", async () => {
    const m = await paidCart();
    await m.release("logo");
    const refund = await m.refundAtStripe(m.charge, 15_000);
    const amounts = { logo: 5000, copy: 10_000 };
    expect((await m.preview(refund, amounts)).body.orders).toMatchObject([
      {
        id: "logo",
        providerShareBefore: 18_000,
        providerShareAfter: 13_500,
        takenBack: 4500,
        isEmptied: false,
      },
      {
        id: "copy",
        providerShareBefore: 9000,
        providerShareAfter: 0,
        takenBack: 0,
        isEmptied: true,
      },
    ]);
    expect(await m.payment()).toMatchObject({ unallocated: 15_000 });

    await m.allocate(refund, amounts);
    expect((await m.allocate(refund, amounts)).status).toBe(200);
    await expectRefused(
      m,
      () => m.allocate(refund, { logo: 15_000 }),
      "wrong_state",
      "already allocated",
      "stripeId",
    );

    expect(await m.order("logo")).toMatchObject({ status: "released", providerShare: 13_500 });
    expect(await m.order("copy")).toMatchObject({ status: "refunded", providerShare: 0 });
    expect([m.refunds(), m.reversals(), m.paid()]).toEqual([[15_000], [4500], [[18_000], []]]);
    await m.expectBooks({ revenue: 1500, unallocated: 0 });
  });

  test("cannot be allocated in amounts that miss its sum or exceed a portion", async () => {
    const m = await paidCart();
    await m.placeOrder("outside");
    await m.refundAtStripe(m.charge, 1000, { holdback_order: "copy" });
    const refund = await m.refundAtStripe(m.charge, 12_000);

    for (const [amounts, cause] of [
      [{ logo: 11_999 }, "must sum to"],
      [{ logo: 12_000, copy: 1 }, "must sum to"],
      [{ copy: 12_000 }, 'gives "copy" .* exceeds .* its portion'],
      [{ logo: 2999, copy: 9001 }, 'gives "copy" .* exceeds .* its portion'],
      [{ outside: 12_000 }, 'has "outside", which is not in this payment'],
    ]) {
      for (const request of [m.preview, m.allocate])
        await expectRefused(m, () => request(refund, amounts), "invalid_input", cause, "orders");
    }
    const twice = { stripeId: refund, orders: Array(2).fill({ id: "copy", amount: 6000 }) };
    await expectRefused(
      m,
      () => m.asAdmin(`${m.path}/allocate`, twice),
      "invalid_input",
      "more than once",
      "orders",
    );
    await expectRefused(
      m,
      () => m.allocate("re_missing", { logo: 1 }),
      "not_found",
      "no refund or chargeback",
      "stripeId",
    );

    expect(m.refunds()).toEqual([1000, 12_000]);
    await m.expectBooks({ heldForOrders: 29_000, unallocated: 12_000 });
  });

  test("that names an order which it does not fit waits for an admin", async () => {
    const m = await paidCart();
    const refund = await m.refundAtStripe(m.charge, 10_001, { holdback_order: "copy" });
    expect(await m.order("copy")).toMatchObject({
      status: "funded",
      waitingFor: { reason: "allocation" },
    });

    await m.allocate(refund, { logo: 1, copy: 10_000 });
    await m.release("logo");
    // 18000 × 19999 ÷ 20000, rounded down.
    expect(m.paid()).toEqual([[17_999], []]);
    await m.expectBooks({ revenue: 2000, unallocated: 0 });
  });

  test.each([
    ["at once", [[30_000]]],
    ["after a refund of one order", [[4000, { holdback_order: "copy" }], [26_000]]],
    ["with one that is unallocated", [[4000], [26_000]]],
  ])("that takes all that is left, %s, falls on every order", async (_how, refunds) => {
    const m = await paidCart();
    await m.release("logo");
    for (const refund of refunds) await m.refundAtStripe(m.charge, ...refund);

    expect(await m.payment()).toMatchObject({
      portions: [{ refunded: 20_000 }, { refunded: 10_000 }],
    });
    expect(await m.order("copy")).toMatchObject({ status: "refunded" });
    expect(await m.incidents("unallocated_return")).toEqual([]);
    expect(m.stripe.records.transfers).toMatchObject([{ amount: 18_000, amount_reversed: 18_000 }]);
    await m.expectBooks({ revenue: 0, unallocated: 0 });
  });
});

describe("a chargeback on a cart, after one seller was paid", () => {
  async function halfPaid() {
    const m = await paidCart();
    await m.release("logo");
    return m;
  }

  test("holds the other's pay until it is won", async () => {
    const m = await halfPaid();
    const { id } = m.stripe.openChargeback(m.charge, { amount: 5000 });
    await m.settle();
    await m.release("copy");
    expect(await m.order("copy")).toMatchObject({ waitingFor: { reason: "chargeback" } });

    m.stripe.closeChargeback(id, "won");
    await m.settle();
    expect([m.paid(), m.reversals()]).toEqual([[[18_000], [9000]], []]);
    await m.expectBooks({ revenue: 3000, unallocated: 0 });
  });

  test("that is lost in part is borne only by the order that it is allocated to", async () => {
    const m = await halfPaid();
    const chargeback = await m.lose(5000);
    await m.release("copy");
    expect(await m.order("copy")).toMatchObject({ waitingFor: { reason: "allocation" } });
    expect(m.reversals()).toEqual([]);

    await m.allocate(chargeback, { logo: 5000 });
    expect([m.paid(), m.reversals()]).toEqual([[[18_000], [9000]], [4500]]);
    await m.expectBooks({ revenue: 2500, unallocated: 0 });
  });

  test("that may be for the other's refunded order is not put on the one who was paid", async () => {
    const m = await paidCart();
    await m.release("copy");
    await m.take("cancel", "provider", {}, "logo");
    const chargeback = await m.lose(20_000);
    expect(await m.incidents("unallocated_return")).toMatchObject([{ amount: 20_000 }]);

    await m.allocate(chargeback, { logo: 20_000 });
    expect([m.paid(), m.reversals(), m.refunds()]).toEqual([[[], [9000]], [], [20_000]]);
    await m.expectBooks({ revenue: -19_000, unallocated: 0 });
  });

  test("that makes good a failed refund is told again, once it is known whose it is", async () => {
    const m = await halfPaid();
    m.stripe.makeNextRefundsPending();
    await m.refundAtStripe(m.charge, 10_000, { holdback_order: "copy" });
    const chargeback = await m.lose(10_000);
    m.newEmails("customer");

    await m.allocate(chargeback, { copy: 10_000 });
    await m.advance({ minutes: 1 });
    expect(m.newEmails("customer")).toEqual([
      expect.stringContaining(
        "took $100.00 back for you in a chargeback. No refund is outstanding.",
      ),
    ]);
    expect([m.paid(), m.reversals()]).toEqual([[[18_000], []], []]);
  });

  test("that takes more than all with another needs no admin, who could not make them fit", async () => {
    const m = await halfPaid();
    await m.lose(20_000);
    await m.lose(15_000);
    expect(await m.payment()).toMatchObject({ unallocated: 0 });
    expect([m.paid(), m.reversals()]).toEqual([[[18_000], []], [18_000]]);
  });

  test("that is lost in full takes that pay back, and ends the other order", async () => {
    const m = await halfPaid();
    await m.lose(30_000);

    expect(await m.order("copy")).toMatchObject({ status: "refunded" });
    expect(await m.incidents("unallocated_return")).toEqual([]);
    expect([m.paid(), m.reversals(), m.refunds()]).toEqual([[[18_000], []], [18_000], []]);
    await m.expectBooks({ revenue: 0, unallocated: 0 });
  });
});

test("for any cart and refunds, portions and proposed allocations sum to the minor unit", async () => {
  const world = await shop();
  const sum = (rows, field = "amount") => rows.reduce((total, row) => total + row[field], 0);
  const terms = fc.record({
    price: fc.integer({ min: 100, max: 99_999 }),
    tax: fc.integer({ min: 0, max: 999 }),
    discount: fc.integer({ min: 0, max: 49 }),
  });
  const baskets = fc.array(terms, { minLength: 2, maxLength: 4 });
  const percents = fc.array(fc.integer({ min: 1, max: 49 }), { minLength: 1, maxLength: 2 });
  let [carts, held] = [0, 0];

  const property = fc.asyncProperty(baskets, percents, async (basket, refunds) => {
    const cart = `cart${carts++}`;
    const ids = basket.map((_, at) => `${cart}-${at}`);
    for (const [at, id] of ids.entries()) await world.askToPlace(id, basket[at]);
    const m = allocating(world, await world.payCart(ids, cart));
    const totals = basket.map(({ price, tax, discount }) => price + tax - discount);
    const charge = () => m.stripe.records.charges.at(-1);

    for (const percent of refunds) {
      const amount = Math.floor((charge().amount * percent) / 100);
      const stripeId = await m.refundAtStripe(m.charge, amount);
      const { proposal } = (await m.payment()).returns.find(({ id }) => id === stripeId);
      expect(sum(proposal)).toBe(amount);
      expect((await m.asAdmin(`${m.path}/allocate`, { stripeId, orders: proposal })).status).toBe(
        200,
      );
    }

    const { portions } = await m.payment();
    expect(portions.map(({ amount }) => amount)).toEqual(totals);
    expect([sum(portions), sum(portions, "refunded")]).toEqual([
      charge().amount,
      charge().amount_refunded,
    ]);
    held += charge().amount - charge().amount_refunded;
  });
  await fc.assert(property, { seed: 1, numRuns: 6, endOnFailure: true });
  await world.expectBooks({ heldForOrders: held, unallocated: 0 });
});
