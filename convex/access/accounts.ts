import { literals } from "convex-helpers/validators";
import { v } from "convex/values";
import { internal } from "../_generated/api";
import { internalAction, internalMutation } from "../_generated/server";
import type { ActionCtx, MutationCtx } from "../_generated/server";
import { update } from "../lib/db";
import { progressValidator, visitPage } from "../lib/jobs";
import { rails } from "../lib/rails";
import { DAY_MS } from "../lib/time";
import { canReceiveTransfers } from "../stripe/accounts";
import { outage } from "../stripe/core";
import { schedulePaced } from "../stripe/pace";
import type { Party } from "./lookup";
import { sendNotice } from "./notices";

// Holdback's copy of whether each payee's Stripe account can receive transfers.

const NOTICE_GAP_MS = 7 * DAY_MS;

export async function announcePayeeChange(ctx: MutationCtx, payee: Party): Promise<void> {
  for (const hook of rails.payeeChanged) {
    await ctx.scheduler.runAfter(0, hook, { payeeId: payee._id });
  }
}

export async function setAccount(
  ctx: MutationCtx,
  payee: Party,
  stripeAccountId: string,
  canReceive: boolean,
): Promise<void> {
  if (payee.stripeAccountId === stripeAccountId && payee.canReceive === canReceive) return;
  const lostIt = payee.canReceive && !canReceive;
  const watched = canReceive ? undefined : payee.watched;
  await update(ctx, "parties", payee, { stripeAccountId, canReceive, watched });
  if (lostIt) await askToMend(ctx, payee);
  await announcePayeeChange(ctx, payee);
}

/** Money waits for this payee's account: tell them, and keep asking Stripe. */
export async function waitForAccount(
  ctx: MutationCtx,
  payee: Party,
  watched: Party["watched"] = "hourly",
): Promise<void> {
  if (payee.watched !== watched && payee.watched !== "hourly")
    await update(ctx, "parties", payee, { watched });
  await askToMend(ctx, payee);
}

async function askToMend(ctx: MutationCtx, payee: Party): Promise<void> {
  if (Date.now() - (payee.accountNoticeAt ?? 0) < NOTICE_GAP_MS) return;
  await update(ctx, "parties", payee, { accountNoticeAt: Date.now() });
  await sendNotice(ctx, payee, {
    subject: "Your payout account needs attention",
    paragraphs: [
      "Stripe cannot send money to your account until you finish setting it up.",
      "What you have earned is safe, and is paid by itself once the account is ready.",
    ],
    button: "Set up your account",
  });
}

export async function refreshAccount(ctx: ActionCtx, accountId: string): Promise<boolean> {
  const canReceive = (await canReceiveTransfers(accountId)) ?? false;
  await ctx.runMutation(internal.access.accounts.store, { accountId, canReceive });
  return canReceive;
}

/** If Stripe does not answer, a watched account is read again in its turn. */
export const refresh = internalAction({
  args: { accountId: v.string() },
  handler: async (ctx, { accountId }): Promise<void> => {
    await refreshAccount(ctx, accountId).catch(outage);
  },
});

/** Paged, because nothing stops a marketplace from giving many parties one account. */
export const store = internalMutation({
  args: { accountId: v.string(), canReceive: v.boolean(), progress: v.optional(progressValidator) },
  handler: async (ctx, { accountId, canReceive, progress }): Promise<void> => {
    await visitPage(progress, {
      pageRows: 25,
      rows: () =>
        ctx.db.query("parties").withIndex("by_account", (q) => q.eq("stripeAccountId", accountId)),
      visit: (payee) => setAccount(ctx, payee, accountId, canReceive),
      more: (progress) =>
        ctx.scheduler.runAfter(0, internal.access.accounts.store, {
          accountId,
          canReceive,
          progress,
        }),
    });
  },
});

/** Stripe's event list leaves out connected accounts, so no sweep can find their lost webhooks. */
export const refreshWatched = internalMutation({
  args: { watched: literals("daily", "hourly"), progress: v.optional(progressValidator) },
  handler: async (ctx, { watched, progress }): Promise<void> => {
    await visitPage(progress, {
      rows: () =>
        ctx.db
          .query("parties")
          .withIndex("by_watched", (q) => q.eq("watched", watched).gt("stripeAccountId", "")),
      visit: ({ stripeAccountId }) =>
        schedulePaced(ctx, internal.access.accounts.refresh, { accountId: stripeAccountId! }),
      more: (progress) =>
        ctx.scheduler.runAfter(0, internal.access.accounts.refreshWatched, { watched, progress }),
    });
  },
});
