import { v } from "convex/values";
import { internal } from "../_generated/api";
import type { MutationCtx } from "../_generated/server";
import { commissionsOf, saleAt, type Sale } from "../commissions/records";
import { alertIfMismatched, targetOfSale } from "../commissions/target";
import { isNearLimits } from "../lib/batches";
import { scheduledMutation } from "../lib/restores";
import { recordRefund } from "../movements/send/success";
import { changeOwed } from "../obligations/obligations";
import { announceTip } from "../orders/events";
import { loadOrder, orderAt } from "../orders/records";
import { cancelTip, obligationOfTip, tipAt, type Tip } from "../orders/tips";
import { isDead, isPaid, owedOf, type Charge, type Portion } from "../payments/amounts";
import { endHoldIfReturned } from "../payments/fraudWarnings";
import { loadCharge, portionsOf } from "../payments/records";
import { flagIfUndecided, setStale, syncVersionOf } from "../payments/staleness";
import { NO_CHANGES, type PaymentChanges } from "../payments/store";
import { alertWhileUnclaimed } from "../payments/unclaimed";
import { requireUpgraded } from "../settings/dataVersion";
import { readSettings } from "../settings/settings";
import { announceChanges } from "./announce";
import { changeCommissions, ifChanged } from "./changeCommissions";
import { closeGap } from "./moveMoney";
import { orderPaymentChanged } from "./orderPaymentChanged";
import { returnPayment, updateCustomerRefund } from "./returnPayment";

// What follows when a payment is made, refunded or charged back. Each step works from the stored
// payment alone, so it does not matter which webhooks came, or in what order.

type Cause = Partial<PaymentChanges> & {
  /** The charge's version when Stripe was read, if this follows a whole read. */
  readVersion?: number;
};

/** False if there is more to do, which is scheduled. An order's part is in orderPaymentChanged.ts. */
export async function paymentChanged(
  ctx: MutationCtx,
  portions: Portion[],
  { readVersion, ...some }: Cause = {},
): Promise<boolean> {
  requireUpgraded(await readSettings(ctx));
  const { charge } = portions[0]!;
  const changes = { ...NO_CHANGES, ...some };
  for (const refund of changes.addedRefunds) await recordRefund(ctx, refund);
  for (const portion of portions) await announceChanges(ctx, portion, changes);
  await endHoldIfReturned(ctx, charge);
  const finished = await changePortions(ctx, portions);

  await flagIfUndecided(ctx, charge);
  // A charge that was not stale is as good as one that has just been read.
  const upTo = readVersion ?? (charge.staleSince === undefined ? syncVersionOf(charge) : undefined);
  if (finished) await endStaleness(ctx, charge, upTo);
  else await continueLater(ctx, charge, upTo);
  return finished;
}

async function endStaleness(ctx: MutationCtx, charge: Charge, readVersion?: number): Promise<void> {
  if (readVersion === undefined || charge.staleSince === undefined) return;
  if (readVersion === syncVersionOf(charge)) return setStale(ctx, charge, false);
  // Stripe changed it again while it was being read.
  await ctx.scheduler.runAfter(0, internal.flows.turns.toSync, { chargeId: charge._id });
}

/** It counts as stale meanwhile, so that the recovery job finishes it if this job is lost. */
async function continueLater(
  ctx: MutationCtx,
  charge: Charge,
  readVersion?: number,
): Promise<void> {
  await setStale(ctx, charge, true);
  await ctx.scheduler.runAfter(0, internal.flows.paymentChanged.more, {
    chargeId: charge._id,
    readVersion,
  });
}

export const more = scheduledMutation({
  args: { chargeId: v.id("charges"), readVersion: v.optional(v.number()) },
  handler: async (ctx, { chargeId, readVersion }): Promise<void> => {
    await paymentChanged(ctx, await portionsOf(ctx, await loadCharge(ctx, chargeId)), {
      readVersion,
    });
  },
});

/** Each owner follows its own portion. False if some are left for another transaction. */
async function changePortions(ctx: MutationCtx, portions: Portion[]): Promise<boolean> {
  const writtenBefore = await documentsWritten(ctx);
  for (const portion of portions) {
    // Those that are up to date write nothing, so each transaction gets further than the last.
    if ((await documentsWritten(ctx)) > writtenBefore && (await isNearLimits(ctx))) return false;
    if (!(await changePortion(ctx, portion))) return false;
  }
  return true;
}

async function documentsWritten(ctx: MutationCtx): Promise<number> {
  return (await ctx.meta.getTransactionMetrics()).documentsWritten.used;
}

async function changePortion(ctx: MutationCtx, portion: Portion): Promise<boolean> {
  const { kind, id } = portion.subject;
  if (kind === "sale") return salePaymentChanged(ctx, await saleAt(ctx, id), portion);
  if (kind === "order") await orderPaymentChanged(ctx, await orderAt(ctx, id), portion);
  if (kind === "tip") await tipPaymentChanged(ctx, await tipAt(ctx, id), portion);
  if (kind === "payment") await alertWhileUnclaimed(ctx, portion);
  return true;
}

/**
 * Each commission shrinks with the payment, and is frozen while a chargeback is open. One that has
 * been paid is reversed. False if some are left for another transaction.
 */
async function salePaymentChanged(
  ctx: MutationCtx,
  sale: Sale,
  portion: Portion,
): Promise<boolean> {
  const commissions = await commissionsOf(ctx, sale);
  const isNew = commissions.some(({ stage }) => stage === "awaiting_payment");
  if (isNew) await alertIfMismatched(ctx, sale, portion);
  const targetOf = ifChanged((commission) => targetOfSale(commission, sale, portion));
  const finished = await changeCommissions(ctx, commissions, targetOf);
  if (isPaid(portion)) await updateCustomerRefund(ctx, portion);
  return finished;
}

/** The provider is owed a tip once it is paid. A refund or a lost chargeback reverses it. */
async function tipPaymentChanged(ctx: MutationCtx, tip: Tip, portion: Portion): Promise<void> {
  const order = await loadOrder(ctx, tip.orderId);
  // The marketplace can change a PaymentIntent, and that is then not the tip that was asked for.
  const isOther = portion.amount !== tip.total || portion.currency !== order.currency;
  const isOver = isPaid(portion) ? isOther : isDead(portion.charge);
  if (tip.status === "awaiting_payment" && isOver) await cancelTip(ctx, order, tip);
  if (!isPaid(portion)) return;
  if (tip.status === "cancelled") {
    await returnPayment(ctx, portion);
  } else {
    const obligation = await obligationOfTip(ctx, order, tip, portion);
    const change = owedOf(tip.providerNet, portion, tip.total) - obligation.owed;
    await changeOwed(ctx, obligation, change, { account: "revenue", kind: "tip" });
    if (change !== 0) await closeGap(ctx, obligation);
    if (change < 0) await announceTip(ctx, tip, "tip.share_reduced", { amount: -change });
  }
  await updateCustomerRefund(ctx, portion);
}
