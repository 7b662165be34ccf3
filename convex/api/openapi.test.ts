import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { marketplace, TRANSFERS } from "../../scripts/testing/marketplace.ts";
import { receiver } from "../../scripts/testing/receiver.ts";
import { schemaChecker } from "../../scripts/testing/schemaChecker.ts";
import { testWorld } from "../../scripts/testing/testWorld.ts";
import { ROUTES } from "./routes.ts";

const BY_ADMIN = { actor: "admin", note: "Checked." };

const documentOf = async ({ engine }) => (await engine.fetch("/v1/openapi.json")).json();

function operationsIn({ paths }) {
  return new Map(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, each]) => [`${method.toUpperCase()} ${path}`, each]),
    ),
  );
}

test("the document is valid OpenAPI 3.1, and describes every route", async () => {
  const document = await documentOf(await testWorld());
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");

  const operations = operationsIn(document);
  expect([...operations.keys()].sort()).toEqual(Object.keys(ROUTES).sort());
  expect(new Set([...operations.values()].map((each) => each.operationId)).size).toBe(
    operations.size,
  );
  for (const [route, { parameters }] of operations) {
    const inPath = parameters.filter((each) => each.in === "path" && each.required);
    expect(
      inPath.map(({ name }) => `{${name}}`),
      route,
    ).toEqual(route.match(/\{\w+\}/g) ?? []);
  }
});

/** Calls routes by name, and holds each request and reply to the document. */
function checkedClient({ api }, document) {
  const operations = operationsIn(document);
  const uncalled = new Set(operations.keys());
  const errorsIn = schemaChecker(document);
  function hold(content, value, label) {
    const { schema } = content["application/json"] ?? content["text/csv"];
    expect.soft(errorsIn(schema, value), label).toBeNull();
  }

  async function call(route, fields = {}, status = 200) {
    const [method, template] = route.split(" ");
    const { requestBody, responses, parameters } = operations.get(route);
    const path = template.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(fields[name]));
    const rest = Object.fromEntries(
      Object.entries(fields).filter(([name]) => !template.includes(`{${name}}`)),
    );
    const query = method === "GET" ? `?${new URLSearchParams(rest)}` : "";
    const reply = await api.try[method.toLowerCase()](path + query, rest);
    expect(reply.status, `${route}: ${reply.error?.message}`).toBe(status);

    if (requestBody) hold(requestBody.content, rest, `request of ${route}`);
    else
      expect(parameters.map(({ name }) => name)).toEqual(
        expect.arrayContaining(Object.keys(fields)),
      );
    const response = responses[status] ?? responses.default;
    const { content } = document.components.responses[response.$ref?.split("/").at(-1)] ?? response;
    hold(content, reply.body, route);
    // An empty list matches any schema.
    if (status === 200 && reply.body?.data?.length !== 0) uncalled.delete(route);
    return reply.body;
  }
  return { call, uncalled };
}

async function setUp(call, { stripe }) {
  const stripeAccountId = stripe.createAccount().id;
  await call("PUT /v1/settings", { holdDays: 0 });
  await call("POST /v1/fee-schedules", {
    currency: "usd",
    providerBands: [{ upTo: null, bps: 1000 }],
  });
  await call("POST /v1/quotes", { currency: "usd", price: 20_000 });
  await call("PUT /v1/brands/{id}", { id: "brand", name: "Brand", payoutMinimum: { usd: 100 } });
  await call("PUT /v1/parties/{id}", { id: "creator", name: "Creator", email: null });
  await call("POST /v1/parties/{id}/onboarding-link", { id: "creator", email: "c@test.example" });
  for (const step of ["sign-in-link", "check-account"]) {
    await call(`POST /v1/parties/{id}/${step}`, { id: "creator" });
  }
  await call("POST /v1/parties/{id}/replace-account", {
    ...BY_ADMIN,
    id: "creator",
    stripeAccountId,
  });
  await call("POST /v1/parties/{id}/pause", { ...BY_ADMIN, id: "creator", paused: false });
  await call("POST /v1/pause", { ...BY_ADMIN, paused: false });
  await call("POST /v1/keys/{id}/revoke", {
    id: (await call("POST /v1/keys", { name: "old" })).id,
  });
}

