import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { setUp } from "../fixture.ts";
import { DAY_MS, HOUR_MS } from "./time.ts";

const secret = "whsec_madeUp";

function subscribe({ sim, stripe }, events, connect = false) {
  const inbox = { events: [], status: 200 };
  async function deliver(request) {
    inbox.events.push(
      stripe.webhooks.constructEvent(
        await request.text(),
        request.headers.get("stripe-signature"),
        secret,
      ),
    );
    return new Response(null, { status: inbox.status });
  }
  sim.addWebhookEndpoint({ url: "https://shop.example/hooks", secret, connect, events, deliver });
  return inbox;
}

test("a webhook crosses the network with a signature that the SDK accepts", async () => {
  const { sim, stripe } = await setUp();
  const received = [];
  const server = createServer(async (request, response) => {
    received.push(
      stripe.webhooks.constructEvent(
        await text(request),
        request.headers["stripe-signature"],
        secret,
      ),
    );
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}/hooks`;
  sim.addWebhookEndpoint({
    url,
    secret,
    connect: false,
    events: ["charge.succeeded"],
    apiVersion: "2020-08-27",
  });
  sim.createPayment({ amount: 500 });
  await sim.runDue();
  expect(received).toMatchObject([{ type: "charge.succeeded", api_version: "2020-08-27" }]);
  expect((await stripe.webhookEndpoints.list()).data).toMatchObject([
    { url, enabled_events: ["charge.succeeded"] },
  ]);
});

test("a refused webhook is retried for three days, signed afresh, with its first payload", async () => {
  const world = await setUp();
  const inbox = subscribe(world, ["charge.succeeded"]);
  inbox.status = 500;
  world.sim.refund({ charge: world.sim.createPayment({ amount: 500 }).id });
  await world.advance(2 * DAY_MS);
  const triesInTwoDays = inbox.events.length;
  await world.advance(DAY_MS);
  const tries = inbox.events.length;
  expect(tries).toBeGreaterThan(triesInTwoDays);
  await world.advance(9 * DAY_MS);
  expect(inbox.events.map(({ data }) => data.object.amount_refunded)).toEqual(Array(tries).fill(0));
});

test("webhooks can be dropped, doubled, delayed, and released out of order", async () => {
  const world = await setUp();
  const { sim, advance } = world;
  const inbox = subscribe(world, ["topup.succeeded"]);
  const modes = ["drop", "duplicate", "duplicateUnderNewId", { delayMs: HOUR_MS }, "hold", "hold"];
  for (const [index, mode] of modes.entries()) {
    sim.webhooks.setMode(mode);
    sim.topUp(index + 1);
  }
  sim.webhooks.release(sim.webhooks.held().reverse());
  await advance(HOUR_MS);
  expect(inbox.events.map(({ data }) => data.object.amount)).toEqual([2, 2, 3, 3, 6, 5, 4]);
  expect(new Set(inbox.events.map(({ id }) => id)).size).toBe(6);
  expect(sim.nextDueAt()).toBeNull();
});

test("account.updated goes only to the Connect endpoint, and the event list lags and forgets", async () => {
  const world = await setUp({ behaviours: { eventListLagMs: 5000 } });
  const { sim, stripe, advance, payee } = world;
  const [platform, connect] = [
    subscribe(world, ["account.updated"]),
    subscribe(world, ["*"], true),
  ];
  const listed = async () => (await stripe.events.list()).data.map(({ type }) => type);
  sim.setAccountReady(payee, false);
  sim.topUp(1);
  expect(await listed()).toEqual([]);
  await advance(5000);
  expect(platform.events).toEqual([]);
  expect(connect.events).toMatchObject([
    { account: payee, data: { object: { capabilities: { transfers: "inactive" } } } },
  ]);
  expect(await listed()).toEqual(["topup.succeeded", "balance.available"]);
  await advance(30 * DAY_MS);
  expect(await listed()).toEqual([]);
});
