import { expect, onTestFinished, test } from "vitest";
import { startSandbox } from "../sandbox/start.ts";
import { DEFAULT_BEHAVIOURS, STRICTEST_BEHAVIOURS } from "../sandbox/stripe/index.ts";
import { runningWorld, SMOKE_KEY, smokeIn } from "./fixture.ts";
import { NOT_PROBED, PROBES } from "./probes/index.ts";
import { redact } from "./redact.ts";

const addAdmin = (world, id = "admin") =>
  world.api.put(`/v1/parties/${id}`, { name: id, role: "admin" });

/** All that a run must leave as it found it. */
async function operatorsState({ api }, currency = "usd") {
  const list = async (path) => (await api.get(`/v1/${path}`)).data;
  const ids = async (path) => (await list(path)).map(({ id }) => id);
  return {
    settings: await api.get("/v1/settings"),
    fees: (await list("fee-schedules")).filter(({ active }) => active),
    admins: await ids("parties?role=admin"),
    staff: await ids("parties?role=staff"),
    incidents: await ids("incidents"),
    approvals: await ids("approvals"),
    mismatches: await ids(`books/mismatches?currency=${currency}`),
  };
}

async function expectCleanPass(world, args = [], currency = "usd") {
  const before = await operatorsState(world, currency);
  const result = await smokeIn(world, args);
  expect(result.exitCode, result.output).toBe(0);
  await world.engine.advance(0);
  await world.api.post("/v1/books/reconcile", { currency });
  expect(await operatorsState(world, currency)).toEqual(before);
  return { ...result, report: JSON.parse(result.written) };
}

const probed = ({ probes }) =>
  Object.fromEntries(
    probes.filter(({ status }) => status !== "not probed").map((p) => [p.behaviour, p.stripe]),
  );

test("an empty deployment passes twice, with no fees, admin, balance or ready account", async () => {
  const world = await runningWorld();
  const first = await expectCleanPass(world);
  const second = await expectCleanPass(world);

  const { transfers, refunds } = world.stripe.records;
  expect(transfers.map(({ amount }) => amount)).toEqual([4500, 2700, 4500, 2700]);
  expect(new Set(transfers.map(({ destination }) => destination)).size).toBe(1);
  expect(refunds.map(({ amount }) => amount)).toEqual([2000, 5000, 2000, 5000]);
  expect(first.output).toContain("A ruling was not tested, because there is no admin.");
  expect(second.output).toMatch(/NOT PROBED {2}disputedSource: .*no admin/);
  expect(second.report.passed).toBe(true);
});

test("it refunds an order that a killed run left in dispute", async () => {
  const world = await runningWorld();
  const { api, stripe } = world;
  const [customer, provider, path] = ["smoke-customer", "seller", "/v1/orders/smoke-killed-split"];
  await api.put(`/v1/parties/${customer}`, { name: "Customer" });
  await api.put(`/v1/parties/${provider}`, { name: "Seller" });
  const stripeAccountId = stripe.createAccount().id;
  await api.put(`/v1/parties/${provider}`, { stripeAccountId });
  await api.post("/v1/fee-schedules", {
    currency: "usd",
    providerBands: [{ upTo: null, bps: 1000 }],
  });
  await api.put(path, { customer, provider, title: "Left", currency: "usd", price: 7000 });
  const { paymentIntentId } = await api.post(`${path}/checkout`, { actor: customer });
  stripe.payIntent(paymentIntentId);
  await world.settle();
  await api.post(`${path}/deliver`, { actor: provider, note: "Done." });
  await api.post(`${path}/dispute`, { actor: customer, reason: "It is not done." });

  const { exitCode, output } = await smokeIn(world);
  expect(exitCode, output).toBe(0);
  expect((await api.get("/v1/incidents?state=open")).data).toEqual([]);
  expect(stripe.records.refunds.map(({ amount }) => amount)).toEqual([2000, 5000, 7000]);
});

