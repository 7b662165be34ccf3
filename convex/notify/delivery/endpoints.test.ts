import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test, vi } from "vitest";
import { marketplace } from "../../../scripts/testing/marketplace.ts";
import { receiver } from "../../../scripts/testing/receiver.ts";
import { DAY_MS } from "../../lib/time.ts";

async function addEndpoint(market, answer) {
  const { url, requests } = await receiver(answer);
  const { id, secret } = await market.api.post("/v1/endpoints", { url });
  return {
    id,
    requests,
    verify: ({ body, headers }) => new Webhook(secret).verify(body, headers),
    events: () =>
      requests.map(({ body }) => JSON.parse(body)).sort((a, b) => a.sequence - b.sequence),
    deliveries: () => market.list(`/v1/endpoints/${id}/deliveries`),
  };
}

const status = (code, headers) => (response) => response.writeHead(code, headers).end();
const listed = (market) => market.list("/v1/events?limit=100");

test("each change to an order, dispute, commission and payout arrives once, signed", async () => {
  const market = await marketplace({ funds: 0 });
  const verified = [];
  const endpoint = await addEndpoint(market, (response) => {
    verified.push(endpoint.verify(endpoint.requests.at(-1)));
    response.end();
  });
  await market.disputedOrder("Büro/1");
  await market.rule("release", {}, "Büro/1");
  market.stripe.topUp(100_000);
  await market.addBrand("brand", { holdDays: 0 });
  await market.addCreator();
  await market.recordSale();
  await market.advance({ days: 1 });

  expect(verified.sort((a, b) => a.sequence - b.sequence)).toEqual(await listed(market));
  expect(verified.map(({ type }) => type)).toEqual(
    expect.arrayContaining([
      ...["order.placed", "order.funded", "order.delivered", "order.disputed", "order.released"],
      ...["dispute.claimed", "dispute.ruled", "transfer.done"],
      ...["sale.reported", "commission.held", "commission.matured", "payout.paid"],
    ]),
  );
  expect(market.transfersTo("provider")).toEqual([18_000]);
  expect(market.transfersTo("creator")).toEqual([6_000]);
});

test("a signature holds only for its own body and its own endpoint", async () => {
  const market = await marketplace({ funds: 0 });
  const [ours, theirs] = [await addEndpoint(market), await addEndpoint(market)];
  await market.placeOrder();
  const [request] = ours.requests;
  expect(ours.verify(request)).toMatchObject({ id: request.headers["webhook-id"] });
  expect(() => theirs.verify(request)).toThrow("No matching signature");
  const body = request.body.replace("placed", "funded");
  expect(() => ours.verify({ ...request, body })).toThrow("No matching signature");
  expect(JSON.stringify(await market.api.get("/v1/endpoints"))).not.toContain("whsec_");
});

test("a failure is retried after 5, 10, 20 and 40 seconds, under one id", async () => {
  const market = await marketplace({ funds: 0 });
  let failures = 4;
  const endpoint = await addEndpoint(market, (response) =>
    status(failures-- > 0 ? 500 : 204)(response),
  );
  await market.placeOrder();
  expect(await endpoint.deliveries()).toMatchObject([
    { status: "pending", error: "Answered 500." },
  ]);
  await market.advance({ minutes: 2 });

  const { requests } = endpoint;
  expect(requests.slice(1).map(({ at }, i) => (at - requests[i].at) / 1000)).toEqual([
    5, 10, 20, 40,
  ]);
  expect(new Set(requests.map(({ headers }) => headers["webhook-id"])).size).toBe(1);
  expect(new Set(requests.map(({ headers }) => headers["webhook-signature"])).size).toBe(5);
  expect(await endpoint.deliveries()).toMatchObject([{ status: "delivered", tries: 5 }]);
});

test("retries end after about three days, and a replay sends the same event again", async () => {
  const market = await marketplace({ funds: 0 });
  let code = 503;
  const broken = await addEndpoint(market, (response) => status(code)(response));
  const healthy = await addEndpoint(market);
  await market.placeOrder();
  await market.coast({ days: 4 });
  expect(await broken.deliveries()).toMatchObject([
    { status: "failed", tries: 24, nextTryAt: null, deliveredAnyway: false },
  ]);
  expect(Math.round((broken.requests.at(-1).at - broken.requests[0].at) / DAY_MS)).toBe(3);
  expect((await market.engine.fetch("/health")).status).toBe(200);

  code = 200;
  const [event] = await listed(market);
  await market.api.post(`/v1/events/${event.id}/replay`, { endpointId: broken.id });
  await market.settle();
  expect(broken.verify(broken.requests[24])).toEqual(event);
  expect(healthy.requests).toHaveLength(1);
  const about = { type: "order.placed", subject: { kind: "order", id: "order" } };
  expect(await broken.deliveries()).toMatchObject([
    { ...about, status: "delivered" },
    { ...about, status: "failed", deliveredAnyway: true },
  ]);

  await market.as("admin").mutation("commands/endpoints:replay", { id: event.id });
  await market.settle();
  expect([broken.requests.length, healthy.requests.length]).toEqual([26, 2]);
});

