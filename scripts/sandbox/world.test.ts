import { describe, expect, onTestFinished, test, vi } from "vitest";
import { FIXTURE_DIR } from "../testing/fixtureEngine.ts";
import { START, testWorld } from "../testing/testWorld.ts";
import { restClient } from "./restClient.ts";
import { parseSandboxArgs } from "./start.ts";
import { startWorld } from "./world.ts";

const fixture = { dir: FIXTURE_DIR, frozen: true };

describe("a world", () => {
  test("gives back the environment, the clock and Math.random", async () => {
    const borrowed = () => ({ env: { ...process.env }, Date, random: Math.random });
    const before = borrowed();
    const draws = [];
    for (const seed of [7, 7, 8]) {
      const world = await startWorld({ ...fixture, seed, env: { SLACK_BOT_TOKEN: undefined } });
      draws.push(Math.random());
      world.setEnv({ HOLDBACK_PAUSED: "true" });
      expect(process.env.STRIPE_API_BASE).toBe(world.stripe.url);
      expect(process.env.SLACK_BOT_TOKEN).toBeUndefined();
      await world.close();
    }
    expect(borrowed()).toEqual(before);
    expect(draws[1]).toBe(draws[0]);
    expect(draws[2]).not.toBe(draws[0]);
  });

  test("refuses a live Stripe key, from the shell or from its options", async () => {
    const env = { STRIPE_SECRET_KEY: "rk_live_madeUp" };
    await expect(startWorld({ ...fixture, env })).rejects.toThrow("live key");
    vi.stubEnv("STRIPE_SECRET_KEY", "sk_live_madeUp");
    onTestFinished(() => vi.unstubAllEnvs());
    await expect(startWorld(fixture)).rejects.toThrow("live key");
  });

  test.each(["STRIPE_API_BASE", "SLACK_API_URL", "RESEND_BASE_URL"])(
    "keeps %s set",
    async (name) => {
      const world = await testWorld(fixture);
      expect(() => world.setEnv({ [name]: undefined })).toThrow(name);
      expect(process.env[name]).toContain("127.0.0.1");
    },
  );

  test("makes a request wait until it is prepared", async () => {
    let reply;
    async function prepare({ url, advance }) {
      reply = fetch(`${url}/sandbox`);
      await advance(60_000);
    }
    const world = await testWorld({ ...fixture, prepare });
    expect(Date.parse((await (await reply).json()).now)).toBe(world.now());
  });
});

describe("the /sandbox routes", () => {
  async function start() {
    const world = await testWorld(fixture);
    return {
      ...world,
      http: restClient((path, init) => fetch(`${world.url}/sandbox${path}`, init), ""),
    };
  }

  test("move the clock", async () => {
    const { http, stripe, anonymous } = await start();
    expect(await http.get("")).toEqual({
      apiKey: "fixture-key",
      slackSigningSecret: expect.any(String),
      stripeUrl: stripe.url,
      now: START,
    });
    expect(await http.post("/clock", { advanceSeconds: 86_400 })).toEqual({
      now: "2027-01-05T00:00:00.000Z",
    });
    expect(await anonymous.query("notes:list")).toEqual(["morning"]);
    expect(await http.get("/inbox")).toEqual({ slack: [], ephemeral: [], email: [] });
  });

  test("drive Stripe", async () => {
    const { http, stripe } = await start();
    await http.post("/stripe/webhooks", { mode: "drop" });
    await http.post("/stripe/funds", { amount: 500, currency: "USD" });
    expect(stripe.records.balance().available).toBe(500);

    const account = await http.post("/stripe/accounts", { ready: false });
    await http.post(`/stripe/accounts/${account.id}`, { ready: true, payOut: true });
    expect(JSON.stringify(stripe.records)).toContain('"transfers":"active"');

    const charge = stripe.createPayment({ amount: 1000 }).id;
    const { id } = await http.post("/stripe/chargebacks", { charge });
    await http.post(`/stripe/chargebacks/${id}`, { outcome: "lost" });
    expect(stripe.records.disputes).toMatchObject([{ id, amount: 1000, status: "lost" }]);
  });

  test.each([
    ["/clock", { advanceSeconds: -1 }, 400, "advanceSeconds"],
    ["/clock", { advanceSeconds: 1, days: 1 }, 400, "days"],
    ["/stripe/funds", { amount: 1.5, currency: "usd" }, 400, "amount"],
    ["/stripe/accounts/acct_none", {}, 404, "acct_none"],
    ["/stripe/chargebacks", { charge: "ch_none" }, 404, "ch_none"],
  ])("%s refuses %j", async (path, body, status, cause) => {
    const { http } = await start();
    expect(await http.try.post(path, body)).toMatchObject({
      status,
      error: { message: expect.stringContaining(cause) },
    });
  });
});

describe("a test world", () => {
  test("advances by durations and to UTC times, and signs people in", async () => {
    const world = await testWorld(fixture);
    await world.advance({ days: 1, hours: 7 });
    await world.advanceTo("06:00");
    expect(new Date().toISOString()).toBe("2027-01-06T06:00:00.000Z");
    await expect(world.advanceTo("2027-01-06T05:00")).rejects.toThrow("future");
    expect(await world.as("ada").query("notes:whoAmI")).toBe("ada");
  });

  test.fails("fails its test when a background job throws", async () => {
    const world = await testWorld(fixture);
    await world.anonymous.mutation("notes:addLater", { text: "", delayMs: 0 });
    await world.settle();
  });

  test("hands over the background errors that a test expects", async () => {
    const world = await testWorld(fixture);
    await world.anonymous.mutation("notes:addLater", { text: "", delayMs: 0 });
    await world.settle();
    expect(world.takeErrors()).toMatchObject([{ source: "notes:add" }]);
  });
});

test("the command line names a bad argument", () => {
  expect(parseSandboxArgs(["--port", "0", "--empty"])).toEqual({ port: 0, empty: true });
  expect(() => parseSandboxArgs(["--port", "http"])).toThrow("--port");
  expect(() => parseSandboxArgs(["--emtpy"])).toThrow("--emtpy");
});

test("coasting rests the hourly crons between its ends, and keeps a daily one on time", async () => {
  const world = await testWorld();
  const runs = { "jobs/sweeps:orderClock": [], "jobs/sweeps:pruning": [] };
  world.engine.observe(({ name }) => runs[name]?.push(new Date().toISOString().slice(8, 16)));
  await world.coast({ days: 2 });
  await world.advance({ hours: 2 });
  expect(Object.values(runs).map((times) => times.join(" "))).toEqual([
    "04T00:05 04T01:05 04T02:05 04T11:05 04T20:05 05T05:05 05T14:05 05T22:05 05T23:05 06T00:05 06T01:05",
    "04T03:00 05T03:00",
  ]);
});
