import { v } from "convex/values";
import { internal } from "../_generated/api";
import type { Id } from "../_generated/dataModel";
import {
  internalMutation,
  internalQuery,
  type ActionCtx,
  type MutationCtx,
} from "../_generated/server";
import { progressValidator, visitPage } from "../lib/batches";
import { missingIdIn } from "../lib/db";
import { messageOf, refusalIn, refuse } from "../lib/errors";
import { LIMITS } from "../lib/limits";
import { scheduledAction } from "../lib/restores";
import { backoffMs, MINUTE_MS, SECOND_MS } from "../lib/time";
import { dateTransfersFrom } from "../movements/source";
import type { Charge } from "../payments/amounts";
import type { BeforeRead } from "../payments/beforeRead";
import { loadCharge, paymentIdOf, portionsOf, type PaymentIds } from "../payments/records";
import {
  markReadable,
  markStale,
  markUnreadable,
  READ_TIMEOUT_MS,
  staleCharges,
  undecidedCharges,
} from "../payments/staleness";
import { isUnchanged, storePayment } from "../payments/store";
import {
  paymentValidator,
  readPayment,
  type Payment,
  type PaymentWithSecret,
} from "../stripe/charges";
import { readSession } from "../stripe/sessions";
import { paymentChanged } from "./paymentChanged";
import { isRecent, turnValidator } from "./turns";

// Reads a payment from Stripe and stores it. What follows from that is in paymentChanged.ts.

/** After these, the recovery job tries every half hour. */
const QUICK_TRIES = 6;

/** Records that Stripe has changed a payment, and has it read soon. */
export async function requestSync(
  ctx: MutationCtx,
  charge: Charge,
  byChargeback = false,
): Promise<void> {
  if (await markStale(ctx, charge, byChargeback)) {
    await ctx.scheduler.runAfter(0, internal.flows.turns.toSync, { chargeId: charge._id });
  }
}

/** Reads a payment now, and applies all of it. Throws a refusal if Stripe does not answer. */
export async function syncPayment(ctx: ActionCtx, charge: BeforeRead): Promise<void> {
  await storeRead(ctx, charge, (await readAgain(charge)).payment);
}

/** A Checkout Session's secret is the marketplace's own, so it is not passed on. */
export async function readAgain(
  ids: PaymentIds & Pick<Charge, "hasChargeback" | "stripeId">,
): Promise<PaymentWithSecret> {
  const { checkoutSessionId, hasChargeback, stripeId } = ids;
  // Until it is paid, only its session says whether it still can be.
  const needsSession = checkoutSessionId && !stripeId;
  const read = needsSession ? null : await readPayment(paymentIdOf(ids), hasChargeback);
  const payment = needsSession
    ? await readSession(checkoutSessionId, hasChargeback)
    : read?.payment;
  if (!payment)
    refuse(
      "stripe_refused.stripe_rejected",
      `Stripe says that it has no payment ${paymentIdOf(ids)}.`,
    );
  return {
    payment: { ...payment, checkoutSessionId },
    clientSecret: checkoutSessionId ? null : (read?.clientSecret ?? null),
  };
}

/** `charge` is as it stood before the read began. */
export async function storeRead(
  ctx: ActionCtx,
  charge: BeforeRead,
  payment: Payment,
): Promise<void> {
  const { _id: chargeId, syncVersion = 0 } = charge;
  if (isUnchanged(charge, payment)) return;
  while (
    !(await ctx.runMutation(internal.flows.syncPayment.store, { chargeId, syncVersion, payment }))
  );
}

export const store = internalMutation({
  args: { chargeId: v.id("charges"), syncVersion: v.number(), payment: paymentValidator },
  handler: async (ctx, { chargeId, syncVersion, payment }): Promise<boolean> =>
    applyStripePayment(ctx, await loadCharge(ctx, chargeId), payment, syncVersion),
});