test.each([301, 302, 307, 308])("a %i redirect is a failure, and is not followed", async (code) => {
  const market = await marketplace({ funds: 0 });
  const elsewhere = await receiver();
  const endpoint = await addEndpoint(market, status(code, { location: elsewhere.url }));
  await market.placeOrder();
  expect(await endpoint.deliveries()).toMatchObject([
    { status: "pending", error: `Answered ${code}.` },
  ]);
  expect(elsewhere.requests).toEqual([]);
});

test("a dropped connection is retried, until the endpoint is removed", async () => {
  const market = await marketplace({ funds: 0 });
  const endpoint = await addEndpoint(market, (response) => response.destroy());
  await market.placeOrder();
  await market.advance({ seconds: 5 });
  await market.api.post(`/v1/endpoints/${endpoint.id}/remove`);
  await market.pay();
  await market.advance({ hours: 1 });
  expect(endpoint.events().map(({ type }) => type)).toEqual(["order.placed", "order.placed"]);
  expect(await endpoint.deliveries()).toMatchObject([{ status: "failed" }]);
});

test("an endpoint that never answers delays no money, email or other endpoint", async () => {
  // A running clock, on which jobs run side by side as they do in a deployment.
  const market = await marketplace({ funds: 0, frozen: false });
  await market.deliveredOrder();
  // A delivery times out in real time, which a slow machine could reach.
  const abort = vi.spyOn(AbortController.prototype, "abort").mockImplementation(() => {});
  onTestFinished(() => abort.mockRestore());
  const hung = await addEndpoint(market, () => {});
  const healthy = await addEndpoint(market);
  const emails = market.resend.emails.length;

  await market.api.post("/v1/orders/order/approve", { actor: "customer" });
  await vi.waitFor(
    () => {
      expect(hung.requests).not.toEqual([]);
      expect(market.transfersTo("provider")).toEqual([18_000]);
      expect(healthy.events().map(({ type }) => type)).toContain("order.released");
      expect(market.resend.emails.length).toBeGreaterThan(emails);
    },
    { timeout: 60_000 },
  );
  // Its first request is still open.
  expect((await hung.deliveries()).filter(({ tries }) => tries > 0)).toEqual([]);
});

// Nothing is delivered in these: no event happens, and the clock stands still.
const DEPLOYED = { CONVEX_SITE_URL: "https://holdback.example" };

test.each([
  ["https://shop.example/events", DEPLOYED, 200],
  ["http://shop.example/events", DEPLOYED, 400],
  ["http://127.0.0.1/events", DEPLOYED, 400],
  ["https://localhost/events", DEPLOYED, 400],
  ["https://user:password@shop.example/events", DEPLOYED, 400],
  ["ftp://shop.example/events", DEPLOYED, 400],
  ["http://localhost/events", {}, 200],
  ["http://shop.example/events", {}, 400],
])("adding %s under %j answers %i", async (url, env, code) => {
  const { api } = await marketplace({ funds: 0, env });
  expect((await api.try.post("/v1/endpoints", { url })).status).toBe(code);
  expect((await api.get("/v1/endpoints")).data).toHaveLength(code === 200 ? 1 : 0);
});

test("a stored endpoint whose address is not allowed is sent nothing", async () => {
  const market = await marketplace({ funds: 0 });
  const endpoint = await addEndpoint(market);
  market.setEnv(DEPLOYED);
  await market.placeOrder();
  expect(endpoint.requests).toEqual([]);
  expect(await endpoint.deliveries()).toMatchObject([
    { status: "failed", error: expect.stringContaining("public") },
  ]);
});

test("a reader who polls while many orders arrive misses no event, and sees none twice", async () => {
  const market = await marketplace({ funds: 0 });
  const seen = [];
  async function poll() {
    const page = await market.api.get(`/v1/events?limit=17&cursor=${seen.at(-1)?.sequence ?? 0}`);
    seen.push(...page.data);
    return page.nextCursor;
  }
  const order = {
    customer: "customer",
    provider: "provider",
    title: "A",
    currency: "usd",
    price: 900,
  };
  const ids = Array.from({ length: 260 }, (_, index) => `order-${index}`);
  // The larger wave is more than one transaction publishes.
  for (const wave of [ids.slice(0, 30), ids.slice(30)]) {
    const placing = wave.map((id) => market.api.put(`/v1/orders/${id}`, order));
    await Promise.all([...placing, poll()]);
    await Promise.all([market.settle(), poll()]);
  }
  while (await poll());

  expect(seen.map(({ sequence }) => sequence)).toEqual(ids.map((_, index) => index + 1));
  expect(seen.map(({ subject }) => subject.id).sort()).toEqual(ids.toSorted());
});
