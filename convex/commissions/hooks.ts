import { v } from "convex/values";
import { internal } from "../_generated/api";
import { internalMutation, type MutationCtx } from "../_generated/server";
import { sendNotice } from "../access/notices";
import { blocksPayees, owedOf, type Charge } from "../charges/amounts";
import { findOrRefuse, load } from "../lib/db";
import { progressValidator, visitPage } from "../lib/jobs";
import { formatMoney } from "../lib/money";
import { adminPath } from "../lib/subject";
import { settleRefunds } from "../movements/adopt";
import { commitmentOf } from "../movements/obligations";
import type { Movement } from "../movements/records";
import { recordEvent } from "../notify/events";
import { raiseIncident } from "../notify/incidents";
import { inBatch, isAt, retarget, type Entry, type Target } from "./entries";
import { entriesOf, saleAt, type Sale } from "./lookup";
import { obligationOf, review, type Payout } from "./payouts";

/** Changing a payout takes many reads, so a transaction changes only this many. */
const PAYOUTS_AT_ONCE = 12;

function targetOf(entry: Entry, sale: Sale, charge: Charge): Target | null {
  const isDead = sale.voidNote !== undefined || charge.paymentStatus === "canceled";
  if (isDead || (charge.stripeId && charge.currency !== sale.currency))
    return { remaining: 0, frozen: false };
  if (!charge.stripeId) return null;
  // If less was captured than was reported, the difference counts as refunded.
  const total = Math.max(sale.amount, charge.amount);
  return { remaining: owedOf(entry.amount, charge, total), frozen: blocksPayees(charge) };
}

export const chargeChanged = internalMutation({
  args: { chargeId: v.id("charges") },
  handler: async (ctx, { chargeId }): Promise<boolean> => {
    const charge = await load(ctx, "charges", chargeId);
    const sale = await saleAt(ctx, charge.subject.id);
    const entries = await entriesOf(ctx, sale);
    if (entries[0]?.stage === "awaiting_payment") await pageIfMismatched(ctx, sale, charge);
    let room = PAYOUTS_AT_ONCE;
    let finished = true;
    await inBatch(ctx, sale.currency, async (batch) => {
      for (const entry of entries) {
        const target = targetOf(entry, sale, charge);
        if (!target || isAt(entry, target)) continue;
        const touchesPayout = entry.stage === "in_payout" || entry.stage === "frozen";
        if (touchesPayout && room-- <= 0) finished = false;
        else await retarget(ctx, batch, entry, target);
      }
    });
    if (charge.stripeId) await settleRefunds(ctx, charge);
    return finished;
  },
});

async function pageIfMismatched(ctx: MutationCtx, sale: Sale, charge: Charge): Promise<void> {
  const { stripeId, amount, currency, subject } = charge;
  if (!stripeId || (currency === sale.currency && amount >= sale.amount)) return;
  await raiseIncident(ctx, {
    kind: "wrong_payment",
    cause: stripeId,
    ref: stripeId,
    detail: `Sale ${sale.externalId} was reported for ${formatMoney(sale.amount, sale.currency)}, but ${stripeId} is not. Its commissions were cut to match.`,
    path: adminPath(subject),
    money: { amount, currency },
  });
}

export const movementChanged = internalMutation({
  args: { movementId: v.id("movements") },
  handler: async (ctx, { movementId }): Promise<null> => {
    const movement = await load(ctx, "movements", movementId);
    const payout = await findOrRefuse(ctx, "payouts", movement.subject.id);
    if (movement.live) await evictDisputed(ctx, payout, movement);
    else if (movement.kind === "transfer" && movement.status !== "cancelled") {
      await announcePaid(ctx, payout, movement);
    }
    return null;
  },
});

/** An attempt has come to nothing, so entries that went under a chargeback meanwhile can leave. */
async function evictDisputed(
  ctx: MutationCtx,
  payout: Payout,
  { _id: movementId }: Movement,
): Promise<void> {
  const obligation = await obligationOf(ctx, payout);
  if (obligation.holds === 0 || (await commitmentOf(ctx, obligation))) return;
  const disputed = await ctx.db
    .query("entries")
    .withIndex("by_payout_disputed", (q) => q.eq("payoutId", payout._id).eq("disputed", true))
    .take(PAYOUTS_AT_ONCE);
  await inBatch(ctx, payout.currency, async (batch) => {
    for (const entry of disputed)
      await retarget(ctx, batch, entry, { remaining: entry.remaining, frozen: true });
  });
  if (obligation.holds > disputed.length) {
    await ctx.scheduler.runAfter(0, internal.commissions.hooks.movementChanged, { movementId });
  }
}

async function announcePaid(ctx: MutationCtx, payout: Payout, movement: Movement): Promise<void> {
  const { subject, amount, currency, stripeId = null, debtTaken = 0 } = movement;
  await recordEvent(ctx, {
    type: "payout.paid",
    subject,
    data: { amount, debtTaken, currency, stripeId },
  });
  if (!stripeId) return;
  const { name } = await load(ctx, "brands", payout.brandId);
  await sendNotice(ctx, await load(ctx, "parties", payout.payeeId), {
    subject: `You have been paid: ${name}`,
    paragraphs: [
      `${formatMoney(amount - debtTaken, currency)} of commissions from ${name} was sent to your Stripe account.`,
    ],
    button: "See the statement",
  });
}

/** Looks again at open payouts: one payee's, one brand's, or after a change of settings, all. */
export const reviewPayouts = internalMutation({
  args: {
    payeeId: v.optional(v.id("parties")),
    brandId: v.optional(v.id("brands")),
    progress: v.optional(progressValidator),
  },
  handler: async (ctx, { payeeId, brandId, progress }): Promise<null> => {
    const payouts = ctx.db.query("payouts");
    await visitPage(progress, {
      pageRows: 40,
      rows: () => {
        if (payeeId)
          return payouts.withIndex("by_group", (q) => q.eq("payeeId", payeeId).eq("open", true));
        if (brandId)
          return payouts.withIndex("by_brand", (q) => q.eq("brandId", brandId).eq("open", true));
        return payouts.withIndex("by_open", (q) => q.eq("open", true));
      },
      visit: async (payout) => review(ctx, payout, (await obligationOf(ctx, payout)).owed),
      more: (progress) =>
        ctx.scheduler.runAfter(0, internal.commissions.hooks.reviewPayouts, {
          payeeId,
          brandId,
          progress,
        }),
    });
    return null;
  },
});
