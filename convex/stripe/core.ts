import { ConvexError } from "convex/values";
import Stripe from "stripe";
import * as z from "zod";
import type { ActionCtx } from "../_generated/server";
import { env } from "../lib/env";
import { messageOf, refusalIn, refusalOf, type ErrorCode, type Refusal } from "../lib/errors";
import { backoffMs, SECOND_MS } from "../lib/time";
import { addressOptions } from "./address";
import { auditWrite } from "./audit";

const TIMEOUT_MS = 20 * SECOND_MS;
const BUSY_TRIES = 8;
export const LIST_ROWS = 100;

/** Every way a call can go wrong, in one shape. */
export type Failure = {
  /** Zero when no readable reply came. */
  status: number;
  type: string;
  code: string;
  message: string;
  /** Stripe repeated the answer that it had stored under this key. */
  replayed: boolean;
};

export type Reply<Value> = { ok: true; value: Value } | { ok: false; failure: Failure };

type Call = (
  stripe: Stripe,
) => Promise<{ lastResponse: { statusCode: number; requestId: string } }>;

let last: { settings: string; stripe: Stripe } | undefined;

function client(): Stripe {
  const { STRIPE_SECRET_KEY, STRIPE_API_BASE } = env();
  const settings = `${STRIPE_SECRET_KEY} ${STRIPE_API_BASE}`;
  if (last?.settings === settings) return last.stripe;
  const stripe = new Stripe(STRIPE_SECRET_KEY, {
    // The SDK's Node client resends after a reset even with retries off, which would hide that a call may have run.
    httpClient: Stripe.createFetchHttpClient(),
    maxNetworkRetries: 0,
    timeout: TIMEOUT_MS,
    telemetry: false,
    ...addressOptions(STRIPE_API_BASE),
  });
  last = { settings, stripe };
  return stripe;
}

function failureOf(error: unknown): Failure {
  const known = error instanceof Stripe.errors.StripeError ? error : undefined;
  return {
    status: known?.statusCode ?? 0,
    type: known?.rawType ?? "no_reply",
    code: known?.code ?? known?.rawType ?? "no_reply",
    // A 401 quotes part of the key.
    message: messageOf(error).replace(/\b[sr]k_(test|live)_\S+/g, "the secret key"),
    replayed: known?.headers?.["idempotent-replayed"] === "true",
  };
}

async function request<Value>(
  schema: z.ZodType<Value>,
  call: Call,
): Promise<Reply<Value> & { requestId?: string }> {
  const stripe = client();
  try {
    const response = await call(stripe);
    const { statusCode, requestId } = response.lastResponse;
    // The SDK resolves a non-2xx reply whose body has no `error` key.
    if (statusCode >= 300) throw new Error(`Stripe answered ${statusCode} without an error.`);
    const parsed = schema.safeParse(response);
    if (!parsed.success) throw new Error(`Unreadable reply: ${z.prettifyError(parsed.error)}`);
    return { ok: true, value: parsed.data, requestId };
  } catch (error) {
    const requestId = error instanceof Stripe.errors.StripeError ? error.requestId : undefined;
    return { ok: false, failure: failureOf(error), requestId };
  }
}

/** Repeats a call that Stripe was too busy to run. Movements never use this: each of their sends is stored. */
export async function retryWhileBusy<Value>(
  call: () => Promise<Reply<Value>>,
): Promise<Reply<Value>> {
  for (let tries = 1; ; tries++) {
    const reply = await call();
    const busy =
      !reply.ok &&
      (reply.failure.status === 429 || reply.failure.code === "idempotency_key_in_use");
    if (!busy || tries === BUSY_TRIES) return reply;
    const waitMs = backoffMs(tries, SECOND_MS / 10, 4 * SECOND_MS) * (0.5 + Math.random());
    await new Promise((resolve) => setTimeout(resolve, waitMs));
  }
}

