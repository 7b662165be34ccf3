import Stripe from "stripe";
import { expect, onTestFinished, test, vi } from "vitest";
import { WEBHOOK_SECRET } from "../../scripts/sandbox/wiring.ts";
import { marketplace } from "../../scripts/testing/marketplace.ts";

async function post(
  m,
  event,
  { path = "/stripe/webhook", secret = WEBHOOK_SECRET, ageSeconds = 0 } = {},
) {
  const payload = JSON.stringify(event);
  const timestamp = Math.floor(m.now() / 1000) - ageSeconds;
  const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp });
  const reply = await m.engine.fetch(path, {
    method: "POST",
    body: payload,
    headers: { "stripe-signature": signature },
  });
  return { status: reply.status, error: (await reply.json()).error };
}

/** An order that is paid at Stripe, and the event that Holdback has yet to get. */
async function paidUnheard() {
  const m = await marketplace();
  await m.placeOrder();
  m.stripe.webhooks.setMode("drop");
  expect(await m.pay()).toMatchObject({ status: "awaiting_payment" });
  m.stripe.webhooks.setMode("deliver");
  return [m, m.stripe.records.events.find(({ type }) => type === "payment_intent.succeeded")];
}

async function expectFundedOnce(m) {
  const { events } = await m.api.get("/v1/orders/order/history");
  expect(events.map(({ type }) => type)).toEqual(["order.placed", "order.funded"]);
  expect(m.emailsTo("provider")).toHaveLength(1);
  await m.expectBooks({ heldForOrders: 20_000, stripeFees: 610 });
}

test("the sweep funds an order whose webhook never came, though the event list lags", async () => {
  const m = await marketplace({ stripe: { behaviours: { eventListLagMs: 30 * 60_000 } } });
  m.stripe.webhooks.setMode("drop");
  await m.paidOrder();
  await m.advance({ hours: 2 });
  await expectFundedOnce(m);
});

test("an event that throws part-way, comes twice more and again under another id has one effect", async () => {
  const [m, event] = await paidUnheard();
  m.engine.intercept("webhooks/receive:apply", "throwAfter");
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const statuses = [];
  for (const delivery of [event, event, event, { ...event, id: "evt_again" }]) {
    statuses.push((await post(m, delivery)).status);
    await m.settle();
  }
  expect(statuses).toEqual([500, 200, 200, 200]);
  await expectFundedOnce(m);
});

test("an event whose follow-up dies is finished by the recovery job", async () => {
  const [m, event] = await paidUnheard();
  const death = m.engine.intercept("flows/syncPayment:store", "killBefore");
  await post(m, event);
  await m.advance({ minutes: 30 });
  expect(death.hits).toBe(1);
  await expectFundedOnce(m);
});

test("a forged or stale event is refused, as is one signed for the other endpoint", async () => {
  const [m, event] = await paidUnheard();
  await m.expectRefusal(() => post(m, event, { ageSeconds: 301 }), 400, "bad_signature");
  const rows = () => m.engine.snapshot()[""].rows.map((row) => JSON.stringify(row));
  for (const how of [{ secret: "whsec_other" }, { path: "/stripe/connect-webhook" }]) {
    // The first in a minute leaves its time for the doctor, and nothing else.
    const before = rows();
    expect(await post(m, event, how)).toMatchObject({
      status: 400,
      error: { code: "bad_signature" },
    });
    expect(rows()).toEqual(expect.arrayContaining(before));
    expect(rows().filter((row) => !before.includes(row))).toEqual([
      expect.stringContaining('"outcome":"failed"'),
    ]);
    await m.expectRefusal(() => post(m, event, how), 400, "bad_signature");
  }
});

test("the sweep keeps only the newest record of each kind of signature", async () => {
  const [m, event] = await paidUnheard();
  for (let round = 0; round < 3; round++) {
    await post(m, event, { secret: "whsec_other" });
    await post(m, event);
    await m.advance({ minutes: 1 });
  }
  const stored = () => m.run((ctx) => ctx.db.query("webhookSignatures").collect());
  const before = await stored();
  expect(before).toHaveLength(6);
  await m.advance({ hours: 1 });
  expect(await stored()).toEqual(before.slice(-2));
});

test("an event that is not ours, or of the other mode, gets a 200 and has no effect", async () => {
  const [m, event] = await paidUnheard();
  for (const other of [
    { ...event, livemode: true },
    { ...event, type: "invoice.paid", data: { object: { object: "invoice", id: "in_1" } } },
    { ...event, data: { object: { object: "payment_intent", id: "pi_other" } } },
  ]) {
    expect((await post(m, other)).status).toBe(200);
  }
  await m.settle();
  expect(await m.order()).toMatchObject({ status: "awaiting_payment" });
});
