import Stripe from "stripe";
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
const bands = (...providerBands) => ({ currency: "usd", providerBands });

// prettier-ignore
const REFUSALS = [
  [400, "colour", "PUT /v1/orders/new", { ...ORDER, colour: "red" }],
  [400, "title", "PUT /v1/orders/new", { ...ORDER, title: " \n" }],
  [400, "title", "PUT /v1/orders/new", { ...ORDER, title: undefined }],
  [400, "title", "PUT /v1/orders/new", { ...ORDER, title: "\ud83e" }],
  [400, "control characters", "PUT /v1/orders/new", { ...ORDER, title: "A logo\0" }],
  [400, "price", "PUT /v1/orders/new", { ...ORDER, price: 0 }],
  [400, "price", "PUT /v1/orders/new", { ...ORDER, price: 199.99 }],
  [400, "price", "PUT /v1/orders/new", { ...ORDER, price: "20000" }],
  [400, "currency", "PUT /v1/orders/new", { ...ORDER, currency: "eur" }],
  [400, "customer", "PUT /v1/orders/new", { ...ORDER, customer: "nobody" }],
  [400, "provider", "PUT /v1/orders/new", { ...ORDER, customer: "provider" }],
  [400, "deliverBy", "PUT /v1/orders/new", { ...ORDER, deliverBy: "01/02/2027" }],
  [400, "such as", "PUT /v1/orders/new", { ...ORDER, deliverBy: "2027-02-01 00:00:00Z" }],
  [400, "id", `PUT /v1/orders/${"x".repeat(129)}`, ORDER],
  [400, 'must not be "."', "PUT /v1/orders/new", { ...ORDER, customer: ".." }],
  [400, "name", "PUT /v1/parties/new", {}],
  [400, "email", "PUT /v1/parties/new", { name: "New", email: "new" }],
  [400, "role", "PUT /v1/parties/new", { name: "New", role: "owner" }],
  [400, "stripeAccountId", "PUT /v1/parties/new", { name: "New", stripeAccountId: "acct_none" }],
  [400, "bps", "POST /v1/fee-schedules", bands({ upTo: null, bps: 10_001 })],
  [400, "providerBands", "POST /v1/fee-schedules", bands({ upTo: 100, bps: 1 })],
  [400, "providerBands", "POST /v1/fee-schedules", bands({ upTo: 9, bps: 1 }, { upTo: 9, bps: 1 }, { upTo: null, bps: 1 })],
  [400, "actor", "POST /v1/orders/order/approve", {}],
  [400, "links", "POST /v1/orders/order/deliver", { actor: "provider", note: "See", links: ["javascript:1"] }],
  [400, "reason", "POST /v1/orders/order/dispute", { actor: "customer", reason: "x".repeat(5001) }],
  [400, "price", "POST /v1/orders/disputed/dispute/rule", { actor: "admin", outcome: "split", notes: "Half." }],
  [400, "price", "POST /v1/orders/disputed/dispute/rule", { actor: "admin", outcome: "refund", notes: "All.", price: 1 }],
  [400, "notes", "POST /v1/orders/disputed/dispute/rule", { actor: "admin", outcome: "refund", notes: "" }],
  [400, "pi_none", "PUT /v1/sales/new", { paymentIntentId: "pi_none", commissions: [{ payee: "provider", brand: "brand", amount: 1 }] }],
  [400, "month", "GET /v1/books/journal.csv?month=2027-13"],
  [400, "cursor", "GET /v1/orders?cursor=next"],
  [400, "limit", "GET /v1/orders?limit=101"],
  [400, "staus", "GET /v1/orders?staus=funded"],
  [403, "customer", "POST /v1/orders/order/approve", { actor: "provider" }],
  [403, "actor", "POST /v1/orders/order/approve", { actor: "nobody" }],
  [403, "admin", "POST /v1/orders/disputed/dispute/claim", { actor: "customer" }],
  [404, "missing", "GET /v1/orders/missing"],
  [404, "missing", "GET /v1/sales/missing"],
  [404, "missing", "GET /v1/parties/missing/earnings?currency=usd"],
  [404, "missing", "POST /v1/parties/missing/sign-in-link"],
  [404, "missing", "POST /v1/orders/missing/approve", { actor: "customer" }],
  [404, "missing", "POST /v1/events/missing/replay"],
  [404, "no route", "DELETE /v1/orders/order"],
  [409, "order", "PUT /v1/orders/order", { ...ORDER, price: 1_000 }],
  [409, "disputed", "POST /v1/orders/disputed/approve", { actor: "customer" }],
  [409, "claim", "POST /v1/orders/disputed/dispute/claim", { actor: "admin2" }],
  [409, "claim", "POST /v1/orders/disputed/dispute/rule", { actor: "admin2", outcome: "refund", notes: "Mine." }],
];

test("a refusal has its status, names its cause, and changes nothing", async () => {
  const market = await marketplace({ funds: 0 });
  await market.addBrand();
  await market.deliveredOrder();
  await market.disputedOrder("disputed");
  await market.take("dispute/claim", "admin", {}, "disputed");
  const lists = ["orders", "parties", "sales", "fee-schedules", "events", "audit", "movements"];
  const everything = () => Promise.all(lists.map((list) => market.api.get(`/v1/${list}`)));
  const before = await everything();

  for (const [status, cause, route, body] of REFUSALS) {
    const [method, path] = route.split(" ");
    const { status: answered, error } = await market.api.try[method.toLowerCase()](path, body);
    expect.soft({ status: answered, ...error }, route).toMatchObject({
      status,
      code: expect.stringMatching(/^[a-z_]+$/),
      message: expect.stringContaining(cause),
    });
  }
  await market.settle();
  expect(await everything()).toEqual(before);
});