export function read<Value>(schema: z.ZodType<Value>, call: Call): Promise<Reply<Value>> {
  return retryWhileBusy(() => request(schema, call));
}

/** Sends once, and leaves an audit row. */
export async function write<Value extends { id?: string }>(
  ctx: ActionCtx,
  label: { operation: string; idempotencyKey?: string },
  schema: z.ZodType<Value>,
  call: Call,
): Promise<Reply<Value>> {
  const reply = await request(schema, call);
  const outcome = reply.ok
    ? { status: 200, objectId: reply.value.id }
    : { status: reply.failure.status, errorCode: reply.failure.code };
  await auditWrite(ctx, { ...label, ...outcome, requestId: reply.requestId });
  return reply;
}

/** A restricted key lacks a permission. Stripe also answers 403 about an account that is not ours. */
export function isForbidden({ status, code }: Failure): boolean {
  return status === 403 && code !== "account_invalid";
}

/** Stripe looked at the request and said no, as opposed to not running it or not answering. */
export function isRejection(failure: Failure): boolean {
  const { status, type } = failure;
  const notAboutTheRequest = [401, 408, 409, 424, 429];
  return (
    status >= 400 &&
    status < 500 &&
    !notAboutTheRequest.includes(status) &&
    !isForbidden(failure) &&
    type !== "idempotency_error"
  );
}

function refusalFor(failure: Failure): Refusal {
  const { message } = failure;
  if (isForbidden(failure)) {
    return refusalOf(
      "stripe_refused.stripe_key_permission",
      `The Stripe key lacks a permission: ${message}`,
    );
  }
  return isRejection(failure)
    ? refusalOf("stripe_refused.stripe_rejected", `Stripe refused: ${message}`)
    : refusalOf("stripe_unavailable", `Stripe could not be reached: ${message}`);
}

/** A refusal that keeps Stripe's answer, for a caller that acts on its cause. */
export class StripeFailure extends ConvexError<Refusal> {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(refusalFor(failure));
    this.failure = failure;
  }
}

export function lacksPermission(error: unknown): boolean {
  return error instanceof StripeFailure && isForbidden(error.failure);
}

export function valueOf<Value>(reply: Reply<Value>): Value {
  if (reply.ok) return reply.value;
  throw new StripeFailure(reply.failure);
}

/** Null if Stripe has no such id. */
export function valueOrNull<Value>(reply: Reply<Value>): Value | null {
  return !reply.ok && reply.failure.code === "resource_missing" ? null : valueOf(reply);
}

const TEMPORARY: readonly ErrorCode[] = ["stripe_unavailable", "stripe_refused", "upgrading"];

/** For a background job's `catch`: returns why it must try again later, and rethrows anything else. */
export function outage(error: unknown): string {
  const refusal = refusalIn(error);
  if (!refusal || !TEMPORARY.includes(refusal.code)) throw error;
  return refusal.message;
}

type ListPage = { limit: number; starting_after?: string };

/** Walks one of Stripe's lists, newest first, a page at a time. */
export async function* pages<Item extends { id: string }>(
  item: z.ZodType<Item>,
  call: (stripe: Stripe, page: ListPage) => ReturnType<Call>,
): AsyncGenerator<Item[]> {
  const list = z.object({ object: z.literal("list"), data: z.array(item), has_more: z.boolean() });
  let after: string | undefined;
  for (let more = true; more;) {
    const page = { limit: LIST_ROWS, starting_after: after };
    const { data, has_more } = valueOf(await read(list, (stripe) => call(stripe, page)));
    if (data.length > 0) yield data;
    after = data.at(-1)?.id;
    more = has_more && after !== undefined;
  }
}

export async function all<Item>(list: AsyncIterable<Item[]>): Promise<Item[]> {
  const items: Item[] = [];
  for await (const page of list) items.push(...page);
  return items;
}

export function since(ms: number): { gte: number } {
  return { gte: Math.floor(ms / SECOND_MS) };
}
