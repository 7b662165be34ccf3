// Stripe's side is stored as what was done to it, and replayed into today's simulator.
import assert from "node:assert/strict";
import type { Clock } from "../sandbox/engine/clock.ts";
import { fetchLocally } from "../sandbox/localHosts.ts";
import type { StripeSimulator } from "../sandbox/stripe/index.ts";

export type StripeStep = { at: number } & (
  | { control: string; args: unknown[] }
  /** A write by Holdback that reached Stripe, whether or not the reply got back. */
  | { post: string; key: string; body: string; status: number | null }
);

/** Each balance transaction, in order. The stored rows name these ids. */
export type StripeSummary = string[];

export function summarize({ records }: StripeSimulator): StripeSummary {
  return records.balanceTransactions.map(({ id, source, net, currency, status }) =>
    [id, source, net, currency, status].join(" "),
  );
}

async function passTime(stripe: StripeSimulator, clock: Clock, until: number): Promise<void> {
  for (let at = stripe.nextDueAt(); at !== null && at <= until; at = stripe.nextDueAt()) {
    clock.moveTo(at);
    await stripe.runDue();
  }
  clock.moveTo(until);
}

async function take(stripe: StripeSimulator, step: StripeStep): Promise<void> {
  if ("control" in step) {
    Reflect.apply(Reflect.get(stripe, step.control), stripe, step.args);
    return;
  }
  const response = await fetchLocally(stripe.url + step.post, {
    method: "POST",
    // Not the backend's key, so that these calls stay out of the call log.
    headers: { authorization: "Bearer sk_test_past", "idempotency-key": step.key },
    body: step.body,
  });
  const reply = await response.text();
  assert.equal(response.status, step.status ?? 200, `POST ${step.post} now answers ${reply}`);
}

export async function replayStripe(
  stripe: StripeSimulator,
  clock: Clock,
  { steps, until, summary }: { steps: StripeStep[]; until: number; summary: StripeSummary },
): Promise<void> {
  for (const step of steps) {
    await passTime(stripe, clock, step.at);
    await take(stripe, step);
  }
  await passTime(stripe, clock, until);
  // A failure here means that the simulator has changed, and not that Holdback has.
  assert.deepEqual(summarize(stripe), summary);
}
