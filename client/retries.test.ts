import { describe, expect, onTestFinished, test, vi } from "vitest";
import { marketplace } from "../scripts/testing/marketplace.ts";
import { receiver } from "../scripts/testing/receiver.ts";
import { ConnectionError, createClient, isWaiting, unwrap } from "./index.js";

const params = { path: { id: "order" } };
const REFUND = { actor: "admin", requestId: "r1", amount: 5_000, note: "Goodwill." };

const refusal = (status, code, headers = {}) =>
  Response.json({ error: { code, message: code } }, { status, headers });

// What can happen to one try. `send` passes it on to Holdback.
const loseReply = async (send) => {
  await send();
  throw new TypeError("fetch failed");
};
const cutReply = async (send) => {
  await send();
  return new Response(new ReadableStream({ pull: (body) => body.error(new Error("reset")) }));
};
const shortenReply = (length) => async (send) => {
  const reply = await send();
  const headers = { "content-type": "application/json" };
  return new Response((await reply.text()).slice(0, length), { headers });
};
const stallReply = async (send, signal) => {
  await send();
  signal.throwIfAborted();
  return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
};
const gatewayError = async (send) => {
  await send();
  return new Response("<h1>Gateway timeout</h1>", { status: 504 });
};
const busy = async () => refusal(503, "busy");

/** A client whose first tries meet these faults, in order. */
function clientWith({ url, apiKey }, faults, options = {}) {
  const tries = [];
  const client = createClient({
    url,
    apiKey,
    retryDelayMs: 1,
    ...options,
    fetch(request, init) {
      const fault = faults[tries.length] ?? ((send) => send());
      tries.push({ key: request.headers.get("idempotency-key"), at: performance.now() });
      return fault(() => fetch(request, init), init.signal);
    },
  });
  return { client, tries };
}

const refund = (client, init = {}) =>
  client.POST("/v1/orders/{id}/refund", { params, body: REFUND, ...init });

async function releasedOrder() {
  const m = await marketplace();
  await m.releasedOrder();
  return m;
}

describe("a request that Holdback carried out", () => {
  test.each([
    ["is lost", loseReply],
    ["is cut short", cutReply],
    ["ends cleanly, but early", shortenReply(20)],
    ["is empty", shortenReply(0)],
    ["never ends", stallReply, { timeoutMs: 3_000 }],
    ["becomes a proxy's 504", gatewayError],
  ])("refunds once when its reply %s", async (_, fault, options) => {
    const m = await releasedOrder();
    const { client, tries } = clientWith(m, [fault], options);
    const { data, response } = await refund(client);
    await m.settle();

    expect(data.id).toBe("order");
    const key = response.headers.get("idempotency-key");
    expect(key).toHaveLength(36);
    expect(tries.map((each) => each.key)).toEqual([key, key]);
    expect(m.refunds()).toEqual([5_000]);
  });

  test("does not deliver again after the customer has asked for a revision", async () => {
    const m = await marketplace();
    await m.paidOrder();
    const thenRevision = (send) =>
      loseReply(async () => {
        await send();
        await m.take("request-revision", "customer", { note: "In blue, please." });
      });
    const { client } = clientWith(m, [thenRevision]);
    const body = { actor: "provider", note: "Done." };
    await unwrap(client.POST("/v1/orders/{id}/deliver", { params, body }));

    // A second delivery would have started the clock, and released the money.
    await m.coast({ days: 8 });
    expect(m.transfersTo("provider")).toEqual([]);

    // The same call, made anew, has a new key.
    await unwrap(client.POST("/v1/orders/{id}/deliver", { params, body }));
    await m.coast({ days: 8 });
    expect(m.transfersTo("provider")).toEqual([18_000]);
  });

  test("pays one commission for a PUT that is sent twice", async () => {
    const m = await marketplace({ commissions: true });
    const { client, tries } = clientWith(m, [loseReply]);
    const body = {
      paymentIntentId: m.stripe.createPayment({ amount: 30_000 }).payment_intent,
      commissions: [{ payee: "creator", brand: "brand", amount: 6_000 }],
    };
    await unwrap(client.PUT("/v1/sales/{id}", { params: { path: { id: "sale" } }, body }));
    await m.runPayouts();

    expect(tries).toHaveLength(2);
    expect(m.transfersTo("creator")).toEqual([6_000]);
  });

  test.each([
    ["every reply is lost", [loseReply, loseReply]],
    ["its retry is told to wait", [loseReply, busy]],
    ["its retry's API key is refused", [loseReply, async () => refusal(401, "unauthenticated")]],
  ])("is reported as unknown if %s, with the key that finishes it", async (_, faults) => {
    const m = await releasedOrder();
    const { client, tries } = clientWith(m, faults, { maxRetries: 1 });
    const error = await refund(client).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ConnectionError);
    expect(error.message).toContain("may have been carried out");

    const header = { "Idempotency-Key": error.idempotencyKey };
    await unwrap(refund(client, { params: { ...params, header } }));
    await m.settle();
    expect(tries.map(({ key }) => key)).toEqual(Array(3).fill(error.idempotencyKey));
    expect(m.refunds()).toEqual([5_000]);
  });

  test("does not make a second API key when the first one's secret is lost", async () => {
    const m = await marketplace();
    const { client } = clientWith(m, [loseReply]);
    const { error } = await client.POST("/v1/keys", { body: { name: "lost" } });
    expect(error.error.code).toBe("secret_not_stored");
    expect((await m.list("/v1/keys")).filter(({ name }) => name === "lost")).toHaveLength(1);
  });

  test("asks a second admin once, and refunds nothing meanwhile", async () => {
    const m = await releasedOrder();
    await m.api.put("/v1/settings", { secondApprovalAbove: { usd: 1_000 } });
    const { client, tries } = clientWith(m, [loseReply]);
    const { data, response } = await refund(client);
    await m.settle();

    expect([response.status, isWaiting(data), tries.length]).toEqual([202, true, 2]);
    expect(isWaiting(await m.order())).toBe(false);
    expect((await m.list("/v1/approvals")).map(({ id }) => id)).toEqual([data.approvalId]);
    expect(m.refunds()).toEqual([]);
  });
});

