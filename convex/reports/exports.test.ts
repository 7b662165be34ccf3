import { expect, test } from "vitest";
import { centsIn, readCsv } from "../../scripts/testing/csv.ts";
import { marketplace } from "../../scripts/testing/marketplace.ts";

const journal = (m, month = "2027-01") => m.api.get(`/v1/books/journal.csv?month=${month}`);
const cashIn = (csv) => readCsv(csv).flatMap(({ stripe_change }) => stripe_change || []);

test("January is the same after a refund in February, and after its payee is renamed", async () => {
  const m = await marketplace({ commissions: true, startAt: Date.parse("2027-01-31T23:30Z") });
  const { charge } = await m.recordSale();
  await m.advance({ hours: 1 });
  const before = await journal(m);

  await m.coastTo("2027-02-03T12:00");
  m.stripe.refund({ charge });
  await m.api.put("/v1/parties/creator", { name: "Another name" });
  await m.expectBooks();

  expect(await journal(m)).toBe(before);
  expect(cashIn(before)).toEqual(["10000.00", "300.00", "-9.00"]);
  expect(cashIn(await journal(m, "2027-02"))).toEqual(["-60.00", "-300.00", "60.00"]);
});

test("users' text stays text, and a negative amount stays a number", async () => {
  const m = await marketplace({ commissions: true });
  const formulas = ["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1"];
  const plain = ['Smith, "Jo"', "two\nlines", "a;=1+1", "Zoë"];
  const names = [...formulas, ...plain];
  for (const [n, name] of names.entries()) await m.addCreator(`payee${n}`, { name });
  const commissions = names.map((_, n) => ({ payee: `payee${n}`, amount: 1000 }));
  const { charge } = await m.recordSale("=cmd", { amount: 10_000, commissions });
  m.stripe.refund({ charge, amount: 3000 });
  await m.settle();

  const csv = await journal(m);

  const earned = readCsv(csv).filter(({ kind }) => kind === "commission");
  expect(earned.map(({ payee_name }) => payee_name)).toEqual([
    ...formulas.map((name) => `'${name}`),
    ...plain,
  ]);
  expect(earned[0].subject_id).toBe("'=cmd");
  expect(csv).toContain(",-30.00,");
  expect(readCsv(await m.api.get("/v1/parties/payee0/statement.csv"))).toMatchObject([
    { payee_name: "'=1+1", held_commissions_change: "10.00" },
    { payee_name: "'=1+1", held_commissions_change: "-3.00" },
  ]);
});

test.each([
  ["jpy", 8000, "8000", "¥8,000"],
  ["ugx", 5_000_000, "50000.00", "UGX\u00a050,000"],
  ["usd", 8000, "80.00", "$80.00"],
])(
  "%s %i at Stripe reads as %s in exports, and as %s to people",
  async (currency, amount, cell, words) => {
    const m = await marketplace({ commissions: true });
    await m.api.put("/v1/settings", { currencies: ["usd", "jpy", "ugx"] });
    m.stripe.topUp(amount, currency);
    await m.api.put("/v1/sales/sale", {
      paymentIntentId: m.stripe.createPayment({ amount: 2 * amount, currency }).payment_intent,
      commissions: [{ payee: "creator", brand: "brand", amount }],
    });

    await m.runPayouts();

    expect(readCsv(await journal(m)).filter(({ kind }) => kind === "transfer")).toMatchObject([
      { currency, amount: cell, stripe_change: `-${cell}` },
    ]);
    expect(m.resend.emails).toMatchObject([{ text: expect.stringContaining(words) }]);
    expect(m.stripe.records.transfers).toMatchObject([{ amount, currency }]);
  },
);

test("a large export comes in pages that join into the whole, with one header", async () => {
  const m = await marketplace({ commissions: true });
  for (let cents = 1; cents <= 1100; cents++) m.stripe.topUp(cents);
  await m.reconcile();

  const pages = [];
  for (let cursor; cursor !== null; cursor = pages.at(-1).nextCursor) {
    pages.push(await m.as("admin").query("reports/exports:journal", { month: "2027-01", cursor }));
  }

  expect(pages.map(({ rows }) => rows)).toEqual([500, 500, 101]);
  const rows = readCsv(pages.map(({ csv }) => csv).join(""));
  expect(readCsv(await journal(m))).toEqual(rows);
  expect(new Set(rows.map(({ stripe_id }) => stripe_id)).size).toBe(1101);
  expect(centsIn(rows, "stripe_change")).toBe(m.stripe.records.balance().available);
});

test("yearly totals add orders and commissions, and count a reversal in its own year", async () => {
  const m = await marketplace({ commissions: true, startAt: Date.parse("2027-12-31T00:00Z") });
  const { charge } = await m.recordSale("sale", { commissions: [{}, { payee: "provider" }] });
  await m.releasedOrder();
  await m.coastTo("2028-01-01T00:00");
  m.stripe.refund({ charge, amount: 5000 });
  await m.settle();

  const paidIn = async (year) => {
    const rows = readCsv(await m.api.get(`/v1/books/yearly.csv?year=${year}`));
    return Object.fromEntries(rows.map(({ payee_id, paid }) => [payee_id, paid]));
  };

  expect(await paidIn(2027)).toEqual({ creator: "60.00", provider: "240.00" });
  expect(await paidIn(2028)).toEqual({ creator: "-10.00", provider: "-10.00" });
  expect([m.transfersTo("provider"), m.reversals()]).toEqual([
    [18_000, 6000],
    [1000, 1000],
  ]);
});

test("an empty month is a header, and a bad month or cursor is refused by name", async () => {
  const m = await marketplace({ commissions: true });
  const refusal = async (query) => (await m.api.try.get(`/v1/books/journal?${query}`)).error;

  expect(await journal(m, "2026-12")).toMatch(/^time_utc,[\w,]+\r\n$/);
  expect(await refusal("month=2027-13")).toMatchObject({ field: "month" });
  expect(await refusal("month=2027-01&cursor=nonsense")).toMatchObject({ field: "cursor" });
});