test("with an admin it rules, finds the simulator's own behaviours, and tells no secret", async () => {
  const world = await runningWorld();
  await addAdmin(world);
  const { id } = world.stripe.createAccount();
  const { output, written, report } = await expectCleanPass(world, ["--account", id]);

  expect(output).toContain("An admin ruled.");
  const destinations = world.stripe.records.transfers.map(({ destination }) => destination);
  expect([...new Set(destinations)]).toEqual([id]);
  const probeable = PROBES.flatMap(({ of }) => of);
  expect(probed(report)).toEqual(
    Object.fromEntries(probeable.map((name) => [name, DEFAULT_BEHAVIOURS[name]])),
  );
  expect([...probeable, ...Object.keys(NOT_PROBED)].sort()).toEqual(
    Object.keys(DEFAULT_BEHAVIOURS).sort(),
  );

  const secrets = Object.entries(process.env)
    .filter(([name]) => /^(STRIPE|SLACK|RESEND|JWT)_.*(KEY|SECRET|TOKEN)$/.test(name))
    .map(([, value]) => value);
  expect(secrets.length).toBeGreaterThan(6);
  for (const secret of [...secrets, world.apiKey, SMOKE_KEY, "_secret_", "/onboarding/"])
    expect(output + written).not.toContain(secret);
});

test("under the strictest Stripe, in yen and with a second admin required, it passes", async () => {
  const world = await runningWorld({ stripe: { behaviours: STRICTEST_BEHAVIOURS } });
  await addAdmin(world);
  await addAdmin(world, "admin2");
  await world.api.put("/v1/settings", { currencies: ["jpy"] });
  await world.api.put("/v1/settings", { secondApprovalAbove: { jpy: 100 } });
  const { output, report } = await expectCleanPass(world, ["--step-timeout", "20"], "jpy");

  expect(output).toContain("because it would need a second admin");
  expect(output).toContain('DIFFERS     disputedSource: "refuse", where the simulator has "allow"');
  const { balanceTransactionLagMs, eventListLagMs, ...others } = probed(report);
  expect([balanceTransactionLagMs, eventListLagMs]).toEqual(["over 3333", "over 3333"]);
  expect(Object.keys(others)).toHaveLength(14);
  expect(STRICTEST_BEHAVIOURS).toMatchObject(others);

  // Fees and events come late here, and pending funds later still.
  await world.advance({ days: 3 });
  expect(await operatorsState(world, "jpy")).toMatchObject({ incidents: [], mismatches: [] });
});

test("where Stripe allows what the simulator refuses, that is a finding and nothing is left", async () => {
  const behaviours = {
    sourceCapAfterPartialRefund: "whole",
    sourceCapAfterFullRefund: "whole",
    reversalFreesSourceCap: true,
    reversalDrawsOnPending: true,
    reversalTransactionSource: "reversal",
    conflictingTransferGroup: "ignore",
    uncapturedAmount: "refunded",
    balanceInsufficientStored: false,
    transfersOnlyCode: null,
  };
  const world = await runningWorld({ stripe: { behaviours } });
  await addAdmin(world);
  expect(probed((await expectCleanPass(world)).report)).toMatchObject(behaviours);
});

test("with no admin, the notice about another party's account is acknowledged all the same", async () => {
  const world = await runningWorld();
  const { id } = world.stripe.createAccount();
  await world.api.put("/v1/parties/seller", { name: "Seller", stripeAccountId: id });
  await expectCleanPass(world, ["--account", id]);
  const { data } = await world.api.get("/v1/incidents?state=resolved");
  expect(data.map(({ kind }) => kind)).toContain("account_shared");
});

test("the demo passes, with the account of one of its payees", async () => {
  const { world, close } = await startSandbox({ port: 0, pages: false });
  onTestFinished(close);
  const { data } = await world.api.get("/v1/parties");
  const { stripeAccountId } = data.find(({ canReceive }) => canReceive);
  await expectCleanPass(world, ["--account", stripeAccountId]);
}, 300_000);

test("what another service's answer may quote is removed", () => {
  const quoted = [
    "sk_test_****abcd",
    "rk_test_...abcd",
    "whsec_abc",
    "pi_1_secret_abc",
    "xoxb-1-abc",
    "pat@example.com",
    "https://connect.stripe.example/setup/abc",
    "https://app.example/stripe/webhook?token=abc",
    "an odd key",
  ];
  for (const secret of quoted)
    expect(redact(`Got ${secret}.`, ["an odd key"])).toBe("Got [removed].");
  const harmless = "Set STRIPE_WEBHOOK_SECRET for https://app.example/stripe/webhook, see re_1.";
  expect(redact(harmless, [])).toBe(harmless);
});
