import { expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";
import { testWorld } from "../../scripts/testing/testWorld.ts";
import { allRoutes } from "./routes.ts";

const ORDER = {
  customer: "customer",
  provider: "provider",
  title: "A logo",
  currency: "usd",
  price: 20_000,
};
const ISO = expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/);

test("whatever a page can call has a route, apart from signing in and approving", async () => {
  const { engine } = await testWorld();
  const routed = new Set(
    allRoutes().map(({ operation }) => `${operation.who} ${operation.summary}`),
  );
  const unrouted = [];
  for (const [path, load] of engine.modules) {
    for (const [name, value] of Object.entries(await load())) {
      if (path.startsWith("_generated") || value?.isPublic !== true) continue;
      const { who, summary } = value.operation;
      if (!routed.has(`${who} ${summary}`)) unrouted.push(`${path}:${name}`);
    }
  }
  expect(unrouted.filter((name) => !name.startsWith("auth/sessions:")).sort()).toEqual([
    "admin/settings:getAppearance",
    "auth/spentLinks:reopen",
    "commands/approvals:approve",
    "commands/signIn:emailAnother",
    "commands/signIn:emailByAddress",
    "commands/signIn:end",
    "commands/signIn:start",
  ]);
});

test("PUT on a party or brand leaves omitted fields as they were", async () => {
  const { api, stripe } = await testWorld();
  const stripeAccountId = stripe.createAccount().id;
  const party = { name: "Ann", email: "ann@test.example", stripeAccountId, role: "staff" };
  expect(await api.put("/v1/parties/ann", party)).toMatchObject({ id: "ann", ...party });
  expect(await api.put("/v1/parties/ann", { name: "Anne" })).toMatchObject({
    ...party,
    name: "Anne",
  });
  expect(await api.put("/v1/parties/ann", { role: null })).toMatchObject({
    name: "Anne",
    role: null,
  });

  await api.put("/v1/brands/b", { name: "B", payoutMinimum: { USD: 100 }, holdDays: 3 });
  expect(await api.put("/v1/brands/b", { name: "C" })).toMatchObject({
    name: "C",
    payoutMinimum: { usd: 100 },
    holdDays: 3,
  });
});

test("a party gets links to sign in and to set up an account", async () => {
  const { api, url, placeOrder } = await marketplace({ funds: 0 });
  await placeOrder();
  expect(await api.post("/v1/parties/customer/sign-in-link", { orderId: "order" })).toEqual({
    url: expect.stringContaining(url),
    expiresAt: ISO,
  });
  expect(await api.post("/v1/parties/customer/onboarding-link")).toEqual({
    url: expect.stringMatching(/^http/),
  });
});

test("a quote prices an order, until its schedule is replaced", async () => {
  const { api } = await marketplace({ funds: 0 });
  const schedule = {
    currency: "USD",
    providerBands: [
      { upTo: 10_000, bps: 2000 },
      { upTo: null, bps: 1000 },
    ],
    customerBands: [{ upTo: null, bps: 500 }],
  };
  expect(await api.post("/v1/fee-schedules", schedule)).toMatchObject({
    currency: "usd",
    version: 2,
  });
  const pricing = await api.post("/v1/quotes", { currency: "Usd", price: 20_000 });
  expect(pricing).toEqual({
    ...{ price: 20_000, customerFee: 1000, providerFee: 3000, tax: 0, discount: 0 },
    ...{ total: 21_000, providerNet: 17_000, scheduleVersion: 2 },
  });
  const quoted = { ...ORDER, currency: "USD", scheduleVersion: 2 };
  const order = await api.put("/v1/orders/a", quoted);
  expect(order).toMatchObject({
    ...{ id: "a", customer: "customer", provider: "provider", title: "A logo", currency: "usd" },
    ...{ pricing, status: "awaiting_payment", releaseAt: null, releasedBy: null, waitingFor: null },
  });

  await api.post("/v1/fee-schedules", { ...schedule, customerBands: undefined });
  expect(await api.put("/v1/orders/a", quoted)).toEqual(order);
  expect((await api.try.put("/v1/orders/b", quoted)).status).toBe(409);
  expect(await api.get("/v1/orders")).toEqual({ data: [order], nextCursor: null });
});

test("an order goes through every step, and repeating one is harmless", async () => {
  const market = await marketplace({ funds: 100_000 });
  async function twice(step, body) {
    const first = await market.api.post(`/v1/orders/order/${step}`, body);
    expect(await market.api.post(`/v1/orders/order/${step}`, body)).toEqual(first);
    return first;
  }
  await market.placeOrder();
  const checkout = await twice("checkout", { actor: "customer" });
  expect(checkout.clientSecret).toContain(`${checkout.paymentIntentId}_secret_`);
  market.stripe.payIntent(checkout.paymentIntentId);
  await market.settle();

  const proof = { actor: "provider", note: "Done.", links: ["https://files.example/logo"] };
  const ruling = { actor: "admin", outcome: "split", price: 10_000, notes: "Half was done." };
  for (const [step, body, expected] of [
    ["deliver", proof, { status: "awaiting_approval", releaseAt: ISO }],
    [
      "request-revision",
      { actor: "customer", note: "Bluer." },
      { status: "revision_requested", releaseAt: null },
    ],
    ["dispute", { actor: "provider", reason: "It is blue." }, { status: "disputed" }],
    ["dispute/withdraw", { actor: "provider" }, { status: "revision_requested" }],
    ["deliver", proof, { status: "awaiting_approval" }],
    ["dispute", { actor: "customer", reason: "x".repeat(5000) }, { status: "disputed" }],
    ["dispute/claim", { actor: "admin" }, { status: "disputed" }],
    ["dispute/rule", ruling, { status: "settling" }],
  ]) {
    expect(await twice(step, body), step).toMatchObject(expected);
  }
  await market.settle();
  expect(await market.order()).toMatchObject({ status: "split", releasedBy: "ruling" });
  expect(await market.earnings("provider")).toMatchObject({
    held: 0,
    due: 0,
    paid: 9_000,
    debt: 0,
  });
  expect([market.transfersTo("provider"), market.refunds()]).toEqual([[9_000], [10_000]]);
});

