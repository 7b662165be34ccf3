import type { MutationCtx } from "../_generated/server";
import { changeOwed, loadObligation } from "../obligations/obligations";
import { keepForOrder } from "../obligations/paidAhead";
import { announceOrder } from "../orders/events";
import { isHeld } from "../orders/machine";
import {
  alertIfWrongAmount,
  hasExpired,
  isFundedBy,
  linkCharge,
  unlinkCharge,
} from "../orders/payment";
import { portionOfOrder, type Order } from "../orders/records";
import { bookTax, owedToProvider, type Settlement } from "../orders/settlement";
import { heldShare, recountHeld } from "../orders/transition";
import { blocksPayees, isPaid, kept, type Portion } from "../payments/amounts";
import { changeOrderCommissions } from "./changeCommissions";
import { closeGap } from "./moveMoney";
import { completeIfPaid, takeStep } from "./orderStep";
import { returnPayment, updateCustomerRefund } from "./returnPayment";

// What follows for an order when its portion of a payment is paid, refunded or charged back.

export async function orderPaymentChanged(
  ctx: MutationCtx,
  order: Order,
  portion: Portion,
): Promise<void> {
  if (order.status === "awaiting_payment") await fundOrExpire(ctx, order, portion);
  if (!isPaid(portion)) return;

  const isNeeded = order.chargeId === portion.chargeId && order.status !== "cancelled";
  if (!isNeeded) await returnPayment(ctx, portion);
  else if (isHeld(order)) await changeWhileHeld(ctx, order, portion);
  else if (order.settlement) await changeAfterSettlement(ctx, order, portion, order.settlement);
  else if (order.status === "refunded") await reopenIfWonLate(ctx, order, portion);

  await updateCustomerRefund(ctx, portion);
  if (isNeeded) await completeIfPaid(ctx, order, portion);
}

async function fundOrExpire(ctx: MutationCtx, order: Order, portion: Portion): Promise<void> {
  const isLatest = order.chargeId === portion.chargeId;
  if (portion.unneeded) {
    // It was sent back before a restore, and the order is as if it had never had it.
    if (isLatest) await unlinkCharge(ctx, order);
  } else if (isFundedBy(order, portion)) {
    // The first payment to succeed funds the order, even if its checkout had ended.
    const later = isLatest ? null : await portionOfOrder(ctx, order);
    if (!isLatest) await linkCharge(ctx, order, portion.charge);
    await takeStep(ctx, order, portion, { event: "fund", who: "stripe" });
    await keepForOrder(ctx, order);
    if (later) await returnPayment(ctx, later);
  } else if (isLatest) {
    await alertIfWrongAmount(ctx, order, portion);
    if (hasExpired(order, portion.charge))
      await takeStep(ctx, order, portion, { event: "expire", who: "clock" });
  }
}

/** A refund or a lost chargeback lowers what is held. If it takes everything, the order ends. */
async function changeWhileHeld(ctx: MutationCtx, order: Order, portion: Portion): Promise<void> {
  const cut = order.heldForProvider - heldShare(order, portion);
  if (kept(portion, order.pricing.total) > 0) await recountHeld(ctx, order, portion);
  else await takeStep(ctx, order, portion, { event: "lose_charge", who: "stripe" });
  if (cut > 0) await announceOrder(ctx, order, "order.share_reduced", { amount: cut }, { portion });
}

/**
 * A refund or a lost chargeback lowers what the provider is owed. If they have been paid, closing
 * the gap reverses the transfer. A late win raises it again, and closing the gap pays them. Tax and
 * commissions follow what is kept.
 */
async function changeAfterSettlement(
  ctx: MutationCtx,
  order: Order,
  portion: Portion,
  settlement: Settlement,
): Promise<void> {
  if (!settlement.obligationId) return;
  await bookTax(ctx, order, portion, settlement);
  await changeOrderCommissions(ctx, order, portion);
  if (order.status === "refunded" && kept(portion, settlement.total) > 0) {
    await takeStep(ctx, order, portion, { event: "win_late", who: "stripe" });
  }
  const obligation = await loadObligation(ctx, settlement.obligationId);
  const change = owedToProvider(settlement, portion) - obligation.owed;
  if (change === 0) return;
  await changeOwed(ctx, obligation, change, { account: "revenue", kind: "adjustment" });
  await closeGap(ctx, obligation);
  if (change < 0)
    await announceOrder(ctx, order, "order.share_reduced", { amount: -change }, { portion });
}

/** A lost chargeback ended this order before anyone settled it, and the money has come back. */
async function reopenIfWonLate(ctx: MutationCtx, order: Order, portion: Portion): Promise<void> {
  if (kept(portion, order.pricing.total) === 0 || blocksPayees(portion)) return;
  const text =
    "A chargeback that had ended this order was won after all. Someone must decide whose money it is.";
  await takeStep(ctx, order, portion, { event: "reopen", who: "stripe", text });
}
