import { setTimeout as sleep } from "node:timers/promises";
import type { HoldbackClient } from "holdback/client";
import type Stripe from "stripe";
import { messageOf } from "../../convex/lib/errors.ts";
import { holdbackClient, stripeClient } from "./clients.ts";
import type { Config } from "./config.ts";

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;

/** What a wait has found so far, in words that explain a failure if time runs out. */
export class NotYet {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

/** The two APIs, for as long as one step may take. */
export type Session = {
  holdback: HoldbackClient;
  stripe: Stripe;
  until<Value>(look: () => Promise<Value | NotYet>): Promise<Value>;
};

/** Rejects when the step's time is up, with the last thing that it was waiting for. */
export async function withinStep<Value>(
  config: Config,
  work: (session: Session) => Promise<Value>,
  interrupt?: AbortSignal,
): Promise<Value> {
  const timeout = AbortSignal.timeout(config.stepMs);
  const signal = interrupt ? AbortSignal.any([timeout, interrupt]) : timeout;

  async function until<Found>(look: () => Promise<Found | NotYet>): Promise<Found> {
    let last: NotYet | undefined;
    try {
      for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
        const found = await look();
        if (!(found instanceof NotYet)) return found;
        last = found;
        await sleep(pauseMs, undefined, { signal });
      }
    } catch (cause) {
      throw signal.aborted && last ? new Error(last.reason, { cause }) : cause;
    }
  }

  const holdback = holdbackClient(config, signal);
  try {
    return await work({ holdback, stripe: stripeClient(config, signal), until });
  } catch (cause) {
    if (interrupt?.aborted) throw new Error("Interrupted.", { cause });
    if (!timeout.aborted) throw cause;
    throw new Error(`Gave up after ${config.stepMs / 1000} s. ${messageOf(cause)}`, { cause });
  }
}

export function expectSame(what: string, found: unknown, expected: unknown): void {
  const [actual, wanted] = [JSON.stringify(found), JSON.stringify(expected)];
  if (actual !== wanted) throw new Error(`${what}: expected ${wanted}, and found ${actual}.`);
}
