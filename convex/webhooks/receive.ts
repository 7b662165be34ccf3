import { v } from "convex/values";
import { internal } from "../_generated/api";
import { internalMutation, type ActionCtx, type MutationCtx } from "../_generated/server";
import { recordSuccess } from "../flows/recordAnswer";
import { requestSync } from "../flows/syncPayment";
import { firstInTransaction } from "../lib/batches";
import { isLiveMode } from "../lib/env";
import { refusalIn } from "../lib/errors";
import { partiesWithAccount } from "../parties/records";
import { storeBankPayouts } from "../payees/bankPayouts";
import { storeFraudWarning } from "../payments/fraudWarnings";
import { findChargeOf } from "../payments/records";
import { readSettings } from "../settings/settings";
import { stripeEventValidator, verifyEvent, type StripeEvent } from "../stripe/events";
import { schedulePaced } from "../stripe/pace";
import { couldBeFromStripe, noteFailure, secretOf, storeSignature } from "./signatures";
import { endpointValidator, type Endpoint } from "./tables";

/** Throws unless the event was handled or is not ours, so that Stripe sends it again. */
export async function receiveWebhook(
  ctx: ActionCtx,
  endpoint: Endpoint,
  body: string,
  signature: string | undefined,
): Promise<void> {
  const event = await verifyEvent(body, signature, secretOf(endpoint)).catch(
    async (error: unknown) => {
      if (refusalIn(error)?.code === "bad_signature" && couldBeFromStripe(signature))
        await noteFailure(ctx, endpoint);
      throw error;
    },
  );
  const runApply = (events: StripeEvent[]) =>
    ctx.runMutation(internal.webhooks.receive.apply, { events, verifiedBy: endpoint });
  await runApply([event]).catch(async (error: unknown) => {
    // The signature was good all the same, which the doctor must know.
    await runApply([]);
    throw error;
  });
}

export const apply = internalMutation({
  args: { events: v.array(stripeEventValidator), verifiedBy: v.optional(endpointValidator) },
  handler: async (ctx, { events, verifiedBy }): Promise<void> => {
    if (verifiedBy) await storeSignature(ctx, verifiedBy, "verified");
    // A live Connect endpoint is sent test events too.
    for (const event of events.filter(({ livemode }) => livemode === isLiveMode())) {
      const seen = await ctx.db
        .query("seenEvents")
        .withIndex("by_stripe_id", (q) => q.eq("stripeId", event.id))
        .unique();
      // One that is not ours stays unseen: the sweep may yet find that a sale has claimed it.
      if (!seen && (await applyEvent(ctx, event)))
        await ctx.db.insert("seenEvents", { stripeId: event.id });
    }
  },
});

/** False if the event is about nothing of ours. */
async function applyEvent(ctx: MutationCtx, event: StripeEvent): Promise<boolean> {
  const { type, paymentIntentId, checkoutSessionId, accountId, transfer, payoutCurrency } = event;
  if (event.bankPayout) {
    const { payout, ...report } = event.bankPayout;
    return storeBankPayouts(ctx, { ...report, payouts: [payout] });
  }
  if (transfer) {
    await recordSuccess(ctx, transfer);
    return true;
  }
  if (event.fraudWarning) {
    const held = await storeFraudWarning(ctx, event.fraudWarning);
    if (held) await requestSync(ctx, held);
    return true;
  }
  if (payoutCurrency) {
    const isOurs = (await readSettings(ctx)).currencies.includes(payoutCurrency);
    if (isOurs && firstInTransaction(ctx, `payout ${payoutCurrency}`)) {
      const { afterBankPayout } = internal.reconciliation.daily;
      await schedulePaced(ctx, afterBankPayout, { currency: payoutCurrency }, { calls: 2 });
    }
    return isOurs;
  }
  if (accountId) {
    const payee = await partiesWithAccount(ctx, accountId).first();
    if (payee) await schedulePaced(ctx, internal.flows.syncAccount.read, { accountId });
    return payee !== null;
  }
  const charge = await findChargeOf(ctx, { paymentIntentId, checkoutSessionId });
  if (charge) await requestSync(ctx, charge, type.startsWith("charge.dispute."));
  return charge !== null;
}