async function disputeAnOrder(call, { stripe, settle }) {
  const step = (name, actor, fields) =>
    call(`POST /v1/orders/{id}/${name}`, { id: "order", actor, ...fields });
  const order = {
    customer: "customer",
    provider: "provider",
    title: "A",
    currency: "usd",
    price: 20_000,
  };
  await call("PUT /v1/orders/{id}", { id: "order", ...order, deliverBy: "2027-02-01T00:00:00Z" });
  stripe.payIntent((await step("checkout", "customer")).paymentIntentId);
  await settle();
  const offer = async (terms) => ({
    offerId: (await step("offer", "customer", { note: "Please.", ...terms })).offer.id,
  });
  await step("offer/decline", "provider", await offer({ kind: "cancel" }));
  await step("offer/withdraw", "customer", await offer({ kind: "price", price: 900 }));
  await step(
    "offer/accept",
    "provider",
    await offer({ kind: "deadline", deliverBy: "2027-02-02T00:00:00Z" }),
  );
  await call("GET /v1/orders/{id}/preview", { id: "order", outcome: "release" });
  const { id: fileId } = await step("files", "provider", { name: "a.txt", content: btoa("Proof") });
  await step("deliver", "provider", {
    note: "Done.",
    files: [fileId],
    links: ["https://a.example"],
  });
  await call("GET /v1/orders/{id}/files/{fileId}", { id: "order", fileId });
  await step("request-revision", "customer", { note: "Again." });
  await step("dispute", "provider", { reason: "No." });
  await step("dispute/withdraw", "provider");
  await step("dispute", "provider", { reason: "Still no." });
  await step("dispute/statements", "customer", { note: "Yes." });
  for (const name of ["claim", "unclaim", "claim"]) await step(`dispute/${name}`, "admin");
  await call("GET /v1/disputes");
  await call("GET /v1/orders/{id}/dispute/preview", { id: "order", outcome: "split", price: 900 });
  await step("dispute/rule", "admin", { outcome: "split", price: 900, notes: "Some of it." });
}

async function repairMoney(call, market) {
  const { stripe, settle } = market;
  const newest = async (list, filter) => (await call(`GET /v1/${list}`, filter)).data[0].id;
  await market.deliveredOrder("lost");
  stripe.faults.inject({ kind: "serverError", work: "skipped", ...TRANSFERS });
  await call("POST /v1/orders/{id}/approve", { id: "lost", actor: "customer" });
  await market.advance({ days: 1 });
  const movement = { ...BY_ADMIN, id: await newest("movements", { status: "unconfirmed" }) };
  await call("POST /v1/movements/{id}/check", movement);
  stripe.faults.inject({ kind: "refusal", code: "transfers_not_allowed", times: 2, ...TRANSFERS });
  await call("POST /v1/movements/{id}/new-attempt", movement);
  await settle();
  await call("POST /v1/movements/{id}/retry", movement);
  await settle();
  await call("POST /v1/movements/{id}/record-outside-payment", movement);
  await call("GET /v1/movements/{id}", { id: movement.id });

  stripe.payOutAccount(market.providerAccount);
  await call("POST /v1/orders/{id}/refund", {
    ...BY_ADMIN,
    id: "order",
    requestId: "1",
    amount: 500,
  });
  await settle();
  await call("POST /v1/parties/{id}/dashboard-link", { id: "provider" });
  await call("POST /v1/parties/{id}/check-bank-payouts", { id: "provider" });
  await call("GET /v1/parties/{id}/bank-payouts", { id: "provider" });
  await call("POST /v1/debts/{id}/write-off", { ...BY_ADMIN, id: await newest("debts") });

  stripe.createTransfer({ amount: 100, destination: market.providerAccount });
  await call("POST /v1/books/reconcile", { currency: "usd" });
  await call("POST /v1/incidents/{id}/acknowledge", {
    actor: "admin",
    id: await newest("incidents"),
  });
  const id = await newest("books/mismatches", { currency: "usd" });
  await call("POST /v1/books/mismatches/{id}/explain", { ...BY_ADMIN, id });
}

