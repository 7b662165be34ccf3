import { describe, expect, test } from "vitest";
import { restClient } from "../../scripts/sandbox/restClient.ts";
import { marketplace } from "../../scripts/testing/marketplace.ts";

/** A client that sends this `Idempotency-Key` with every request. */
function withKey(m, value, apiKey = m.apiKey) {
  const fetch = (path, init) =>
    m.engine.fetch(path, { ...init, headers: { ...init.headers, "idempotency-key": value } });
  return restClient(fetch, apiKey);
}

const DELIVER = "/v1/orders/order/deliver";
const PROOF = { actor: "provider", note: "Here it is." };
const REFUND = {
  actor: "admin",
  requestId: "first",
  amount: 5000,
  platformBears: true,
  note: "Goodwill.",
};
const audited = async (m, action) =>
  (await m.list("/v1/audit")).filter((row) => row.action === action);

describe("a POST with an Idempotency-Key", () => {
  test("delivers once, though its retry comes after the customer has asked for a revision", async () => {
    const m = await marketplace();
    await m.paidOrder();
    const first = await withKey(m, "k").post(DELIVER, PROOF);
    await m.take("request-revision", "customer", { note: "Bigger, please." });

    await m.coast({ hours: 23 });
    expect(await withKey(m, "k").post(DELIVER, { note: PROOF.note, actor: PROOF.actor })).toEqual(
      first,
    );

    await m.coast({ days: 8 });
    expect(await m.order()).toMatchObject({ status: "revision_requested" });
    expect(m.transfersTo("provider")).toEqual([]);
  });

  test("is refused with another body, order or route, until a day has passed", async () => {
    const m = await marketplace();
    await m.paidOrder();
    await m.paidOrder("other");
    const api = withKey(m, "k");
    await api.post(DELIVER, PROOF);
    const approve = () => api.try.post("/v1/orders/order/approve", { actor: "customer" });

    for (const request of [
      () => api.try.post(DELIVER, { ...PROOF, note: "Something else." }),
      () => api.try.post("/v1/orders/other/deliver", PROOF),
      () => api.try.post("/v1/orders/order/refund", REFUND),
      approve,
    ]) {
      await m.expectRefusal(request, 409, "idempotency_key_reused");
    }

    await m.coast({ hours: 24 });
    expect((await approve()).status).toBe(200);
    await m.settle();
    expect(m.transfersTo("provider")).toEqual([18_000]);
  });

  test("does not use up its key by being refused", async () => {
    const m = await marketplace();
    await m.placeOrder();
    await m.expectRefusal(() => withKey(m, "k").try.post(DELIVER, PROOF), 409, "wrong_state");
    await m.pay();
    expect(await withKey(m, "k").post(DELIVER, PROOF)).toMatchObject({
      status: "awaiting_approval",
    });
  });

  test("refunds and audits once when it races itself, and its repeat needs no Stripe", async () => {
    const m = await marketplace();
    await m.releasedOrder();
    const refund = () => withKey(m, "k").post("/v1/orders/order/refund", REFUND);

    const [first, second] = await Promise.all([refund(), refund()]);
    await m.settle();
    m.stripe.faults.inject({ kind: "connectionDropped", times: Infinity });
    expect([second, await refund()]).toEqual([first, first]);
    m.stripe.faults.clear();

    expect(await audited(m, "order.refund")).toHaveLength(1);
    expect(m.refunds()).toEqual([5000]);
    await m.expectBooks();
  });

  test("does not pause again what was resumed since", async () => {
    const m = await marketplace();
    const pause = { actor: "admin", paused: true, note: "Checking." };
    await withKey(m, "pause").post("/v1/pause", pause);
    await withKey(m, "resume").post("/v1/pause", { ...pause, paused: false });
    await withKey(m, "pause").post("/v1/pause", pause);

    await m.releasedOrder();
    expect(m.transfersTo("provider")).toEqual([18_000]);
  });

  test("stores one file when it races itself", async () => {
    const m = await marketplace();
    await m.paidOrder();
    const file = { actor: "provider", name: "logo.txt", content: "YQ==" };
    const upload = () => withKey(m, "k").post("/v1/orders/order/files", file);

    const [first, second] = await Promise.all([upload(), upload()]);

    expect(second).toEqual(first);
    expect(await m.run((ctx) => ctx.db.system.query("_storage").collect())).toHaveLength(1);
  });

  test("gets its first quote, though the fees have changed", async () => {
    const m = await marketplace();
    const quote = () => withKey(m, "k").post("/v1/quotes", { currency: "usd", price: 1000 });
    const first = await quote();
    await m.api.post("/v1/fee-schedules", {
      currency: "usd",
      providerBands: [{ upTo: null, bps: 0 }],
    });
    expect(await quote()).toEqual(first);
  });

  test.each([
    ["/v1/keys", { name: "Shop" }, "key"],
    ["/v1/parties/customer/sign-in-link", {}, "url"],
    ["/v1/parties/provider/onboarding-link", {}, "url"],
  ])("to %s never stores its secret, and so refuses a repeat", async (path, body, field) => {
    const m = await marketplace();
    const reply = await withKey(m, "k").post(path, body);
    expect(reply[field]).toBeTypeOf("string");
    expect(JSON.stringify(m.engine.snapshot())).not.toContain(reply[field]);
    await m.expectRefusal(() => withKey(m, "k").try.post(path, body), 409, "secret_not_stored");
  });

  test("to checkout gets its client secret again from Stripe", async () => {
    const m = await marketplace();
    await m.placeOrder();
    const checkout = () => withKey(m, "k").post("/v1/orders/order/checkout", { actor: "customer" });
    const first = await checkout();

    expect(await checkout()).toEqual(first);
    expect(JSON.stringify(m.engine.snapshot())).not.toContain(first.clientSecret);
    expect(m.sent({ method: "POST", path: "/v1/payment_intents" })).toHaveLength(1);
  });

  test("to checkout keeps its key free while Stripe is down, and is answered after a cancellation", async () => {
    const m = await marketplace();
    await m.placeOrder();
    await m.placeOrder("other");
    const checkout = (key, id) =>
      withKey(m, key).try.post(`/v1/orders/${id}/checkout`, { actor: "customer" });
    const first = await checkout("first", "order");

    m.stripe.faults.inject({ kind: "connectionDropped", path: /payment_intents/, times: Infinity });
    expect((await checkout("second", "order")).status).toBe(503);
    m.stripe.faults.clear();
    expect((await checkout("second", "other")).status).toBe(200);

    await m.take("cancel", "customer");
    expect((await checkout("first", "order")).body).toEqual({
      ...first.body,
      paymentStatus: "canceled",
    });
  });

  test("shares nothing with another API key", async () => {
    const m = await marketplace();
    await m.paidOrder();
    const { key } = await m.api.post("/v1/keys", { name: "Shop" });
    await withKey(m, "k").post("/v1/quotes", { currency: "usd", price: 1000 });
    expect(await withKey(m, "k", key).post(DELIVER, PROOF)).toMatchObject({
      status: "awaiting_approval",
    });
  });

  test.each(["", "k".repeat(256), "clé"])("is refused if the key is %j", async (value) => {
    const m = await marketplace();
    await m.paidOrder();
    await m.expectRefusal(() => withKey(m, value).try.post(DELIVER, PROOF), 400, "Idempotency-Key");
  });

  test("leaves no stored reply behind after a day", async () => {
    const m = await marketplace();
    await m.paidOrder();
    await withKey(m, "a-key-to-find").post(DELIVER, PROOF);
    const isStored = () => JSON.stringify(m.engine.snapshot()).includes("a-key-to-find");

    expect(isStored()).toBe(true);
    await m.coast({ hours: 25 });
    expect(isStored()).toBe(false);
  });
});

test("a statement that was made in an earlier dispute is added again in a new one", async () => {
  const m = await marketplace();
  await m.disputedOrder();
  const state = () => m.take("dispute/statements", "provider", { note: "It was as agreed." });
  await state();
  await state();
  await m.take("dispute/withdraw", "customer");
  await m.dispute();
  await state();

  const { notes } = await m.api.get("/v1/orders/order/history");
  expect(notes.filter(({ kind }) => kind === "statement")).toHaveLength(2);
});

test.each([
  [undefined, 20_000],
  [20_000, undefined],
])("a refund of everything, asked for as %s and then as %s, is one refund", async (...amounts) => {
  const m = await marketplace();
  await m.releasedOrder();
  for (const amount of amounts) await m.take("refund", "admin", { ...REFUND, amount });
  expect(m.refunds()).toEqual([20_000]);
});
