import { setTimeout as sleep } from "node:timers/promises";
import { createClient, type ErrorBody, type HoldbackClient } from "holdback/client";
import Stripe from "stripe";
import { messageOf } from "../../convex/lib/errors.ts";
import { addressOptions } from "../../convex/stripe/address.ts";
import type { Config } from "./config.ts";

const BUSY_WAIT_MS = 1000;
const BUSY_TRIES = 5;

const routeOf = ({ method, url }: Request): string => `${method} ${new URL(url).pathname}`;

function firstCause(error: unknown): string {
  const cause = error instanceof Error && error.cause ? firstCause(error.cause) : "";
  return cause || messageOf(error);
}

/**
 * Any answer but a 200 throws, and names the request. Every request ends with `signal`, so a step
 * that was given up writes nothing more.
 */
export function holdbackClient({ url, apiKey }: Config, signal: AbortSignal): HoldbackClient {
  const client = createClient({ url, apiKey });
  client.use({
    onRequest: ({ request }) => new Request(request, { signal }),
    onError: ({ request, error }) =>
      new Error(`Could not reach Holdback for ${routeOf(request)}: ${firstCause(error)}`),
    async onResponse({ request, response }) {
      if (response.status === 200) return;
      const reason = response.ok
        ? "It waits for a second admin."
        : ((await response.json()) as ErrorBody).error.message;
      throw new Error(`${routeOf(request)} answered ${response.status}. ${reason}`);
    },
  });
  return client;
}

/** Repeats a request that Stripe's rate limit refused. A redirect would send the key elsewhere. */
function retryingFetch(signal: AbortSignal): typeof fetch {
  return async (url, init) => {
    for (let tries = 1; ; tries++) {
      const response = await fetch(url, { ...init, redirect: "manual", signal });
      if (response.status !== 429 || tries === BUSY_TRIES) return response;
      await response.body?.cancel();
      await sleep(BUSY_WAIT_MS, undefined, { signal });
    }
  };
}

export function stripeClient({ stripeKey, stripeBase }: Config, signal: AbortSignal): Stripe {
  return new Stripe(stripeKey, {
    httpClient: Stripe.createFetchHttpClient(retryingFetch(signal)),
    maxNetworkRetries: 0,
    telemetry: false,
    ...addressOptions(stripeBase),
  });
}
