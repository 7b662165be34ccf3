import { expect, onTestFinished, test, vi } from "vitest";
import { realNow } from "./engine/clock.ts";
import { listen } from "./server/listen.ts";
import { parseSandboxArgs, startSandbox } from "./start.ts";
import { STRICTEST_BEHAVIOURS } from "./stripe/core/behaviours.ts";

async function start(options) {
  const sandbox = await startSandbox({ port: 0, pages: false, ...options });
  onTestFinished(sandbox.close);
  return sandbox;
}

test("the demo ends at the present, with a provider paid and an admin invited", async () => {
  const { world, signInUrl } = await start();
  expect(Math.round((world.now() - realNow()) / 3_600_000) || 0).toBe(0);
  expect(signInUrl).toContain(world.url);
  expect(world.stripe.records.transfers.length).toBeGreaterThan(0);
  expect(world.engine.errors).toEqual([]);
});

test("with --strict the demo still plays, and its books equal Stripe's", async () => {
  const { world } = await start(parseSandboxArgs(["--strict", "--port", "0"]));
  expect(world.stripe.behaviours).toEqual(STRICTEST_BEHAVIOURS);
  expect(world.stripe.records.transfers.length).toBeGreaterThan(0);
  expect(await world.api.post("/v1/books/reconcile", { currency: "usd" })).toMatchObject({
    difference: 0,
    unmatched: [],
  });
  expect(world.engine.errors).toEqual([]);
});

test("an empty start has no orders, and sends nothing to a proxy it was given", async () => {
  const proxy = await listen();
  const calls = [];
  proxy.server.on("request", (request) => calls.push(request.url));
  vi.stubEnv("STRIPE_API_BASE", proxy.url).stubEnv("SLACK_API_URL", proxy.url);
  onTestFinished(() => (vi.unstubAllEnvs(), proxy.close()));

  const { world } = await start({ empty: true });
  expect(await world.api.get("/v1/orders")).toEqual({ data: [], nextCursor: null });
  expect(process.env).toMatchObject({ STRIPE_API_BASE: proxy.url, SLACK_API_URL: proxy.url });
  expect(calls).toEqual([]);
});
