import { expect, test } from "vitest";
import { shop } from "../../scripts/testing/shop.ts";

const MILESTONE = { contract: "site", price: 10_000 };

/** The provider's fee is 20% of the first 10000, and 10% of the rest. */
async function banded() {
  const m = await shop();
  await m.api.post("/v1/fee-schedules", {
    currency: "usd",
    providerBands: [
      { upTo: 10_000, bps: 2000 },
      { upTo: null, bps: 1000 },
    ],
  });
  const feeOf = async (id) => (await m.placeOrder(id, MILESTONE)).pricing.providerFee;
  return { ...m, feeOf };
}

test("a milestone with other parties, currency or category than its contract's is refused", async () => {
  const m = await banded();
  await m.addParty("stranger");
  await m.api.put("/v1/settings", { currencies: ["usd", "eur"] });
  await m.api.post("/v1/fee-schedules", {
    currency: "eur",
    providerBands: [{ upTo: null, bps: 0 }],
  });
  await m.placeOrder("first", MILESTONE);

  const others = { customer: "stranger", provider: "writer", currency: "eur", category: "video" };
  for (const [field, value] of Object.entries(others)) {
    await m.expectRefusal(
      () => m.askToPlace("second", { ...MILESTONE, [field]: value }),
      400,
      `invalid_input: ${field} must be the same as for the other milestones of the contract "site"`,
      field,
    );
  }
  expect(m.stripe.records.paymentIntents).toEqual([]);
  await m.expectBooks();
});

test("milestones keep the first one's schedule, and can be paid together", async () => {
  const m = await banded();
  await m.placeOrder("first", MILESTONE);
  await m.api.post("/v1/fee-schedules", {
    currency: "usd",
    providerBands: [{ upTo: null, bps: 5000 }],
  });
  expect(await m.api.post("/v1/quotes", { currency: "usd", ...MILESTONE })).toMatchObject({
    providerFee: 1000,
  });
  await m.placeOrder("second", MILESTONE);
  await m.placeOrder("third", MILESTONE);
  await m.placeOrder("unrelated");
  await m.payCart(["first", "second"]);
  await m.release("first");

  expect(await m.list("/v1/orders?contract=site")).toHaveLength(3);
  expect(await m.api.get("/v1/contracts/site")).toMatchObject({
    unpaid: 10_000,
    paid: 20_000,
    held: 10_000,
    released: 10_000,
    returned: 0,
  });
  await m.release("second");
  expect(m.transfersTo("provider")).toEqual([8000, 9000]);
  await m.expectBooks({ revenue: 3000 });
});

test("a milestone that was cancelled or refunded no longer counts toward the bands", async () => {
  const m = await banded();
  expect(await m.feeOf("cancelled")).toBe(2000);
  await m.take("cancel", "customer", {}, "cancelled");
  expect(await m.feeOf("refunded")).toBe(2000);
  await m.pay("refunded");
  await m.take("cancel", "provider", {}, "refunded");
  expect([await m.feeOf("first"), await m.feeOf("second")]).toEqual([2000, 1000]);

  await m.payCart(["first", "second"]);
  await m.release("first", "second");
  expect([m.refunds(), m.transfersTo("provider")]).toEqual([[10_000], [8000, 9000]]);
  await m.expectBooks({ revenue: 3000 });
});

test("a split of a later milestone stays in that milestone's band", async () => {
  const m = await banded();
  await m.placeOrder("first", MILESTONE);
  await m.disputedOrder("second", MILESTONE);
  await m.rule("split", { price: 4000 }, "second");

  expect([m.refunds(), m.transfersTo("provider")]).toEqual([[6000], [3600]]);
  await m.expectBooks({ revenue: 400 });
});

test("an unpaid milestone outlasts the week in which another order expires", async () => {
  const m = await banded();
  expect(await m.placeOrder("first", MILESTONE)).toMatchObject({ payBy: null });
  await m.placeOrder("plain");
  await m.coast({ days: 7, hours: 2 });

  expect(await m.order("plain")).toMatchObject({ status: "cancelled" });
  expect(await m.pay("first")).toMatchObject({ status: "funded" });
  expect(m.stripe.records.charges).toMatchObject([{ amount: 10_000 }]);
  await m.expectBooks({ heldForOrders: 10_000 });
});