async function buyTogether(call, market) {
  const { stripe, settle } = market;
  const orders = ["first", "second"];
  for (const id of orders) await market.placeOrder(id, { contract: "contract", tax: 1000 });
  const cart = { id: "cart", actor: "customer", orders };
  const { paymentIntentId } = await call("PUT /v1/checkouts/{id}", cart);
  const charge = stripe.payIntent(paymentIntentId).id;
  const { id: stripeId } = stripe.refund({ charge, amount: 100 });
  await settle();
  await call("GET /v1/checkouts/{id}", { id: "cart" });
  await call("GET /v1/contracts/{id}", { id: "contract" });
  await call("GET /v1/payments/{paymentIntentId}", { paymentIntentId });
  const allocation = { paymentIntentId, stripeId, orders: [{ id: "second", amount: 100 }] };
  await call("POST /v1/payments/{paymentIntentId}/allocate/preview", allocation);
  await call("POST /v1/payments/{paymentIntentId}/allocate", { ...BY_ADMIN, ...allocation });

  await market.deliver("first");
  await market.approve("first");
  const remittance = { id: "january", currency: "usd", amount: 1000 };
  await call("PUT /v1/tax-remittances/{id}", { ...BY_ADMIN, ...remittance });
  const tip = { id: "first", tipId: "tip", actor: "customer" };
  const q = (await call("PUT /v1/orders/{id}/tips/{tipId}", { ...tip, amount: 500 }))
    .paymentIntentId;
  await call("GET /v1/tips/{id}", { id: (await call("GET /v1/search", { q })).data[0].id });
  await call("POST /v1/orders/{id}/tips/{tipId}/cancel", tip);

  const schedule = { currency: "usd", category: "retired" };
  await call("POST /v1/fee-schedules", { ...schedule, providerBands: [{ upTo: null, bps: 500 }] });
  await call("POST /v1/fee-schedules/retire", schedule);

  await market.placeOrder("underpaid");
  const refused = { paymentIntentId: stripe.createPayment({ amount: 100 }).payment_intent };
  await market.ask("checkout", "customer", refused, "underpaid");
  await call("POST /v1/payments/{paymentIntentId}/explain", { ...BY_ADMIN, ...refused });
}

async function runProgramme(call, market) {
  const byAdmin = { actor: "admin", note: "A bonus." };
  const terms = { payee: "creator", brand: "brand", currency: "usd", amount: 500, ...byAdmin };
  const { id } = (await call("PUT /v1/adjustments/{id}", { id: "bonus", ...terms })).commission;
  await call("POST /v1/commissions/{id}/hold", { id, ...byAdmin });
  await call("GET /v1/reviews");
  await call("POST /v1/commissions/{id}/release", { id, ...byAdmin });
  await call("POST /v1/commissions/{id}/void", { id, ...byAdmin });
  await call("GET /v1/commissions/{id}", { id });
  const csv = "id,payee,brand,currency,amount\nold,creator,brand,usd,-5.00";
  const file = { id: (await call("POST /v1/adjustments/import", { actor: "admin", csv })).id };
  await call("POST /v1/imports/{id}/start", { ...file, actor: "admin" });
  await call("GET /v1/imports");
  await call("GET /v1/imports/{id}", file);
  await call("GET /v1/imports/{id}/adjustments", file);
  await call("GET /v1/adjustments");
  await call("GET /v1/adjustments/{id}", { id: "old" });
  await market.settle();
}

async function defendPayments(call, market) {
  const { stripe, settle } = market;
  const opened = [];
  for (const id of ["contested", "conceded"]) {
    await market.deliveredOrder(id);
    opened.push({ actor: "admin", stripeId: stripe.openChargeback(market.chargeOf(id)).id });
  }
  await market.paidOrder("suspect");
  stripe.warnOfFraud(market.chargeOf("suspect"));
  await settle();
  const [contested, conceded] = opened;
  await call("GET /v1/chargebacks");
  await call("GET /v1/chargebacks/{stripeId}", { stripeId: contested.stripeId });
  const file = { ...contested, name: "receipt.pdf", content: btoa("%PDF-1.7") };
  const { id: receipt } = await call("POST /v1/chargebacks/{stripeId}/files", file);
  await call("POST /v1/chargebacks/{stripeId}/submit", {
    ...contested,
    evidence: { receipt, customer_name: null },
  });
  await call("POST /v1/chargebacks/{stripeId}/accept", { ...conceded, ...BY_ADMIN });
  const [{ id: stripeId }] = (await call("GET /v1/fraud-warnings")).data;
  await call("POST /v1/fraud-warnings/{stripeId}/clear", { ...BY_ADMIN, stripeId });
  await call("GET /v1/incidents/{id}", { id: (await call("GET /v1/incidents")).data[0].id });

  await call("PUT /v1/settings", { secondApprovalAbove: { usd: 0 } });
  const { approvalId: id } = await call("POST /v1/keys", { name: "new", scope: "admin" }, 202);
  await call("GET /v1/approvals");
  await call("GET /v1/approvals/{id}", { id });
  await call("GET /v1/approvals/{id}/standing", { id });
  await call("POST /v1/approvals/{id}/decline", { ...BY_ADMIN, id });
}

