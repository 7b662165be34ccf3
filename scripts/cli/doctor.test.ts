import { afterEach, describe, expect, test, vi } from "vitest";
import { generateSigningKeys } from "../sandbox/signingKeys.ts";
import { SLACK_CHANNEL } from "../sandbox/standins/slack.ts";
import { holdback } from "../testing/commandLine.ts";
import { marketplace } from "../testing/marketplace.ts";
import { receiver } from "../testing/receiver.ts";
import { testWorld } from "../testing/testWorld.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function examine({ url, apiKey }) {
  vi.stubEnv("HOLDBACK_API_KEY", apiKey);
  return holdback("doctor", url);
}

/** The failures and warnings of a report that ran to its end. */
function troubles(stdout) {
  expect(stdout).toMatch(/^\d+ passed, \d+ warned, \d+ failed\.$/m);
  return stdout.match(/^(FAIL|WARN) .*\n {6}Fix: \S.*/gm) ?? [];
}

const set = (env) => (market) => market.setEnv(env);
const endpoints = (market) => market.stripe.webhooks.endpoints;

test("a healthy deployment passes every check, and nothing is sent", async () => {
  const market = await marketplace({ funds: 0 });
  vi.stubEnv("HOLDBACK_URL", `${market.url}/`);
  const { exitCode, stdout } = await holdback("doctor", "--key", market.apiKey);
  expect(troubles(stdout)).toEqual([]);
  expect(stdout).toMatch(/^\d\d passed, 0 warned, 0 failed\.$/m);
  expect(exitCode).toBe(0);
  expect(market.stripe.calls.filter(({ method }) => method !== "GET")).toEqual([]);
  expect([...market.slack.messages, ...market.resend.emails]).toEqual([]);
});

// prettier-ignore
test.each([
  ["FAIL  Settings: APP_URL is not set", "convex env set", set({ APP_URL: undefined })],
  ["FAIL  Settings: STRIPE_SECRET_KEY is wrong", "convex env set", set({ STRIPE_SECRET_KEY: "pk_test_1" })],
  ["WARN  Settings: HOLDBACK_PAUSED", "env remove", set({ HOLDBACK_PAUSED: "true" })],
  ["FAIL  Signing keys: JWT_PRIVATE_KEY or JWKS cannot be read", "holdback keys", set({ JWT_PRIVATE_KEY: "?" })],
  ["FAIL  Signing keys: JWKS is of another key", "holdback keys", async (market) => market.setEnv({ JWKS: (await generateSigningKeys()).JWKS })],
  ["FAIL  Key mode", "one mode", set({ STRIPE_PUBLISHABLE_KEY: "pk_live_1" })],
  ["FAIL  Platform webhook: Stripe has no enabled endpoint", "/stripe/webhook", (market) => endpoints(market).shift()],
  ["FAIL  Platform webhook: It is not sent payment_intent.processing", "transfer.reversed", (market) => (endpoints(market)[0].events = ["charge.refunded"])],
  ["WARN  Platform webhook: It is not sent payout.created", "payout.created", (market) => (endpoints(market)[0].events = endpoints(market)[0].events.filter((type) => type !== "payout.created"))],
  ["FAIL  Platform webhook: Its API version is 2020-08-27", "API version", (market) => (endpoints(market)[0].apiVersion = "2020-08-27")],
  ["FAIL  Connect webhook: Stripe has no enabled endpoint", "connected accounts", (market) => endpoints(market).pop()],
  ["FAIL  Connect webhook: It is not sent account.application.deauthorized", "account.updated", (market) => (endpoints(market)[1].events = ["account.updated"])],
  ["WARN  Connect webhook: It is not sent payout.created", "payout.failed", (market) => (endpoints(market)[1].events = ["account.updated", "account.application.deauthorized"])],
  ["FAIL  Connect webhook: Its API version is the account's default", "API version", (market) => delete endpoints(market)[1].apiVersion],
  ["FAIL  Webhook secrets: Both endpoints have the same", "own signing secret", set({ STRIPE_WEBHOOK_SECRET: "whsec_1", STRIPE_CONNECT_WEBHOOK_SECRET: "whsec_1" })],
  ["FAIL  Webhook secrets: One does not start with whsec_", "own signing secret", set({ STRIPE_WEBHOOK_SECRET: "we_1" })],
  ["FAIL  Manual payouts", "to manual", (market) => market.stripe.setPayoutSchedule("daily")],
  ["FAIL  Slack: Nobody can be alerted", "convex env set", set({ SLACK_BOT_TOKEN: undefined })],
  ["FAIL  Slack: Slack answered invalid_auth", "token", set({ SLACK_BOT_TOKEN: "xoxb-old" })],
  ["FAIL  Slack: Slack answered channel_not_found", "channel's id", set({ SLACK_CHANNEL_ID: "payments" })],
  ["FAIL  Slack: Slack answered not_in_channel", "invite", (market) => (market.slack.channels.get(SLACK_CHANNEL).isMember = false)],
  ["WARN  Email: No email is sent", "convex env set", set({ RESEND_API_KEY: undefined })],
  ["WARN  Email: Critical incidents are not emailed", "convex env set", set({ EMAIL_ALERTS_TO: undefined })],
  ["WARN  Email: The key was not checked", "again", (market) => market.resend.fail("rateLimited")],
  ["FAIL  Email: API key is invalid", "Check the key", set({ RESEND_API_KEY: "re_old" })],
  ["FAIL  Email: The domain of EMAIL_FROM is not verified", "verify", set({ EMAIL_FROM: "pay@other.example" })],
])("%s", async (trouble, fix, breakIt) => {
  const market = await marketplace({ funds: 0 });
  await breakIt(market);
  const { exitCode, stdout } = await examine(market);
  expect(troubles(stdout)).toEqual([expect.stringContaining(trouble)]);
  expect(troubles(stdout)[0].split("Fix:")[1]).toContain(fix);
  expect(exitCode).toBe(trouble.startsWith("FAIL") ? 1 : 0);
});

