import { expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

const forecast = (m) => m.api.get("/v1/books/forecast?currency=usd");
const afterTheBooks = (m) => m.coastTo("07:31");

test("$4,000 due tomorrow, with $900 available and $600 settling tonight, is one alert for $2,500", async () => {
  const m = await marketplace({ commissions: true, funds: 0 });
  await m.addBrand("brand", { holdDays: 2 });
  // Both amounts are what is left after Stripe's fee.
  m.stripe.createPayment({ amount: 61_823 });
  const charge = m.stripe.createPayment({
    amount: 500_000,
    payment_method: "pm_card_bypassPending",
  });
  await m.api.put("/v1/sales/sale", {
    paymentIntentId: charge.payment_intent,
    commissions: [{ payee: "creator", brand: "brand", amount: 400_000 }],
  });
  await m.coast({ days: 1 });
  const messagesBefore = m.slack.messages.length;
  m.stripe.payOutPlatform(m.stripe.records.balance().available - 90_000);
  expect(m.stripe.records.balance()).toEqual({ available: 90_000, pending: 60_000 });

  await afterTheBooks(m);
  await m.engine.runCron("books");
  await m.settle();

  expect(m.slack.messages).toHaveLength(messagesBefore + 1);
  expect(m.alerts("On 2027-01-06 the balance will be $2,500.00 short")).toHaveLength(1);
  expect((await forecast(m)).days.slice(0, 2)).toEqual([
    { day: "2027-01-05", due: 0, dueSoFar: 0, available: 90_000 },
    { day: "2027-01-06", due: 400_000, dueSoFar: 400_000, available: 150_000 },
  ]);

  m.stripe.topUp(250_000);
  await afterTheBooks(m);
  expect(await m.incidents("shortfall")).toEqual([]);
  expect(m.transfersTo("creator")).toEqual([400_000]);
  expect(m.stripe.records.balance().available).toBe(0);
});

test("the forecast dates each commission, and counts on no money held for an order", async () => {
  const m = await marketplace({ commissions: true, funds: 0 });
  await m.addBrand("usual");
  await m.paidOrder("order", { price: 500_000 });
  await m.recordSale("sale", { amount: 20_000, commissions: [{ brand: "usual", amount: 9000 }] });
  await m.recordSale("under its minimum", { amount: 1000, commissions: [{ amount: 1000 }] });

  await afterTheBooks(m);

  const { days, shortfall } = await forecast(m);
  const fees = 14_530 + 610 + 59;
  expect(days.filter(({ due }) => due > 0)).toEqual([
    { day: "2027-02-03", due: 9000, dueSoFar: 9000, available: 21_000 - fees },
  ]);
  expect(shortfall).toEqual({ day: "2027-02-03", amount: 9000 - (21_000 - fees) });
});

test("a balance under the threshold alerts staff once, and clears", async () => {
  const m = await marketplace({ commissions: true, funds: 49_999 });

  await afterTheBooks(m);
  await afterTheBooks(m);
  expect(m.alerts("$499.99 is available, under the threshold of $500.00")).toHaveLength(1);

  m.stripe.topUp(1);
  await afterTheBooks(m);
  expect(m.alerts("All clear")).toHaveLength(1);

  await m.api.put("/v1/settings", { balanceThreshold: 60_000 });
  await afterTheBooks(m);
  expect(await m.incidents("low_balance")).toMatchObject([{ amount: 50_000 }]);
});

test("automatic payouts are a critical incident until they are turned off", async () => {
  const m = await marketplace({ commissions: true });
  m.stripe.setPayoutSchedule("daily");

  await afterTheBooks(m);
  expect(m.alerts("Critical: Stripe's automatic payouts are on")).toHaveLength(1);
  expect(m.resend.emails).toMatchObject([
    { subject: expect.stringContaining("automatic payouts") },
  ]);

  m.stripe.setPayoutSchedule("manual");
  await afterTheBooks(m);
  expect(await m.incidents("automatic_payouts")).toEqual([]);
  expect(m.stripe.records.payouts).toEqual([]);
});

test("a shortfall that grows is told again", async () => {
  const m = await marketplace({ commissions: true, funds: 60_000 });
  await m.addBrand("usual");
  await m.recordSale("sale", { commissions: [{ brand: "usual", amount: 30_000 }] });
  m.stripe.payOutPlatform(59_500);
  await afterTheBooks(m);
  expect(m.alerts("$4.00 short")).toHaveLength(1);

  m.stripe.payOutPlatform(500);
  await afterTheBooks(m);

  expect(m.alerts("$9.00 short")).toHaveLength(1);
  expect(await m.incidents("shortfall")).toMatchObject([{ amount: 900 }]);
});

test("a shortfall names its first day and all that must be topped up, and reconciling clears it", async () => {
  const m = await marketplace({ commissions: true, funds: 0 });
  for (const [holdDays, amount] of [
    [5, 40_000],
    [20, 90_000],
  ]) {
    const brand = `${holdDays} days`;
    await m.addBrand(brand, { holdDays });
    await m.recordSale(brand, { amount: 100_000, commissions: [{ brand, amount }] });
  }
  await m.coast({ days: 2 });
  m.stripe.webhooks.setMode("drop");
  m.stripe.payOutPlatform(m.stripe.records.balance().available - 10_000);

  await m.reconcile();
  expect((await forecast(m)).shortfall).toEqual({ day: "2027-01-09", amount: 120_000 });
  expect(await m.incidents("shortfall")).toMatchObject([
    { amount: 120_000, detail: expect.stringMatching(/2027-01-09.*Top up \$1,200\.00/) },
  ]);
  expect(await m.incidents("low_balance")).toMatchObject([{ amount: 10_000 }]);

  m.stripe.topUp(120_000);
  await m.reconcile();
  expect([await m.incidents("shortfall"), await m.incidents("low_balance")]).toEqual([[], []]);
  expect(m.stripe.records.balance().available).toBe(130_000);
});

test("one currency's failure is told, and stops no other check", async () => {
  const m = await marketplace({ commissions: true, funds: 100 });
  m.stripe.topUp(100_000, "eur");
  // An earlier release took any three letters for a currency.
  await m.run(async (ctx) => {
    const currencies = ["uds", "usd", "eur"];
    await ctx.db.patch((await ctx.db.query("settings").first())._id, { currencies });
  });
  m.stripe.topUp(100_000);
  m.stripe.setPayoutSchedule("daily");

  await afterTheBooks(m);
  expect(await m.incidents("job_failed")).toMatchObject([
    { detail: expect.stringMatching(/UDS.*Invalid currency/) },
  ]);
  expect(await m.incidents("low_balance")).toEqual([]);
  expect(await m.incidents("automatic_payouts")).toHaveLength(1);

  const before = m.stripe.calls.length;
  await m.advance({ hours: 2 });
  expect(m.stripe.calls.slice(before).filter(({ path }) => path === "/v1/balance")).toEqual([]);

  await m.api.put("/v1/settings", { currencies: ["usd", "eur"] });
  await m.advance({ minutes: 30 });
  expect(await m.incidents("job_failed")).toEqual([]);
  expect((await m.engine.fetch("/health")).status).toBe(200);
});

test.each(["/v1/balance_transactions", "/v1/balance_settings"])(
  "a key that may not read %s is told of, until it may",
  async (path) => {
    const m = await marketplace({ commissions: true });
    const message = "The provided key does not have the required permissions.";
    const refusal = { kind: "refusal", status: 403, code: "more_permissions_required", message };
    const fault = m.stripe.faults.inject({ ...refusal, path, times: Infinity });

    await afterTheBooks(m);
    expect(m.alerts(message)).toHaveLength(1);

    fault.clear();
    await m.advance({ hours: 1 });
    expect(await m.incidents("job_failed")).toEqual([]);
  },
);