test("an adopted payment is approved, another is cancelled, and the books agree", async () => {
  const market = await marketplace({ funds: 100_000 });
  const { api, stripe } = market;
  await market.placeOrder();
  const paymentIntentId = stripe.createPayment({ amount: 20_000 }).payment_intent;
  const adopted = await api.post("/v1/orders/order/checkout", {
    actor: "customer",
    paymentIntentId,
  });
  expect(adopted).toMatchObject({ paymentIntentId });
  await market.settle();
  await market.deliver();
  expect(await market.approve()).toMatchObject({ status: "released", releasedBy: "approval" });
  await market.approve();
  await market.paidOrder("other");
  await market.take("cancel", "provider", {}, "other");
  expect(await api.post("/v1/orders/other/cancel", { actor: "provider" })).toMatchObject({
    status: "refunded",
  });

  expect(await api.post("/v1/books/reconcile", { currency: "USD" })).toEqual({
    difference: 0,
    unmatched: [],
  });
  const csv = await api.try.get("/v1/books/journal.csv?month=2027-01");
  expect(csv.headers.get("content-type")).toContain("text/csv");
  expect(csv.body.split("\n")[0]).toContain("amount");
  expect(csv.body).toContain(",180.00,");
  expect([market.transfersTo("provider"), market.refunds()]).toEqual([[18_000], [20_000]]);
});

test("a sale is reported once, read, and voided", async () => {
  const { api, stripe, addBrand, addCreator } = await marketplace({ funds: 0 });
  await addBrand();
  await addCreator();
  const commission = { payee: "creator", brand: "brand", amount: 6_000, role: "referrer" };
  const body = {
    paymentIntentId: stripe.createPayment({ amount: 30_000 }).payment_intent,
    commissions: [commission],
  };
  const sale = await api.put("/v1/sales/s", body);
  const waitingFor = { reason: "hold", message: expect.any(String), until: ISO };
  expect(sale).toMatchObject({
    ...{ id: "s", currency: "usd" },
    commissions: [{ ...commission, remaining: 6_000, status: "held", waitingFor }],
  });
  expect(await api.put("/v1/sales/s", body)).toEqual(sale);
  expect(await api.get("/v1/sales/s")).toEqual(sale);
  const other = { ...body, commissions: [{ ...commission, amount: 1 }] };
  expect((await api.try.put("/v1/sales/s", other)).status).toBe(409);
  expect((await api.try.put("/v1/sales/t", body)).status).toBe(409);

  const voided = await api.post("/v1/sales/s/void", { note: "Fraud." });
  expect(voided.commissions).toMatchObject([
    { remaining: 0, status: "cancelled", waitingFor: null },
  ]);
  expect(await api.post("/v1/sales/s/void", { note: "Fraud." })).toEqual(voided);
  expect(stripe.records.refunds).toEqual([]);
});

test("a list pages to its end, and filters", async () => {
  const { api, placeOrder, pay } = await marketplace({ funds: 0 });
  for (const id of ["a", "b", "c"]) await placeOrder(id);
  await pay("b");
  const ids = ({ data }) => data.map(({ id }) => id);
  const first = await api.get("/v1/orders?limit=2");
  const second = await api.get(`/v1/orders?limit=2&cursor=${first.nextCursor}`);
  expect([ids(first), ids(second), second.nextCursor]).toEqual([["c", "b"], ["a"], null]);
  expect(ids(await api.get("/v1/orders?status=funded&provider=provider"))).toEqual(["b"]);
  expect(ids(await api.get("/v1/orders?customer=admin"))).toEqual([]);
});

// prettier-ignore
test.each([
  "gid://shop/Order/1", "a/approve", "100%", "%2F", "%25", "%E0%A4%A", "two words", " edge ", "a+b", "a?b=1#c&d",
  "Zoë", "注文-1", "🧾", "a\\b", "__proto__", "a.csv", "...", "x".repeat(128), "é".repeat(128), "🧾".repeat(128),
])("the id %j names a party, brand, sale and order, over real HTTP", async (id) => {
  const market = await marketplace({ funds: 0 });
  const path = encodeURIComponent(id);
  await market.addPayee(id, { name: "Payee", email: null });
  await market.addBrand(id, { name: "Brand" });
  await market.recordSale(id, { commissions: [{ payee: id, brand: id }] });
  await market.releasedOrder(id, { provider: id });

  const headers = { authorization: `Bearer ${market.apiKey}` };
  const get = async (route) => (await fetch(`${market.url}/v1/${route}`, { headers })).json();
  for (const kind of ["parties", "brands", "sales", "orders"]) {
    expect(await get(`${kind}/${path}`), kind).toMatchObject({ id });
  }
  expect(await get(`orders?provider=${path}`)).toMatchObject({ data: [{ id, provider: id }] });
  expect(market.transfersTo(id)).toEqual([18_000]);
});