test("endpoints on a newer API version pass, and their webhooks are understood", async () => {
  const market = await marketplace({
    funds: 0,
    stripe: { behaviours: { dashboardApiVersion: "2099-01-01.future" } },
  });
  expect(endpoints(market)[0].apiVersion).toBe("2099-01-01.future");
  expect(troubles((await examine(market)).stdout)).toEqual([]);
  expect(await market.paidOrder()).toMatchObject({ status: "funded" });
});

describe("a restricted key", () => {
  const restricted = (behaviours = {}) =>
    marketplace({
      funds: 0,
      env: { STRIPE_SECRET_KEY: "rk_test_backend" },
      stripe: { behaviours },
    });

  test("that can read everything passes, and what reads cannot show is named", async () => {
    const market = await restricted();
    const { exitCode, stdout } = await examine(market);
    expect(stdout).toMatch(/^PASS {2}Key permissions: .*may write: .*Transfers/m);
    expect(exitCode).toBe(0);
    expect(market.stripe.calls.filter(({ method }) => method !== "GET")).toEqual([]);
  });

  test("that cannot read invoices passes, and is told what they are for", async () => {
    const market = await restricted();
    market.stripe.denyPermissions(["invoice_read"]);
    const { exitCode, stdout } = await examine(market);
    expect(stdout).toMatch(/^PASS {2}Key permissions: .*sale by its invoice.*give it Invoices/m);
    expect(exitCode).toBe(0);
  });

  test.each([true, false])("has each missing permission named (code: %s)", async (hasCode) => {
    const market = await restricted({ permissionErrorHasCode: hasCode });
    market.stripe.denyPermissions([
      "transfer_read",
      "balance_transaction_source_read",
      "webhook_read",
    ]);
    const { exitCode, stdout } = await examine(market);
    const [permissions, ...others] = troubles(stdout);
    expect(permissions).toMatch(/Transfers \(Stripe asks for (rak_)?transfer_read\)/);
    expect(permissions).toContain(
      "give it Transfers: Write, Balance Transaction Sources: Read, Webhook Endpoints: Read.",
    );
    expect(others).toEqual(Array(2).fill(expect.stringMatching(/webhook_read.*\n.*permission/)));
    expect(stdout).not.toContain("rk_test_");
    expect(exitCode).toBe(1);
  });
});

