import Stripe from "stripe";
import { onTestFinished, vi } from "vitest";
import { startStripeSimulator, type StripeSimulatorOptions } from "./index.ts";

export const KEY = "sk_test_backend";

/** A simulator, the real SDK pointed at it, and a frozen clock, for the length of one test. */
export async function setUp(options: StripeSimulatorOptions = {}) {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2027-01-04T09:00:00Z") });
  const sim = await startStripeSimulator({ rateLimit: Infinity, ...options });
  onTestFinished(async () => {
    vi.useRealTimers();
    await sim.close();
  });

  const client = (key: string) =>
    new Stripe(key, {
      host: "127.0.0.1",
      port: new URL(sim.url).port,
      protocol: "http",
      maxNetworkRetries: 0,
      httpClient: Stripe.createFetchHttpClient(),
    });

  async function advance(ms: number): Promise<void> {
    const until = Date.now() + ms;
    for (let due = sim.nextDueAt(); due !== null && due <= until; due = sim.nextDueAt()) {
      vi.setSystemTime(Math.max(due, Date.now()));
      await sim.runDue();
    }
    vi.setSystemTime(until);
  }

  return { sim, stripe: client(KEY), client, advance, payee: sim.createAccount().id };
}

/** The error that a call ends in. */
export function failure(call: Promise<unknown>): Promise<unknown> {
  return call.then(
    () => Promise.reject(new Error("The call succeeded.")),
    (error: unknown) => error,
  );
}