test("every route needs a live key, and only the health check and OpenAPI need none", async () => {
  const { api, engine } = await testWorld();
  const { id, key } = await api.post("/v1/keys", { name: "old", scope: "admin" });
  await api.post(`/v1/keys/${id}/revoke`);
  for (const headers of [{}, { authorization: `Bearer ${key}` }]) {
    for (const { method, path, name } of allRoutes()) {
      const response = await engine.fetch(path.replace(/\{\w+\}/g, "x"), { method, headers });
      expect([response.status, (await response.json()).error.code], name).toEqual([
        401,
        "unauthenticated",
      ]);
    }
  }
  expect((await engine.fetch("/v1/openapi.json")).status).toBe(200);
  expect(await (await engine.fetch("/health")).json()).toEqual({ ok: true, failing: [] });
});

test("a standard key runs orders, and cannot do what needs the admin scope", async () => {
  const market = await marketplace({ funds: 0 });
  await market.deliveredOrder();
  const api = market.apiWithKey((await market.api.post("/v1/keys", { name: "shop" })).key);
  await api.post("/v1/orders/order/dispute", { actor: "customer", reason: "Late." });
  const stripeAccountId = market.stripe.createAccount().id;
  for (const reply of await Promise.all([
    api.try.put("/v1/parties/customer", { role: "admin" }),
    api.try.put("/v1/parties/provider", { stripeAccountId }),
    api.try.post("/v1/fee-schedules", bands({ upTo: null, bps: 0 })),
    api.try.post("/v1/parties/admin/sign-in-link"),
    api.try.post("/v1/orders/order/dispute/claim", { actor: "admin" }),
    api.try.post("/v1/keys", { name: "mine", scope: "admin" }),
  ])) {
    expect(reply).toMatchObject({ status: 403, error: { code: "forbidden" } });
  }
});

test("with no fee schedule a quote is a 409", async () => {
  const { api } = await testWorld();
  const reply = await api.try.post("/v1/quotes", { currency: "usd", price: 100 });
  expect(reply).toMatchObject({ status: 409, error: { code: "no_fee_schedule" } });
});

test("while Stripe is down a call that needs it is a 503, and works later", async () => {
  const { api, stripe, placeOrder } = await marketplace({ funds: 0 });
  await placeOrder();
  const checkout = () => api.try.post("/v1/orders/order/checkout", { actor: "customer" });
  stripe.setOutage(true);
  const reply = await checkout();
  expect(reply).toMatchObject({ status: 503, error: { code: "stripe_unavailable" } });
  expect(reply.headers.get("retry-after")).toBe("5");
  stripe.setOutage(false);
  expect((await checkout()).status).toBe(200);
  expect(stripe.records.paymentIntents).toHaveLength(1);
});

test("a step that loses its write conflicts is a 503, and pays once when it is sent again", async () => {
  const market = await marketplace({ funds: 0 });
  await market.deliveredOrder();
  market.engine.intercept("api/dispatch:runMutation", "writeConflict");
  const reply = await market.api.try.post("/v1/orders/order/approve", { actor: "customer" });
  expect(reply).toMatchObject({ status: 503, error: { code: "busy" } });
  expect(reply.headers.get("retry-after")).toBe("1");

  await market.approve();
  expect(market.transfersTo("provider")).toEqual([18_000]);
});

test("a page's action that loses its write conflicts is refused as busy", async () => {
  const market = await marketplace({ funds: 0 });
  market.engine.intercept("commands/transactions:commit", "writeConflict");
  const saving = market.as("admin").action("commands/parties:put", { id: "customer", name: "New" });
  await expect(saving).rejects.toMatchObject({ data: { code: "busy" } });
});

test("a webhook that loses its write conflicts is a 503", async () => {
  const { engine } = await testWorld();
  const payload = JSON.stringify({
    ...{ id: "evt_1", object: "event", type: "charge.updated", livemode: false, created: 1 },
    data: { object: { id: "ch_1", object: "charge", payment_intent: "pi_1" } },
  });
  const secret = process.env.STRIPE_WEBHOOK_SECRET;
  const headers = {
    "stripe-signature": Stripe.webhooks.generateTestHeaderString({ payload, secret }),
  };
  const deliver = () => engine.fetch("/stripe/webhook", { method: "POST", headers, body: payload });
  engine.intercept("webhooks/receive:apply", "writeConflict");
  const response = await deliver();
  expect([response.status, response.headers.get("retry-after")]).toEqual([503, "1"]);
  expect((await deliver()).status).toBe(200);
});

test("a failing health check says when to ask again", async () => {
  const { engine } = await testWorld();
  engine.intercept("jobs/sweeps:orderClock", "throwBefore", { times: Infinity });
  await engine.advance(2 * 3_600_000);
  const response = await engine.fetch("/health");
  expect([response.status, response.headers.get("retry-after")]).toEqual([503, "5"]);
});

test.each(["/stripe/webhook", "/stripe/connect-webhook"])("%s needs a signature", async (path) => {
  const { engine } = await testWorld();
  const response = await engine.fetch(path, { method: "POST", body: "{}" });
  expect([response.status, (await response.json()).error.code]).toEqual([400, "bad_signature"]);
});
