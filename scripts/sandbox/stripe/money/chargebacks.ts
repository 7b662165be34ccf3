import { invalid, requireAmount } from "../core/errors.ts";
import { emit } from "../core/events.ts";
import type { Dispute } from "../core/objects.ts";
import type { TaskOf } from "../core/tasks.ts";
import { DAY_MS } from "../core/time.ts";
import type { World } from "../core/world.ts";
import { dueByFromNow, newInquiry } from "../shapes/disputes.ts";
import { post } from "./balance.ts";
import { updateFraudWarnings } from "./fraudWarnings.ts";
import { failRefund } from "./refundOutcomes.ts";
import { settlementOf } from "./settlements.ts";

const CHARGEBACK_FEE = 1500;
const INQUIRY_CLOSES_AFTER_MS = 120 * DAY_MS;

export interface NewDispute {
  /** The whole charge by default. It may be more than the charge. */
  amount?: number;
  reason?: string;
  /** In ms since the epoch, or 0 if the bank allows no response. In 14 days by default. */
  respondBy?: number;
}

const isOpenInquiry = (dispute: Dispute): boolean =>
  dispute.balance_transactions.length === 0 && dispute.status !== "warning_closed";

export function openInquiry(world: World, chargeId: string, params: NewDispute): Dispute {
  const dispute = addDispute(world, chargeId, params);
  emit(world, "charge.dispute.created", dispute);
  world.agenda.after(INQUIRY_CLOSES_AFTER_MS, { kind: "closeInquiry", dispute: dispute.id });
  return dispute;
}

export function closeInquiry(world: World, task: TaskOf<"closeInquiry">): void {
  const dispute = world.objects.disputes.get(task.dispute);
  if (isOpenInquiry(dispute)) closeDispute(world, dispute, "won");
}

export function openChargeback(world: World, chargeId: string, params: NewDispute): Dispute {
  const dispute = addDispute(world, chargeId, params);
  withdraw(world, dispute, "charge.dispute.created");
  return dispute;
}

export function escalateInquiry(world: World, dispute: Dispute): void {
  if (!isOpenInquiry(dispute)) throw invalid(`Dispute ${dispute.id} is not an open inquiry.`);
  dispute.evidence_details = { ...dispute.evidence_details, due_by: dueByFromNow() };
  withdraw(world, dispute, "charge.dispute.updated");
}

/**
 * A lost chargeback can still be won. An inquiry that is won closes, and one that is lost escalates
 * first. A partial win closes as lost, and a second balance transaction brings back `returned`.
 */
export function closeDispute(
  world: World,
  dispute: Dispute,
  outcome: "won" | "lost",
  returned = 0,
): void {
  if (returned > 0 && (outcome === "won" || returned >= dispute.amount)) {
    throw invalid(`Only a lost dispute returns a part, which must be under ${dispute.amount}.`);
  }
  const withdrawnOnly = dispute.balance_transactions.length === 1;
  if (dispute.status === outcome || !(withdrawnOnly || isOpenInquiry(dispute))) {
    throw invalid(`Dispute ${dispute.id} is already closed as ${dispute.status}.`);
  }
  if (outcome === "lost") {
    if (!withdrawnOnly) escalateInquiry(world, dispute);
    dispute.status = "lost";
    if (returned > 0) reinstate(world, dispute, returned);
  } else if (withdrawnOnly) {
    dispute.status = "won";
    dispute.is_charge_refundable = true;
    reinstate(world, dispute, dispute.amount);
  } else dispute.status = "warning_closed";
  emit(world, "charge.dispute.closed", dispute);
}

function addDispute(world: World, chargeId: string, params: NewDispute): Dispute {
  const charge = world.objects.charges.get(chargeId);
  if (!charge.captured)
    throw invalid(`Charge ${charge.id} took no money, so it cannot be disputed.`);
  const { amount = charge.amount_captured, reason = "fraudulent", respondBy } = params;
  requireAmount(amount);
  charge.disputed = true;
  updateFraudWarnings(world, charge);
  const dueBy = respondBy === undefined ? dueByFromNow() : Math.floor(respondBy / 1000);
  return world.objects.disputes.add(
    newInquiry(world.newId("du"), charge, { amount, reason, dueBy }),
  );
}

function withdraw(
  world: World,
  dispute: Dispute,
  event: "charge.dispute.created" | "charge.dispute.updated",
): void {
  dispute.status = "needs_response";
  dispute.is_charge_refundable = false;
  adjust(world, dispute, "dispute", dispute.amount);
  emit(world, event, dispute);
  emit(world, "charge.dispute.funds_withdrawn", dispute);
  if (!world.behaviours.chargebackFailsPendingRefunds) return;
  const pending = world.objects.refunds
    .where("charge", dispute.charge)
    .filter(({ status }) => status === "pending");
  // The money that one of them returns must not pay another.
  for (const { id } of pending) world.waitingForFunds.delete(id);
  for (const refund of pending) failRefund(world, refund, "charge_for_pending_refund_disputed");
}

function reinstate(world: World, dispute: Dispute, amount: number): void {
  adjust(world, dispute, "dispute_reversal", amount);
  emit(world, "charge.dispute.funds_reinstated", dispute);
}

function adjust(
  world: World,
  dispute: Dispute,
  category: "dispute" | "dispute_reversal",
  part: number,
): void {
  const { amount, currency, rate } = settlementOf(world, dispute.charge, part);
  const money = category === "dispute" ? { amount: -amount, fee: CHARGEBACK_FEE } : { amount };
  const transaction = post(world, {
    type: "adjustment",
    category,
    source: dispute.id,
    currency,
    rate,
    ...money,
  });
  dispute.balance_transactions = [...dispute.balance_transactions, { ...transaction }];
}