/** False if it takes more than one transaction. The same call again does more. */
export async function applyStripePayment(
  ctx: MutationCtx,
  charge: Charge,
  payment: Payment,
  syncVersion?: number,
): Promise<boolean> {
  if ((payment.charge?.refunds.length ?? 0) > LIMITS.refundsPerPayment) {
    const message = `The payment ${payment.paymentIntentId} has more than ${LIMITS.refundsPerPayment} refunds.`;
    refuse("limit_reached.too_many_refunds", message);
  }
  const portions = await portionsOf(ctx, charge);
  const wasUndated = charge.stripeId !== undefined && charge.availableAt === undefined;
  const { complete, ...changes } = await storePayment(ctx, portions, payment);
  if (wasUndated) await dateTransfersFrom(ctx, charge);
  if (!complete) {
    await requestSync(ctx, charge);
    await paymentChanged(ctx, portions, changes);
    return false;
  }
  await markReadable(ctx, charge);
  return paymentChanged(ctx, portions, { ...changes, readVersion: syncVersion });
}

export const get = internalQuery({
  args: { chargeId: v.id("charges") },
  handler: (ctx, { chargeId }): Promise<Charge> => loadCharge(ctx, chargeId),
});

/** Resolves to why the read failed, if it did. */
export async function syncIfStale(
  ctx: ActionCtx,
  chargeId: Id<"charges">,
  known?: BeforeRead | null,
): Promise<string | undefined> {
  const charge = known ?? (await ctx.runQuery(internal.flows.syncPayment.get, { chargeId }));
  try {
    if (charge.staleSince !== undefined) await syncPayment(ctx, charge);
    return undefined;
  } catch (error) {
    if (missingIdIn(error) === chargeId) throw error;
    const refusal = refusalIn(error);
    if (!refusal) console.error(error);
    // The end of an upgrade takes up every stale charge.
    return refusal?.code === "upgrading" ? undefined : (refusal?.message ?? messageOf(error));
  }
}

export const whenStale = scheduledAction({
  args: {
    chargeId: v.id("charges"),
    tries: v.optional(v.number()),
    turn: v.optional(turnValidator),
  },
  handler: async (ctx, { chargeId, tries = 1, turn }): Promise<void> => {
    const error = await syncIfStale(ctx, chargeId, isRecent(turn) ? turn.charge : null);
    if (!error) return;
    if (tries === QUICK_TRIES) {
      await ctx.runMutation(internal.flows.syncPayment.giveUp, { chargeId, error });
      return;
    }
    const waitMs = backoffMs(tries, SECOND_MS, MINUTE_MS);
    const again = { chargeId, tries: tries + 1 };
    await ctx.scheduler.runAfter(waitMs, internal.flows.syncPayment.whenStale, again);
  },
});

/** Holds back the unpaid money of this one payment, so that no other has to wait for it. */
export const giveUp = internalMutation({
  args: { chargeId: v.id("charges"), error: v.string() },
  handler: async (ctx, { chargeId, error }): Promise<void> => {
    const charge = await loadCharge(ctx, chargeId);
    if (await markUnreadable(ctx, charge, error))
      await paymentChanged(ctx, await portionsOf(ctx, charge));
  },
});

/** Picks up charges whose read died or gave up. */
export const sweepStale = internalMutation({
  args: { progress: v.optional(progressValidator) },
  handler: async (ctx, { progress }): Promise<void> => {
    await visitPage(progress, {
      rows: (asOf) => staleCharges(ctx, asOf - READ_TIMEOUT_MS),
      visit: ({ _id: chargeId }) =>
        ctx.scheduler.runAfter(0, internal.flows.turns.toSync, { chargeId }),
      more: (progress) =>
        ctx.scheduler.runAfter(0, internal.flows.syncPayment.sweepStale, { progress }),
    });
  },
});

/** Stripe keeps events for 30 days, and a chargeback can close without a balance transaction. */
export const sweepUndecided = internalMutation({
  args: { progress: v.optional(progressValidator) },
  handler: async (ctx, { progress }): Promise<void> => {
    await visitPage(progress, {
      rows: () => undecidedCharges(ctx),
      visit: (charge) => requestSync(ctx, charge),
      more: (progress) =>
        ctx.scheduler.runAfter(0, internal.flows.syncPayment.sweepUndecided, { progress }),
    });
  },
});
