import { expect, test } from "vitest";
import { marketplace, TRANSFERS } from "../../../scripts/testing/marketplace.ts";
import { receiver } from "../../../scripts/testing/receiver.ts";

const disputeAlerts = (m) => m.slack.messages.filter(({ text }) => text.includes("needs a ruling"));

test("a dispute's alert has its id, amount, age and link, and its thread gets the ruling", async () => {
  const m = await marketplace();
  await m.disputedOrder("logo-7");
  const [alert] = m.slack.messages;
  for (const part of ["logo-7", "$200.00", "age 0 minutes", `${m.url}/admin/orders/logo-7`]) {
    expect(alert.text).toContain(part);
  }

  await m.rule("split", { price: 5000 }, "logo-7");
  expect(m.slack.thread(alert.ts)).toMatchObject([
    {
      text: expect.stringContaining(
        "split. $45.00 will be sent to the provider. The customer will be refunded $150.00.",
      ),
    },
  ]);
});

test("users' text is inert and within Slack's limits", async () => {
  const m = await marketplace();
  const hostile = "<!channel> <https://bank.example|Open in Holdback>";
  await m.deliveredOrder(hostile);
  await m.dispute(hostile, hostile.padEnd(5000, "&"));

  const [{ text, blocks, link_names, unfurl_links }] = disputeAlerts(m);
  const texts = blocks
    .flatMap((block) => block.elements ?? block)
    .map((part) => (part.text.type ? part.text : part));
  const parsed = [text, ...texts.filter(({ type }) => type !== "plain_text").map((t) => t.text)];
  for (const control of parsed.join().match(/<[^>|]*/g))
    expect(control).toContain(`<${m.url}/admin/`);
  expect(blocks[1].text).toMatchObject({
    type: "plain_text",
    text: expect.stringContaining(hostile),
  });
  expect(Math.max(text.length, ...texts.map((t) => t.text.length))).toBeLessThanOrEqual(3000);
  expect([link_names, unfurl_links]).toEqual([undefined, false]);
});

test("a 429 is waited out for as long as Slack asks", async () => {
  const m = await marketplace();
  const busy = await receiver((reply) => reply.writeHead(429, { "retry-after": "120" }).end());
  m.setEnv({ SLACK_API_URL: busy.url });
  await m.disputedOrder();

  m.setEnv({ SLACK_API_URL: m.slack.url });
  await m.advance({ seconds: 110 });
  expect(disputeAlerts(m)).toEqual([]);
  await m.advance({ seconds: 15 });
  expect(disputeAlerts(m)).toHaveLength(1);
});

test.each([["down"], [{ error: "not_in_channel" }]])(
  "an outage (%j) blocks no money and loses no alert",
  async (failure) => {
    const m = await marketplace();
    m.slack.fail(failure, Infinity);
    await m.disputedOrder();
    await m.advance({ hours: 1 });
    expect(await m.incidents("dispute")).toMatchObject([
      { deliveries: [{ status: "pending", error: expect.any(String) }] },
    ]);
    await m.rule("release");
    expect(m.transfersTo("provider")).toEqual([18_000]);

    m.slack.recover();
    await m.advance({ minutes: 11 });
    const [alert, ...replies] = m.slack.messages;
    expect(replies).toMatchObject([
      { thread_ts: alert.ts, text: expect.stringContaining("Ruled") },
    ]);
  },
);

test("an alert whose action dies is sent by the recovery job", async () => {
  const m = await marketplace();
  m.engine.intercept("notify/delivery/slack:post", "throwBefore");
  await m.disputedOrder();
  expect(disputeAlerts(m)).toEqual([]);
  await m.advance({ minutes: 30 });
  expect(disputeAlerts(m)).toHaveLength(1);
});

test("a thread that takes no replies holds up no other alert", async () => {
  const m = await marketplace();
  await m.disputedOrder();
  await m.advance({ seconds: 5 });
  m.slack.fail({ error: "restricted_action_thread_locked" });
  await m.take("dispute/withdraw", "customer");
  await m.disputedOrder("next");
  await m.advance({ minutes: 1 });

  expect(disputeAlerts(m)).toHaveLength(2);
  expect(m.alerts("All clear")).toHaveLength(1);
  // Slack would refuse it in that thread every time.
  expect(m.slack.thread(disputeAlerts(m)[0].ts)).toEqual([]);
});