test("a refund waits as long as Retry-After asks, under the caller's own key", async () => {
  const m = await releasedOrder();
  const limited = async () => refusal(429, "rate_limited", { "retry-after": "1" });
  const { client, tries } = clientWith(m, [limited, busy]);
  await unwrap(refund(client, { headers: { "Idempotency-Key": "mine" } }));
  await m.settle();

  expect(tries.map(({ key }) => key)).toEqual(["mine", "mine", "mine"]);
  expect(tries[1].at - tries[0].at).toBeGreaterThan(990);
  expect(m.refunds()).toEqual([5_000]);
});

describe("giving up", () => {
  async function answering(status, body, headers = {}, options = {}) {
    const text = typeof body === "string" ? body : JSON.stringify({ error: body });
    const server = await receiver((response) => response.writeHead(status, headers).end(text));
    const client = createClient({ url: server.url, apiKey: "key", retryDelayMs: 1, ...options });
    return { client, requests: server.requests };
  }

  test.each([
    [503, { code: "busy" }, {}, "busy", 5],
    [429, { code: "rate_limited" }, { "retry-after": "3600" }, "rate_limited", 1],
    [503, { code: "busy" }, { "retry-after": "Fri, 01 Jan 2100 00:00:00 GMT" }, "busy", 1],
    [503, { code: "busy" }, { "retry-after": "soon" }, "busy", 5],
    [500, { code: "internal" }, {}, "internal", 1],
    [409, { code: "wrong_state" }, {}, "wrong_state", 1],
    [502, "", {}, "internal", 5],
    [404, "Not found", {}, "internal", 1],
  ])("%i %j with %j is %s after %i tries", async (status, body, headers, code, tries) => {
    const { client, requests } = await answering(status, body, headers);
    const { error, response } = await refund(client);
    expect([response.status, error.error.code]).toEqual([status, code]);
    expect(requests.map((each) => JSON.parse(each.body))).toEqual(Array(tries).fill(REFUND));
  });

  test("a redirect is not followed, even if the call asks for that", async () => {
    const elsewhere = await receiver();
    const { client, requests } = await answering(307, "", { location: elsewhere.url });
    await expect(refund(client, { redirect: "follow" })).rejects.toThrow("a redirect");
    expect([requests.length, elsewhere.requests.length]).toEqual([1, 0]);
  });

  test("a web page is not taken for a reply", async () => {
    const { client } = await answering(200, "<html>", { "content-type": "text/html" });
    await expect(client.GET("/v1/settings")).rejects.toThrow("a web page");
  });

  test("a server that never answers times out on each try", async () => {
    const { url } = await receiver(() => {});
    const { client, tries } = clientWith({ url, apiKey: "key" }, [], { timeoutMs: 50 });
    const error = await client.GET("/v1/settings").catch((thrown) => thrown);
    expect([error.name, error.cause.name]).toEqual(["ConnectionError", "TimeoutError"]);
    expect(tries).toHaveLength(5);
  });

  test("an abort ends a call before it is sent, and while it is sent", async () => {
    const reason = new Error("The user left.");
    const controller = new AbortController();
    const { url, requests } = await receiver(() => controller.abort(reason));
    const client = createClient({ url, apiKey: "key" });
    await expect(refund(client, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
    expect(requests).toHaveLength(0);
    await expect(refund(client, { signal: controller.signal })).rejects.toBe(reason);
    expect(requests).toHaveLength(1);
  });

  test("an abort ends the wait for a retry", async () => {
    const { url } = await receiver();
    // No timer fires, so nothing else can end the wait.
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const reason = new Error("The user left.");
    const controller = new AbortController();
    const busyThenAborted = () => {
      setImmediate(() => controller.abort(reason));
      return busy();
    };
    const { client, tries } = clientWith({ url, apiKey: "key" }, [busyThenAborted]);

    await expect(refund(client, { signal: controller.signal })).rejects.toBe(reason);
    expect(tries).toHaveLength(1);
  });
});
