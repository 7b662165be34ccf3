import { internal } from "../_generated/api";
import {
  internalMutation,
  internalQuery,
  type ActionCtx,
  type MutationCtx,
  type QueryCtx,
} from "../_generated/server";
import { env } from "../lib/env";
import { sha256 } from "../lib/secrets";
import { MINUTE_MS, SECOND_MS } from "../lib/time";
import { endpointValidator, outcomeValidator, type Endpoint, type Outcome } from "./tables";

// When each endpoint's signature last verified and last failed, which shows a wrong secret.

/** A failure is stored at most this often, however many requests a forger sends. */
const FAILURE_GAP_MS = MINUTE_MS;
/** Stripe's own tolerance. */
const FRESH_MS = 5 * MINUTE_MS;
const MARK_CHARS = 12;
const PRUNED_ROWS = 500;

export type Signatures = { latest?: Outcome; verifiedAt?: number; failedAt?: number };

export function secretOf(endpoint: Endpoint): string {
  const { STRIPE_WEBHOOK_SECRET, STRIPE_CONNECT_WEBHOOK_SECRET } = env();
  return endpoint === "platform" ? STRIPE_WEBHOOK_SECRET : STRIPE_CONNECT_WEBHOOK_SECRET;
}

async function markOf(endpoint: Endpoint): Promise<string> {
  return (await sha256(secretOf(endpoint))).slice(0, MARK_CHARS);
}

/** A missing, malformed or stale signature says nothing about the secret. */
export function couldBeFromStripe(header = ""): boolean {
  const signedAt = Number(/(?:^|,)t=(\d+)(?:,|$)/.exec(header)?.[1]) * SECOND_MS;
  return Math.abs(Date.now() - signedAt) <= FRESH_MS && /(^|,)v1=[0-9a-f]{64}(,|$)/.test(header);
}

function newestFirst(ctx: QueryCtx, endpoint: Endpoint, outcome: Outcome, before = Infinity) {
  return ctx.db
    .query("webhookSignatures")
    .withIndex("by_outcome", (q) =>
      q.eq("endpoint", endpoint).eq("outcome", outcome).lt("_creationTime", before),
    )
    .order("desc");
}

export async function readSignatures(ctx: QueryCtx, endpoint: Endpoint): Promise<Signatures> {
  const mark = await markOf(endpoint);
  async function newest(outcome: Outcome) {
    const row = await newestFirst(ctx, endpoint, outcome).first();
    // What happened under another secret says nothing about this one.
    return row?.secretMark === mark ? row : undefined;
  }
  const [verified, failed] = [await newest("verified"), await newest("failed")];
  const latest = (failed?._creationTime ?? 0) > (verified?._creationTime ?? 0) ? failed : verified;
  return { latest: latest?.outcome, verifiedAt: verified?.at, failedAt: failed?.at };
}

/** It leaves the last minute alone, so that it does not conflict with a webhook. */
export async function pruneSignatures(ctx: MutationCtx): Promise<void> {
  let hasMore = false;
  for (const { value: endpoint } of endpointValidator.members) {
    for (const { value: outcome } of outcomeValidator.members) {
      const old = await newestFirst(ctx, endpoint, outcome, Date.now() - MINUTE_MS).take(
        PRUNED_ROWS,
      );
      for (const { _id } of old.slice(1)) await ctx.db.delete("webhookSignatures", _id);
      hasMore ||= old.length === PRUNED_ROWS;
    }
  }
  if (hasMore) await ctx.scheduler.runAfter(0, internal.webhooks.signatures.pruneMore, {});
}

export const pruneMore = internalMutation({
  args: {},
  handler: (ctx): Promise<void> => pruneSignatures(ctx),
});

/** It reads nothing, so that it makes no two webhooks conflict. */
export async function storeSignature(
  ctx: MutationCtx,
  endpoint: Endpoint,
  outcome: Outcome,
): Promise<void> {
  const secretMark = await markOf(endpoint);
  await ctx.db.insert("webhookSignatures", { endpoint, outcome, secretMark, at: Date.now() });
}

function isFailureDue({ failedAt }: Signatures): boolean {
  return failedAt === undefined || Date.now() - failedAt >= FAILURE_GAP_MS;
}

export const read = internalQuery({
  args: { endpoint: endpointValidator },
  handler: (ctx, { endpoint }): Promise<Signatures> => readSignatures(ctx, endpoint),
});

export const storeFailure = internalMutation({
  args: { endpoint: endpointValidator },
  handler: async (ctx, { endpoint }): Promise<void> => {
    if (isFailureDue(await readSignatures(ctx, endpoint)))
      await storeSignature(ctx, endpoint, "failed");
  },
});

/** Most calls only run a query, which cannot conflict. Losing the note must not change the reply. */
export async function noteFailure(ctx: ActionCtx, endpoint: Endpoint): Promise<void> {
  try {
    const known = await ctx.runQuery(internal.webhooks.signatures.read, { endpoint });
    if (isFailureDue(known))
      await ctx.runMutation(internal.webhooks.signatures.storeFailure, { endpoint });
  } catch (error) {
    console.error(error);
  }
}
