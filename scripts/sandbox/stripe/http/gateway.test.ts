import { expect, test } from "vitest";
import { DAY_MS, HOUR_MS } from "../core/time.ts";
import { failure, KEY, setUp } from "../fixture.ts";

const transfers = { method: "POST", path: "/v1/transfers" };

async function withFunds(options = {}) {
  const world = await setUp(options);
  world.sim.topUp(1000);
  const send = (idempotencyKey, amount = 100) =>
    world.stripe.transfers.create(
      { amount, currency: "usd", destination: world.payee },
      { idempotencyKey },
    );
  return { ...world, send };
}

test.each([
  ["pruned", 2],
  ["kept", 1],
])("a key replays for 24 hours, and is then %s", async (fate, count) => {
  const { sim, send, advance } = await withFunds({
    behaviours: { idempotencyKeysAfter24Hours: fate },
  });
  const { id } = await send("a");
  await advance(DAY_MS - 1);
  const replay = await send("a");
  expect([replay.id, replay.lastResponse.headers["idempotent-replayed"]]).toEqual([id, "true"]);
  expect(await failure(send("a", 101))).toMatchObject({
    type: "StripeIdempotencyError",
    statusCode: 400,
  });
  await advance(1);
  await send("a");
  expect(sim.records.transfers).toHaveLength(count);
});

test.each([
  [true, 400],
  [false, 200],
])("when balance_insufficient is stored is %s, a top-up leads to %i", async (stored, status) => {
  const { sim, send } = await withFunds({ behaviours: { balanceInsufficientStored: stored } });
  await failure(send("a", 2000));
  sim.topUp(1000);
  await Promise.allSettled([send("a", 2000)]);
  expect(sim.calls).toMatchObject([{ status: 400 }, { status, replayed: stored }]);
});

test("a malformed request does not use up its key", async () => {
  const { send } = await withFunds();
  expect(await failure(send("a", 0))).toMatchObject({ code: "parameter_invalid_integer" });
  expect((await send("a")).amount).toBe(100);
  expect(await failure(send("k".repeat(256)))).toMatchObject({ statusCode: 400 });
});

test.each([
  ["before", 0, 409],
  ["after", 1, 200],
])("a gate holds a request %s its work", async (when, made, status) => {
  const { sim, send } = await withFunds();
  const gate = sim.faults.gate({ ...transfers, when });
  const first = send("a");
  await gate.reached;
  expect(sim.records.transfers).toHaveLength(made);
  await Promise.allSettled([send("a")]);
  expect(sim.calls).toMatchObject([{ status: null, fault: "gate" }, { status }]);
  gate.release();
  expect(sim.records.transfers).toMatchObject([{ id: (await first).id }]);
});

test.each([
  // The fault, what the SDK throws, transfers then, the status of a resend, transfers an hour on.
  [{ kind: "replyLost" }, "StripeConnectionError", 1, 200, 1],
  [{ kind: "connectionDropped" }, "StripeConnectionError", 0, 200, 1],
  [{ kind: "serverError", work: "skipped" }, "StripeAPIError", 0, 500, 0],
  [{ kind: "serverError", work: "done" }, "StripeAPIError", 1, 500, 1],
  [{ kind: "serverError", work: "late" }, "StripeAPIError", 0, 500, 1],
  [{ kind: "rateLimited" }, "StripeRateLimitError", 0, 200, 1],
  [{ kind: "unauthorized" }, "StripeAuthenticationError", 0, 200, 1],
  [{ kind: "refusal", code: "transfers_not_allowed" }, "StripeInvalidRequestError", 0, 400, 0],
  [{ kind: "unreadableReply" }, "StripeAPIError", 1, 200, 1],
])("the fault %j", async (fault, type, atOnce, resent, later) => {
  const { sim, stripe, send, advance } = await withFunds();
  sim.faults.inject({ ...transfers, ...fault });
  await stripe.transfers.list();
  expect(await failure(send("a"))).toMatchObject({ type });
  expect(sim.records.transfers).toHaveLength(atOnce);
  await Promise.allSettled([send("a")]);
  await advance(HOUR_MS);
  expect(sim.calls).toMatchObject([
    { fault: null },
    { fault: fault.kind, idempotencyKey: "a" },
    { fault: null, status: resent },
  ]);
  expect(sim.records.events.filter((event) => event.type === "transfer.created")).toHaveLength(
    later,
  );
});

test("the SDK takes a 404 with no error key for a success", async () => {
  const { sim, send } = await withFunds();
  sim.faults.inject({ kind: "noErrorKey", work: "skipped" });
  expect((await send("a")).lastResponse.statusCode).toBe(404);
  expect(sim.records.transfers).toEqual([]);
});

test("a fault can last until it is cleared", async () => {
  const { sim, stripe, payee } = await withFunds();
  const fault = sim.faults.inject({ kind: "rateLimited", path: "/v1/accounts/*", times: Infinity });
  await Promise.allSettled([stripe.accounts.retrieve(payee), stripe.accounts.retrieve(payee)]);
  fault.clear();
  await stripe.accounts.retrieve(payee);
  expect(sim.calls.map(({ status }) => status)).toEqual([429, 429, 200]);
});

test("the limit of 25 calls a second, and an outage, touch only the metered key", async () => {
  const { sim, stripe, client, advance } = await setUp({ rateLimit: undefined, meteredKey: KEY });
  const dashboard = client("sk_test_dashboard");
  for (let call = 0; call < 25; call++) await stripe.balance.retrieve();
  await advance(999);
  expect(await failure(stripe.balance.retrieve())).toMatchObject({ statusCode: 429 });
  await dashboard.balance.retrieve();
  await advance(1);
  sim.setOutage(true);
  await failure(stripe.balance.retrieve());
  await dashboard.balance.retrieve();
  sim.setOutage(false);
  await stripe.balance.retrieve();
  expect(sim.calls.slice(24).map(({ status }) => status)).toEqual([200, 429, null, 200]);
});