async function readEverything(call) {
  const month = "2027-01";
  const { data: payouts } = await call("GET /v1/payouts");
  // prettier-ignore
  const reads = [
    [{}, "parties", "fee-schedules", "orders", "brands", "sales", "commissions", "overview", "settings", "keys", "audit", "health", "doctor", "books/postings", "events/recent"],
    [{ id: "provider" }, "parties/{id}", "parties/{id}/earnings", "parties/{id}/purchases", "parties/{id}/statement", "parties/{id}/statement.csv"],
    [{ id: "order" }, "orders/{id}", "orders/{id}/history", "orders/{id}/refund/preview"],
    [{ id: "sale" }, "sales/{id}", "sales/{id}/history"],
    [{ id: "brand" }, "brands/{id}"],
    [{ id: "brand", currency: "usd" }, "brands/{id}/balance"],
    [{ id: "brand", currency: "usd", month }, "brands/{id}/statement", "brands/{id}/statement.csv"],
    [{ id: payouts[0].id }, "payouts/{id}"],
    [{ currency: "usd" }, "books/balances", "books/forecast"],
    [{ month }, "books/journal", "books/journal.csv"],
    [{ month, currency: "usd" }, "books/month"],
    [{ year: 2027 }, "books/yearly", "books/yearly.csv"],
    [{ q: "order" }, "search"],
  ];
  for (const [fields, ...paths] of reads) {
    for (const path of paths) await call(`GET /v1/${path}`, fields);
  }
}

test("every route's real request and reply match its schemas", async () => {
  const market = await marketplace({ funds: 0 });
  const document = await documentOf(market);
  const { call, uncalled } = checkedClient(market, document);
  market.stripe.topUp(100_000);
  await setUp(call, market);
  await disputeAnOrder(call, market);
  await market.placeOrder("unwanted");
  await call("POST /v1/orders/{id}/cancel", { id: "unwanted", actor: "customer" });
  await call("PUT /v1/sales/{id}", {
    id: "sale",
    paymentIntentId: market.stripe.createPayment({ amount: 9_000 }).payment_intent,
    commissions: [{ payee: "creator", brand: "brand", amount: 900 }],
  });
  await market.coast({ days: 3 });
  await call("POST /v1/sales/{id}/void", { id: "sale", note: "Returned." });
  await market.settle();
  await repairMoney(call, market);
  await runProgramme(call, market);
  await market.addParty("leaver");
  await call("POST /v1/parties/{id}/erase", { id: "leaver", actor: "admin", note: "They asked." });
  await buyTogether(call, market);
  await defendPayments(call, market);

  const endpoint = { id: (await call("POST /v1/endpoints", { url: (await receiver()).url })).id };
  await call("POST /v1/events/{id}/replay", { id: (await call("GET /v1/events")).data[0].id });
  await call("GET /v1/endpoints");
  await call("GET /v1/endpoints/{id}/deliveries", endpoint);
  await call("POST /v1/endpoints/{id}/remove", endpoint);
  await readEverything(call);
  await call("GET /v1/orders/{id}", { id: "missing" }, 404);
  expect([...uncalled]).toEqual([]);

  // A list admits an early event too, so each is also held to the schema of its own type.
  const errorsIn = schemaChecker(document);
  const { mapping } = document.components.schemas.Event.discriminator;
  const seen = new Set();
  for (let cursor = "0"; cursor !== null;) {
    const page = await market.api.get(`/v1/events?cursor=${cursor}`);
    for (const event of page.data) {
      expect.soft(errorsIn({ $ref: mapping[event.type] }, event), event.type).toBeNull();
      seen.add(event.type);
    }
    cursor = page.nextCursor;
  }
  expect(seen.size).toBeGreaterThan(50);
});
