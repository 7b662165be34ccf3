import { describe, expect, test } from "vitest";
import { centsIn, readCsv } from "../../scripts/testing/csv.ts";
import { shop } from "../../scripts/testing/shop.ts";

/** The customer pays 21100. The provider gets 18000, and the platform 2000 less the discount. */
const TAXED = { tax: 1600, discount: 500 };

const remit = (m, amount, id = "january") =>
  m.api.try.put(`/v1/tax-remittances/${id}`, {
    actor: "admin",
    currency: "usd",
    amount,
    note: "Paid to the state.",
  });

test("a total that is not positive is refused, in a quote and in an order", async () => {
  const m = await shop();
  for (const [fields, field, cause] of [
    [{ discount: 20_000 }, "discount", "so that the total is positive"],
    [{ tax: 1600, discount: 21_601 }, "discount", "so that the total is positive"],
    [{ discount: -1 }, "discount", "discount must be at least 0"],
    [{ tax: -1 }, "tax", "tax must be at least 0"],
  ]) {
    const quote = () => m.api.try.post("/v1/quotes", { currency: "usd", price: 20_000, ...fields });
    for (const request of [quote, () => m.askToPlace("order", fields)])
      await m.expectRefusal(request, 400, new RegExp(`^invalid_input.*${cause}`), field);
  }
  expect(m.stripe.records.paymentIntents).toEqual([]);
  await m.expectBooks();
});

test("tax and a discount change the total as quoted, and never the provider's share", async () => {
  const m = await shop();
  await m.api.post("/v1/fee-schedules", {
    currency: "usd",
    providerBands: [{ upTo: null, bps: 1000 }],
    customerBands: [{ upTo: null, bps: 500 }],
  });
  const quote = await m.api.post("/v1/quotes", { currency: "usd", price: 20_000, ...TAXED });
  expect(quote).toMatchObject({ ...TAXED, customerFee: 1000, total: 22_100, providerNet: 18_000 });
  expect((await m.paidOrder("order", TAXED)).pricing).toEqual(quote);
  await m.expectRefusal(() => m.askToPlace("order", { ...TAXED, tax: 1 }), 409, "already_exists");
  await m.expectBooks({ heldForOrders: 22_100, taxPayable: 0, revenue: 0 });

  await m.release("order");
  expect(m.stripe.records.charges).toMatchObject([{ amount: 22_100 }]);
  expect(m.transfersTo("provider")).toEqual([18_000]);
  await m.expectBooks({ taxPayable: 1600, revenue: 2500 });
});

test("a split scales tax and discount with the price, rounding half up", async () => {
  const m = await shop();
  await m.disputedOrder("order", { tax: 1601, discount: 301 });
  await m.rule("split", { price: 10_000 });

  // Of the 21300 paid, 10000 + 801 - 151 is kept.
  expect([m.refunds(), m.transfersTo("provider")]).toEqual([[10_650], [9000]]);
  await m.expectBooks({ taxPayable: 801, revenue: 849 });
});

test("a refund ruling returns the tax with the rest", async () => {
  const m = await shop();
  await m.disputedOrder("order", TAXED);
  await m.rule("refund");
  expect([m.refunds(), m.transfersTo("provider")]).toEqual([[21_100], []]);
  await m.expectBooks({ taxPayable: 0, revenue: 0 });
});

test.each([
  ["of a quarter", { amount: 5275 }, [4500], { taxPayable: 1200, revenue: 1125 }],
  [
    "that the platform bears",
    { amount: 5275, platformBears: true },
    [],
    { taxPayable: 1200, revenue: -3375 },
  ],
  ["of everything", { amount: 21_100 }, [18_000], { taxPayable: 0, revenue: 0 }],
])(
  "after release, a refund %s takes its part of the tax",
  async (_name, refund, reversals, books) => {
    const m = await shop();
    await m.releasedOrder("order", TAXED);
    await m.refundOrder(refund);
    expect([m.refunds(), m.reversals()]).toEqual([[refund.amount], reversals]);
    await m.expectBooks(books);
  },
);

describe("remitting", () => {
  test("tax is not safe to withdraw until it is remitted, and a repeat remits nothing", async () => {
    const m = await shop({ funds: 0 });
    await m.releasedOrder("order", TAXED);
    await m.coast({ days: 2 });
    // The platform's 1500, less Stripe's fee of 642.
    await m.expectBooks({ taxPayable: 1600, safeToWithdraw: 858 });

    await remit(m, 1000);
    expect((await remit(m, 1000)).status).toBe(200);
    expect(m.stripe.records.balance()).toEqual({ available: 2458, pending: 0 });
    await m.expectBooks({ taxPayable: 600, safeToWithdraw: 1858, revenue: 1500 });
  });

  test("more than is payable is refused, and so is an id with another amount", async () => {
    const m = await shop();
    await m.paidOrder("order", TAXED);
    const tooMuch = /^invalid_input: amount must be at most .* of tax that is payable/;
    await m.expectRefusal(() => remit(m, 1), 400, tooMuch, "amount");
    await m.release("order");
    await m.expectRefusal(() => remit(m, 1601), 400, tooMuch, "amount");
    await remit(m, 1600);
    await m.expectRefusal(() => remit(m, 1599), 409, "already_exists");
    await m.expectRefusal(() => remit(m, 1, "february"), 400, tooMuch, "amount");

    expect(m.transfersTo("provider")).toEqual([18_000]);
    await m.expectBooks({ taxPayable: 0, revenue: 1500 });
  });
});

test("a discount above the fees makes the transfer wait for available balance", async () => {
  const m = await shop({ funds: 0 });
  expect(await m.releasedOrder("order", { discount: 5000 })).toMatchObject({
    status: "settling",
    waitingFor: { reason: "funds" },
  });
  expect(m.transfersTo("provider")).toEqual([]);

  m.stripe.topUp(18_000);
  await m.advance({ hours: 1 });
  expect(m.stripe.records.transfers).toMatchObject([{ amount: 18_000, source_transaction: null }]);
  await m.expectBooks({ revenue: -3000 });
});

test("the journal shows tax, discount and remittance, and the provider's exports none", async () => {
  const m = await shop();
  await m.releasedOrder("order", TAXED);
  await remit(m, 1000);
  await m.expectBooks({ taxPayable: 600 });

  const journal = readCsv(await m.api.get("/v1/books/journal.csv?month=2027-01"));
  expect(journal.filter(({ kind }) => /tax|discount/.test(kind))).toMatchObject([
    { kind: "discount", from: "revenue", amount: "5.00", subject_id: "order", stripe_change: "" },
    { kind: "tax", to: "tax_payable", amount: "16.00", subject_id: "order", stripe_change: "" },
    { kind: "tax_remittance", from: "tax_payable", amount: "10.00", note: "Paid to the state." },
  ]);
  const statement = readCsv(await m.api.get("/v1/parties/provider/statement.csv"));
  expect([centsIn(statement, "paid_change"), centsIn(statement, "due_change")]).toEqual([
    18_000, 0,
  ]);
  expect(readCsv(await m.api.get("/v1/books/yearly.csv?year=2027"))).toMatchObject([
    { payee_id: "provider", paid: "180.00" },
  ]);
  const { available, pending } = m.stripe.records.balance();
  expect(centsIn(journal, "stripe_change")).toBe(available + pending);
});