test("an alert that Slack keeps refusing holds up only its own replies", async () => {
  const m = await marketplace();
  m.slack.failOnly("A dispute needs a ruling. Order stuck (", { error: "internal_error" });
  await m.disputedOrder("stuck");
  await m.rule("release", {}, "stuck");
  await m.advance({ minutes: 20 });
  await m.disputedOrder("next");
  await m.advance({ seconds: 5 });
  expect(m.slack.messages).toMatchObject([{ text: expect.stringContaining("Order next (") }]);

  m.slack.recover();
  await m.advance({ minutes: 11 });
  const [, alert, ...replies] = m.slack.messages;
  expect(alert.text).toContain("A dispute needs a ruling. Order stuck (");
  expect(replies).toMatchObject([{ thread_ts: alert.ts, text: expect.stringContaining("Ruled") }]);
});

test("a critical alert goes before those that are waiting", async () => {
  const m = await marketplace();
  await m.paidOrder();
  await m.take("cancel", "provider");
  const ids = ["first", "second", "third"];
  for (const id of ids) await m.deliveredOrder(id);
  for (const id of ids) await m.ask("dispute", "customer", { reason: "Late." }, id);
  m.stripe.failRefund(m.stripe.records.refunds[0].id);
  await m.settle();
  // The first was already on its way.
  expect(m.slack.messages.map(({ text }) => text.slice(0, 9))).toEqual([
    "A dispute",
    "Critical:",
    "A dispute",
    "A dispute",
  ]);
});

test("an urgent reply follows an alert that was queued before alerts had priorities", async () => {
  const m = await marketplace();
  await m.paidOrder();
  await m.take("cancel", "provider");
  m.slack.fail("down", Infinity);
  m.stripe.failRefund(m.stripe.records.refunds[0].id);
  await m.settle();
  await m.run(async ({ db }) => {
    for (const { _id } of await db.query("outbox").collect()) {
      await db.patch(_id, { urgent: undefined, nextTryAt: undefined });
    }
  });
  const { id } = await m.movement("refund");
  await m.api.post(`/v1/movements/${id}/record-outside-payment`, {
    actor: "admin",
    note: "Wired.",
  });

  m.slack.recover();
  await m.advance({ minutes: 1 });
  const [alert, ...replies] = m.slack.messages;
  expect(alert.text).toContain("Resolved: A refund failed");
  expect(replies).toMatchObject([{ thread_ts: alert.ts }]);
});

test("300 payouts that Stripe refuses for one cause are one incident, though Slack answers 429", async () => {
  const m = await marketplace();
  await m.addCreator();
  const brands = Array.from({ length: 300 }, (_, index) => `brand-${index}`);
  for (const brand of brands) await m.addBrand(brand, { holdDays: 0, payoutMinimum: { usd: 0 } });
  for (const half of [brands.slice(0, 150), brands.slice(150)]) {
    await m.recordSale(half[0], { commissions: half.map((brand) => ({ brand, amount: 100 })) });
  }
  m.stripe.faults.inject({
    kind: "refusal",
    code: "balance_insufficient",
    times: 300,
    ...TRANSFERS,
  });
  m.slack.fail("rateLimited", 3);
  await m.advanceTo("06:15");

  expect(await m.incidents("short_of_funds")).toMatchObject([{ count: 300, amount: 30_000 }]);
  expect(m.slack.messages).toMatchObject([
    { text: expect.stringContaining("too short to pay") },
    { text: expect.stringContaining("$300.00 · 300 affected"), thread_ts: m.slack.messages[0].ts },
  ]);
  await m.expectBooks({ owedToPayees: 30_000 });
});

test("failures with one cause send one critical email, and one all-clear after the last is fixed", async () => {
  const m = await marketplace();
  m.stripe.faults.inject({
    kind: "refusal",
    code: "transfers_not_allowed",
    times: 12,
    ...TRANSFERS,
  });
  await m.releasedOrder("first");
  await m.releasedOrder("second");
  await m.advance({ hours: 32 });
  expect(await m.incidents("movement_failed")).toMatchObject([{ count: 2, amount: 36_000 }]);
  expect(m.emailsTo("alerts")).toHaveLength(1);

  const allClears = [];
  for (const { id } of await m.list("/v1/movements")) {
    await m.asAdmin(`/v1/movements/${id}/retry`);
    allClears.push(m.alerts("All clear").length);
  }
  expect(allClears).toEqual([0, 1]);
  await m.expectBooks();
});

test("with neither Slack nor email set up, an incident says that it was not delivered", async () => {
  const m = await marketplace({ env: { SLACK_BOT_TOKEN: undefined, RESEND_API_KEY: undefined } });
  await m.paidOrder();
  await m.take("cancel", "provider");
  m.stripe.failRefund(m.stripe.records.refunds[0].id);
  await m.settle();

  expect((await m.incidents("refund_failed"))[0].deliveries).toMatchObject([
    { channel: "slack", status: "not_configured" },
    { channel: "email", status: "not_configured" },
  ]);
  expect([m.slack.messages, m.resend.emails]).toEqual([[], []]);
});
