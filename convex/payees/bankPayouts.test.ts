import { describe, expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";

const PARTY = "/v1/parties/provider";
const LIST = "payees/queries:listBankPayouts";
const DASHBOARD = "commands/onboarding:createDashboardLink";
const refused = (code) => ({ data: { code } });

/** The provider has $180 in their Stripe balance. */
async function paidProvider() {
  const m = await marketplace();
  await m.releasedOrder();
  return {
    ...m,
    payOut: (options = {}) => m.stripe.payOutAccount(m.providerAccount, options)[0],
    listed: async () => (await m.api.get(`${PARTY}/bank-payouts`)).data,
    check: () => m.api.post(`${PARTY}/check-bank-payouts`),
    reads: () => m.stripe.calls.filter(({ path }) => path === "/v1/payouts").length,
    async told() {
      await m.settle();
      const { data } = await m.api.get("/v1/events?limit=100");
      return data.filter(({ type }) => type.startsWith("bank_payout."));
    },
  };
}

const typesOf = (events) => events.map(({ type }) => type.replace("bank_payout.", ""));

test("a bank payout arrives, is returned, and changes nothing of Holdback's", async () => {
  const m = await paidProvider();
  const books = () => m.api.get("/v1/books/postings");
  await m.api.post("/v1/books/reconcile", { currency: "usd" });
  await m.settle();
  const before = await books();
  m.stripe.webhooks.setMode("duplicateUnderNewId");
  const { id } = m.payOut({ bankFails: true });
  const callsBefore = m.stripe.calls.length;
  await m.advance({ minutes: 1 });
  const arrivalDate = "2027-01-06T00:00:00.000Z";
  expect(await m.listed()).toMatchObject([
    { id, amount: 18_000, currency: "usd", status: "pending", arrivalDate, traceId: null },
  ]);
  // The platform's own payout would have its balance read.
  expect(m.stripe.calls.slice(callsBefore)).toEqual([]);

  await m.coast({ days: 2 });
  const traceId = m.stripe.records.get("accountPayouts", id).trace_id.value;
  expect(await m.listed()).toMatchObject([{ status: "paid", traceId, failure: null }]);

  await m.advance({ days: 1 });
  const failure = "The bank account has been closed.";
  expect(await m.listed()).toMatchObject([
    { status: "failed", failure, failureCode: "account_closed" },
  ]);
  const events = await m.told();
  expect(typesOf(events)).toEqual(["sent", "paid", "failed"]);
  expect(events[2].data).toEqual({
    payee: "provider",
    stripeId: id,
    amount: 18_000,
    currency: "usd",
    arrivalDate,
    traceId,
    failure,
  });
  expect(await books()).toEqual(before);
  expect((await m.api.get("/v1/incidents")).data).toEqual([]);
  expect(m.reads()).toBe(0);
  expect(m.transfersTo("provider")).toEqual([18_000]);
  expect(m.stripe.records.accountBalance(m.providerAccount).available).toBe(18_000);
});

// Stripe's order is created, in transit, paid, traced, failed.
test.each([
  [[4, 3, 2, 1, 0], "failed", ["failed"]],
  [[2, 4, 0, 3], "failed", ["paid", "failed"]],
  [[1, 0, 3, 2], "paid", ["sent", "paid"]],
])("webhooks in the order %j leave it %s", async (order, status, told) => {
  const m = await paidProvider();
  m.stripe.webhooks.setMode("hold");
  m.payOut({ bankFails: true });
  await m.coast({ days: 3 });
  const held = m.stripe.webhooks.held().filter(({ event }) => event.account);
  m.stripe.webhooks.release(order.map((at) => held[at]));
  expect(typesOf(await m.told())).toEqual(told);
  expect(await m.listed()).toMatchObject([{ status, traceId: expect.any(String) }]);
});

test("an overdue payout is read once, with nobody looking", async () => {
  const m = await paidProvider();
  m.payOut({ bankFails: true });
  await m.settle();
  m.stripe.webhooks.setMode("drop");
  await m.advance({ days: 6 });
  expect(typesOf(await m.told())).toEqual(["sent", "failed"]);
  expect(m.reads()).toBe(1);
});

test("looking finds lost payouts, at most once an hour, and lists them in Stripe's order", async () => {
  const m = await paidProvider();
  m.stripe.webhooks.setMode("drop");
  const lost = m.payOut();
  m.stripe.cancelAccountPayout(lost.id);
  await m.advance({ minutes: 1 });
  m.stripe.webhooks.setMode("deliver");
  const heard = m.payOut();
  await m.settle();

  expect(await m.check()).toEqual({ checked: true });
  expect(await m.check()).toEqual({ checked: false });
  await m.advance({ minutes: 61 });
  expect(await m.check()).toEqual({ checked: true });
  expect(m.reads()).toBe(2);
  expect(typesOf(await m.told())).toEqual(["sent", "cancelled"]);
  const first = await m.api.get(`${PARTY}/bank-payouts?limit=1`);
  const second = await m.api.get(`${PARTY}/bank-payouts?limit=1&cursor=${first.nextCursor}`);
  expect(first.data).toMatchObject([{ id: heard.id, status: "in_transit" }]);
  expect(second).toMatchObject({ data: [{ id: lost.id, status: "cancelled" }], nextCursor: null });
});

test("a failure from over a month ago is listed, and nobody is told of it", async () => {
  const m = await paidProvider();
  m.stripe.webhooks.setMode("drop");
  m.payOut({ bankFails: true });
  await m.engine.skip(33 * 86_400_000);
  await m.settle();
  await m.check();
  expect(await m.listed()).toMatchObject([{ status: "failed" }]);
  expect(await m.told()).toEqual([]);
});

test("a payout is followed to its end after the account is replaced", async () => {
  const m = await paidProvider();
  m.payOut();
  await m.settle();
  const stripeAccountId = m.stripe.createAccount().id;
  await m.api.post(`${PARTY}/replace-account`, { actor: "admin", note: "Moved.", stripeAccountId });
  await m.coast({ days: 2 });
  expect(await m.listed()).toMatchObject([{ status: "paid", stripeAccountId: m.providerAccount }]);
});

test("the payee and staff read the list, and only the payee or a key opens the dashboard", async () => {
  const m = await paidProvider();
  m.payOut();
  await m.settle();
  const id = "provider";
  for (const reader of [id, "admin"])
    expect((await m.as(reader).query(LIST, { id })).data).toHaveLength(1);
  await expect(m.as("customer").query(LIST, { id })).rejects.toMatchObject(refused("forbidden"));
  for (const other of ["customer", "admin"])
    await expect(m.as(other).action(DASHBOARD, { id })).rejects.toMatchObject(refused("forbidden"));
  const link = { url: expect.stringContaining(m.providerAccount) };
  expect(await m.as(id).action(DASHBOARD, { id })).toEqual(link);
  expect(await m.api.post(`${PARTY}/dashboard-link`)).toEqual(link);
});

test("an account whose dashboard cannot be opened is refused with the cause", async () => {
  const m = await marketplace();
  await m.addParty("standard", {
    stripeAccountId: m.stripe.createAccount({ dashboard: "full" }).id,
  });
  await m.addPayee("unfinished", { ready: false });
  m.stripe.disconnectAccount(m.providerAccount);
  for (const [id, code, cause, words] of [
    ["standard", "wrong_state", "not_applicable", "no Express dashboard"],
    ["unfinished", "payee_not_ready", "setup_incomplete", "setup is finished"],
    ["provider", "payee_not_ready", "account_unusable", "no longer connected"],
    ["customer", "payee_not_ready", "setup_incomplete", "no Stripe account"],
  ]) {
    const { error } = await m.api.try.post(`/v1/parties/${id}/dashboard-link`);
    expect(error).toEqual({
      code,
      cause,
      message: expect.stringContaining(words),
      requestId: expect.any(String),
    });
  }
});

describe("an onboarding link", () => {
  const LINK = "/v1/parties/customer/onboarding-link";
  const returnUrl = "https://shop.example/done";

  test("leads back to the marketplace's own https pages, if a key asks", async () => {
    const m = await marketplace();
    const refreshUrl = "https://shop.example/again";
    const { url } = await m.api.post(LINK, { returnUrl, refreshUrl });
    const next = async (method) =>
      (await fetch(url, { method, redirect: "manual" })).headers.get("location");
    expect([await next("GET"), await next("POST"), await next("GET")]).toEqual([
      null,
      returnUrl,
      refreshUrl,
    ]);

    const { error } = await m.api.try.post(LINK, { returnUrl: "http://shop.example/done" });
    expect(error.message).toBe("returnUrl must be an https address.");
    const inPerson = m
      .as("customer")
      .action("commands/onboarding:createLink", { id: "customer", returnUrl });
    await expect(inPerson).rejects.toMatchObject(refused("forbidden"));
  });

  test("is refused for a code that names no country", async () => {
    const m = await marketplace();
    const accounts = m.stripe.records.accounts.length;
    const answer = async (country) => (await m.api.try.post(LINK, { country })).error.message;
    expect(await answer("uk")).toContain("UK is not a country code. Use GB");
    expect(await answer("EU")).toContain("EU is not a country code");
    expect(m.stripe.records.accounts).toHaveLength(accounts);
  });
});

test("a provider who earns only euros sees euros first", async () => {
  const m = await marketplace();
  await m.api.put("/v1/settings", { currencies: ["usd", "eur"] });
  await m.api.post("/v1/fee-schedules", {
    currency: "eur",
    providerBands: [{ upTo: null, bps: 1000 }],
  });
  expect(await m.api.get(`${PARTY}/earnings`)).toMatchObject({ currency: "usd", paid: 0 });
  await m.releasedOrder("order", { currency: "eur" });
  expect(await m.api.get(`${PARTY}/earnings`)).toMatchObject({ currency: "eur", paid: 18_000 });
  expect(await m.earnings("provider", "usd")).toMatchObject({ currency: "usd", paid: 0 });
});