test("a new deployment lacks only a fee schedule and an admin", async () => {
  expect(troubles((await examine(await testWorld())).stdout)).toEqual([
    expect.stringMatching(/Fee schedule: .*usd.*\n.*POST \/v1\/fee-schedules/),
    expect.stringMatching(/Admin: .*\n.*PUT \/v1\/parties/),
  ]);
});

test("a currency that Stripe would convert fails, and so does its missing schedule", async () => {
  const market = await marketplace({ funds: 0 });
  await market.api.put("/v1/settings", { currencies: ["usd", "eur"] });
  market.stripe.convertCharges("eur", "usd", 1.1);
  expect(troubles((await examine(market)).stdout)).toEqual([
    expect.stringContaining("Stripe does not settle in eur"),
    expect.stringContaining("no default schedule for eur"),
  ]);
});

test("with Stripe down its checks fail, and the others still run", async () => {
  const market = await marketplace({ funds: 0 });
  market.stripe.setOutage(true);
  const { exitCode, stdout } = await examine(market);
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/^FAIL {2}Manual payouts: .*Stripe/m);
  expect(stdout).toMatch(/^PASS {2}Slack/m);
});

test("a key that is unknown, or lacks the admin scope, is named as the cause", async () => {
  const market = await marketplace({ funds: 0 });
  const { key } = await market.api.post("/v1/keys", { name: "shop" });
  for (const [apiKey, cause] of [
    [key, "admin scope"],
    ["hb_unknown", "unknown or revoked"],
  ]) {
    const result = await examine({ ...market, apiKey });
    expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(cause) });
  }
});

test("a redirect is not followed, and another server is not taken for Holdback", async () => {
  const other = await receiver((response) => response.end("<html>"));
  const moved = await receiver((response) =>
    response.writeHead(307, { location: other.url }).end(),
  );
  expect((await examine({ url: moved.url, apiKey: "hb_1" })).stderr).toContain("answered 307");
  expect(other.requests).toEqual([]);
  expect(await examine({ url: other.url, apiKey: "hb_1" })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("It is not Holdback"),
  });
});

describe("no request is made", () => {
  test.each([
    ["http://holdback.example", "hb_secret", "unencrypted"],
    ["http://127.0.0.1.holdback.example", "hb_secret", "unencrypted"],
    ["http://localhost@holdback.example", "hb_secret", "not a plain http(s) URL"],
    ["hb_secret", "hb_secret", "not a plain http(s) URL"],
    ["https://example.convex.cloud", "hb_secret", "https://example.convex.site"],
    ["", "hb_secret", "HOLDBACK_URL"],
    ["https://holdback.example", "", "HOLDBACK_API_KEY"],
    ["https://holdback.example", "prod:name|secret", "start with hb_"],
  ])("for %j with the key %j", async (url, apiKey, cause) => {
    const fetch = vi.spyOn(globalThis, "fetch").mockRejectedValue(new Error("Must not be called."));
    const { exitCode, stderr } = await examine({ url, apiKey });
    expect(exitCode).toBe(2);
    expect(stderr).toContain(cause);
    expect(stderr).not.toContain("secret");
    expect(fetch).not.toHaveBeenCalled();
  });
});

