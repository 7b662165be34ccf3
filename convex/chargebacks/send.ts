import { literals } from "convex-helpers/validators";
import { v, type Infer } from "convex/values";
import { internal } from "../_generated/api";
import { internalMutation, type ActionCtx, type MutationCtx } from "../_generated/server";
import { requestSync } from "../flows/syncPayment";
import { progressValidator, visitPage } from "../lib/batches";
import { load, update } from "../lib/db";
import { words } from "../lib/machine";
import { scheduledAction } from "../lib/restores";
import { backoffMs, MINUTE_MS, SECOND_MS } from "../lib/time";
import { updateIncidents } from "../notify/incidents/raise";
import { loadParty } from "../parties/records";
import { chargebackAt } from "../payments/chargebackRecords";
import { loadCharge } from "../payments/records";
import { isForbidden, isRejection } from "../stripe/core";
import {
  acceptLoss,
  readChargebackState,
  submitEvidence,
  type ChargebackState,
} from "../stripe/evidence";
import { schedulePaced } from "../stripe/pace";
import { evidenceOf, type ChargebackResponse } from "./responses";

// Sends an admin's response to Stripe, once. Each try first reads the chargeback, which shows
// whether an earlier try arrived or someone else has answered.

/** Longer than a try's three calls can take. */
const TRY_TIMEOUT_MS = 5 * MINUTE_MS;
const LONGEST_WAIT_MS = 15 * MINUTE_MS;
const TRIES_BEFORE_ALERT = 6;
/**
 * Stripe replays a 500 for a day, which could outlast the deadline. A new key is safe here, as it
 * is not for money, because a chargeback that has been answered takes no second answer.
 */
const NEW_KEY_AFTER_MS = 30 * MINUTE_MS;

const outcomeValidator = v.object({
  is: literals("sent", "failed", "unknown", "replayed_error"),
  error: v.optional(v.string()),
});
type Outcome = Infer<typeof outcomeValidator>;
type Try = { response: ChargebackResponse; evidence?: Record<string, string> };

const responseArgs = { responseId: v.id("chargebackResponses") };

export const begin = internalMutation({
  args: responseArgs,
  handler: async (ctx, { responseId }): Promise<Try | null> => {
    const response = await load(ctx, "chargebackResponses", responseId);
    if (response.status !== "sending" || (response.dueAt ?? 0) > Date.now()) return null;
    const changes = { tries: response.tries + 1, dueAt: Date.now() + TRY_TIMEOUT_MS };
    await update(ctx, "chargebackResponses", response, changes);
    const said = await evidenceOf(ctx, response);
    return { response, evidence: said ? { ...said.evidence, ...said.uploads } : undefined };
  },
});

/** Null while Stripe still waits for this response. */
function outcomeIn(
  { status, responseId }: ChargebackState,
  response: ChargebackResponse,
): Outcome | null {
  const hasArrived = response.kind === "accept" ? status === "lost" : responseId === response._id;
  if (hasArrived) return { is: "sent" };
  if (status === response.answers) return null;
  return { is: "failed", error: `The chargeback changed first. Stripe says: ${words(status)}.` };
}

async function tryOnce(ctx: ActionCtx, { response, evidence }: Try): Promise<Outcome> {
  const { _id: responseId, stripeId, keyMadeAt } = response;
  const before = await readChargebackState(stripeId);
  if (!before.ok) return { is: "unknown", error: before.failure.message };
  const known = outcomeIn(before.value, response);
  if (known) return known;

  const key = `holdback:response:${responseId}:${keyMadeAt}`;
  const reply = await (evidence
    ? submitEvidence(ctx, stripeId, { evidence, responseId }, key)
    : acceptLoss(ctx, stripeId, key));
  if (reply.ok) return { is: "sent" };
  const { failure } = reply;
  if (!isRejection(failure) && !isForbidden(failure)) {
    return { is: failure.replayed ? "replayed_error" : "unknown", error: failure.message };
  }
  // What Stripe refused may be a second copy of one that it has just completed.
  const after = await readChargebackState(stripeId);
  if (!after.ok) return { is: "unknown", error: failure.message };
  return (
    outcomeIn(after.value, response) ?? { is: "failed", error: `Stripe said: ${failure.message}` }
  );
}

export const send = scheduledAction({
  args: responseArgs,
  handler: async (ctx, args): Promise<void> => {
    const next = await ctx.runMutation(internal.chargebacks.send.begin, args);
    if (!next) return;
    await ctx.runMutation(internal.chargebacks.send.record, {
      ...args,
      outcome: await tryOnce(ctx, next),
    });
  },
});

export const record = internalMutation({
  args: { ...responseArgs, outcome: outcomeValidator },
  handler: async (ctx, { responseId, outcome: { is, error } }): Promise<void> => {
    const response = await load(ctx, "chargebackResponses", responseId);
    if (response.status !== "sending") return;
    if (is === "unknown" || is === "replayed_error") return tryLater(ctx, response, { is, error });

    await update(ctx, "chargebackResponses", response, { status: is, error, dueAt: undefined });
    const { name } = await loadParty(ctx, response.adminId);
    const what = response.kind === "accept" ? "acceptance of the loss" : "evidence";
    const headline =
      is === "sent" ? `Stripe has ${name}'s ${what}` : `${name}'s ${what} was not sent. ${error}`;
    await updateIncidents(ctx, response.stripeId, { headline, broadcast: is === "failed" });
    const { chargeId } = await chargebackAt(ctx, response.stripeId);
    await requestSync(ctx, await loadCharge(ctx, chargeId), true);
  },
});

async function tryLater(
  ctx: MutationCtx,
  response: ChargebackResponse,
  { is, error }: Outcome,
): Promise<void> {
  const { _id: responseId, stripeId, tries, keyMadeAt } = response;
  const afterMs = backoffMs(tries, 5 * SECOND_MS, LONGEST_WAIT_MS);
  const needsNewKey = is === "replayed_error" && Date.now() - keyMadeAt >= NEW_KEY_AFTER_MS;
  await update(ctx, "chargebackResponses", response, {
    error,
    dueAt: Date.now() + afterMs,
    ...(needsNewKey && { keyMadeAt: Date.now() }),
  });
  await schedulePaced(ctx, internal.chargebacks.send.send, { responseId }, { afterMs, calls: 2 });
  if (tries !== TRIES_BEFORE_ALERT) return;
  const headline =
    "Stripe has not confirmed the response. Holdback keeps trying: if the deadline is near, respond in Stripe's Dashboard";
  await updateIncidents(ctx, stripeId, { headline, broadcast: true });
}

/** Picks up a response whose action died. */
export const sweep = internalMutation({
  args: { progress: v.optional(progressValidator) },
  handler: async (ctx, { progress }): Promise<void> => {
    await visitPage(progress, {
      rows: (asOf) =>
        ctx.db
          .query("chargebackResponses")
          .withIndex("by_due", (q) => q.eq("status", "sending").lte("dueAt", asOf)),
      visit: ({ _id: responseId }) =>
        schedulePaced(ctx, internal.chargebacks.send.send, { responseId }, { calls: 2 }),
      more: (progress) => ctx.scheduler.runAfter(0, internal.chargebacks.send.sweep, { progress }),
    });
  },
});