describe("webhook signatures", () => {
  const accountChanges = async (market) => {
    market.stripe.setAccountReady(market.providerAccount, true);
    await market.settle();
  };
  const send = (market, signature) =>
    market.engine.fetch("/stripe/connect-webhook", {
      method: "POST",
      body: "{}",
      headers: signature ? { "stripe-signature": signature } : {},
    });
  const forged = (market, ageSeconds = 0) =>
    `t=${Math.floor(market.now() / 1000) - ageSeconds},v1=${"0".repeat(64)}`;
  // A second apart, because of Resend's rate limit.
  const examineLater = (market) => market.advance({ seconds: 1 }).then(() => examine(market));
  const found = async (market) => troubles((await examineLater(market)).stdout);
  const connect = async (market) => (await market.api.get("/v1/doctor")).stripe.connect;

  test.each([
    ["Platform", "STRIPE_WEBHOOK_SECRET", (market, id) => market.paidOrder(id)],
    ["Connect", "STRIPE_CONNECT_WEBHOOK_SECRET", accountChanges],
  ])("a wrong %s secret fails, until it is put right", async (name, variable, sendEvent) => {
    const market = await marketplace({ funds: 0 });
    const right = process.env[variable];
    await sendEvent(market, "first");
    expect((await examineLater(market)).stdout).toContain(
      `${name} signatures: A signature verified`,
    );

    market.setEnv({ [variable]: "whsec_wrong" });
    await sendEvent(market, "second");
    const { exitCode, stdout } = await examineLater(market);
    expect(troubles(stdout)).toEqual([
      expect.stringMatching(new RegExp(`^FAIL  ${name} signatures: .*\n.*Set ${variable} `)),
    ]);
    expect(exitCode).toBe(1);

    market.setEnv({ [variable]: right });
    expect(await found(market)).toEqual([]);
  });

  test("a forged request cannot fail a proven secret, and its warning soon ends", async () => {
    const market = await marketplace({ funds: 0 });
    await accountChanges(market);
    await send(market, forged(market));
    expect(await found(market)).toEqual([expect.stringMatching(/^WARN {2}Connect signatures/)]);
    await accountChanges(market);
    expect(await found(market)).toEqual([]);

    await market.advance({ minutes: 1 });
    await send(market, forged(market));
    expect(await found(market)).toHaveLength(1);
    await market.advance({ hours: 1 });
    expect(await found(market)).toEqual([]);
  });

  test("one to an untested secret fails it for an hour only", async () => {
    const market = await marketplace({ funds: 0 });
    await send(market, forged(market));
    expect((await examine(market)).exitCode).toBe(1);
    await market.advance({ hours: 1 });
    expect(await found(market)).toEqual([expect.stringMatching(/^WARN {2}Connect signatures/)]);
  });

  test("a good signature is recorded even if its event cannot be applied", async () => {
    const market = await marketplace({ funds: 0 });
    vi.spyOn(console, "error").mockImplementation(() => {});
    const when = ({ events }) => events.length > 0;
    const failing = market.engine.intercept("webhooks/receive:apply", "throwAfter", {
      times: Infinity,
      when,
    });
    await accountChanges(market);
    expect(failing.hits).toBeGreaterThan(0);
    expect((await connect(market)).verifiedAt).not.toBeNull();
  });

  test("an unsigned, malformed or stale request is not recorded", async () => {
    const market = await marketplace({ funds: 0 });
    for (const signature of [undefined, "t=1,v1=2", forged(market, 301), forged(market, -301)])
      expect((await send(market, signature)).status).toBe(400);
    expect(await connect(market)).toMatchObject({ verifiedAt: null, failedAt: null });
  });

  test.each([
    ["failedAt", "once a minute", [0, 0, 60], (market) => send(market, forged(market))],
    ["verifiedAt", "with each event", [0, 59, 60], accountChanges],
  ])("%s is written %s", async (field, _when, expected, request) => {
    const market = await marketplace({ funds: 0 });
    const start = market.now();
    const stored = [];
    for (const wait of [0, 59, 1]) {
      await market.advance({ seconds: wait });
      await request(market);
      stored.push((Date.parse((await connect(market))[field]) - start) / 1000);
    }
    expect(stored).toEqual(expected);
  });
});
