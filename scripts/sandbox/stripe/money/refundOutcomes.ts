import { invalid } from "../core/errors.ts";
import { emit } from "../core/events.ts";
import type { Charge, Refund, RefundPlan } from "../core/objects.ts";
import type { TaskOf } from "../core/tasks.ts";
import { DAY_MS, HOUR_MS } from "../core/time.ts";
import type { World } from "../core/world.ts";
import { balanceForRefund, post } from "./balance.ts";
import { getPaymentMethod } from "./paymentMethods.ts";
import { settlementOf } from "./settlements.ts";

const WAIT_FOR_FUNDS_MS = 45 * DAY_MS;
const LATE_OUTCOME_MS = HOUR_MS;

/** Pays a new refund out of the available balance, or leaves it waiting for funds. */
export function startRefund(world: World, refund: Refund, charge: Charge): void {
  const method = getPaymentMethod(world, charge.payment_method);
  const plan =
    takePlan(world) ?? (method.refunds === "succeedLater" ? { outcome: "succeeded" } : undefined);
  const paid = tryToPay(world, refund, plan);
  if (!paid) refund.pending_reason = "insufficient_funds";
  emit(world, "refund.created", refund);
  emit(world, "charge.refunded", charge);
  if (paid) return;
  if (method.type !== "card") {
    failRefund(world, refund, "insufficient_funds");
    return;
  }
  world.waitingForFunds.set(refund.id, { kind: "retryRefund", refund: refund.id, plan });
  world.agenda.after(WAIT_FOR_FUNDS_MS, { kind: "expireRefund", refund: refund.id });
}

/** With a plan, the refund stays pending once it is funded. */
function tryToPay(world: World, refund: Refund, plan: RefundPlan | undefined): boolean {
  if (!balanceForRefund(world, settlementOf(world, refund.charge, refund.amount))) return false;
  const method = getPaymentMethod(world, world.objects.charges.get(refund.charge).payment_method);
  debit(world, refund);
  if (plan) refund.pending_reason = "processing";
  else markSucceeded(refund);
  if (plan?.outcome) endLater(world, refund, plan.outcome, plan.afterMs);
  else if (!plan && method.refunds === "failLater") endLater(world, refund, "failed");
  return true;
}

export function retryRefund(world: World, { refund: id, plan }: TaskOf<"retryRefund">): void {
  const refund = world.objects.refunds.get(id);
  if (world.waitingForFunds.has(id) && tryToPay(world, refund, plan)) {
    emit(world, "refund.updated", refund);
  }
}

export function expireRefund(world: World, { refund: id }: TaskOf<"expireRefund">): void {
  if (!world.waitingForFunds.has(id)) return;
  failRefund(world, world.objects.refunds.get(id), "insufficient_funds");
}

export function settleRefund(world: World, refund: Refund): void {
  if (refund.status !== "pending")
    throw invalid(`Refund ${refund.id} is ${refund.status}, not pending.`);
  if (refund.balance_transaction === null) debit(world, refund);
  markSucceeded(refund);
  emit(world, "refund.updated", refund);
}

export function failRefund(
  world: World,
  refund: Refund,
  reason = "expired_or_canceled_card",
): void {
  if (refund.status === "failed") throw invalid(`Refund ${refund.id} has already failed.`);
  const charge = world.objects.charges.get(refund.charge);
  charge.amount_refunded -= refund.amount;
  charge.refunded = false;
  refund.status = "failed";
  refund.failure_reason = reason;
  delete refund.pending_reason;
  world.waitingForFunds.delete(refund.id);
  if (refund.balance_transaction !== null) {
    const { amount, currency, rate } = settlementOf(world, charge.id, refund.amount);
    const type = "refund_failure";
    refund.failure_balance_transaction = post(world, {
      type,
      category: type,
      source: refund.id,
      amount,
      currency,
      rate,
    }).id;
  }
  emit(world, "refund.updated", refund);
  emit(world, "refund.failed", refund);
}

function takePlan({ nextRefunds }: World): RefundPlan | undefined {
  if (nextRefunds.count <= 0) return undefined;
  nextRefunds.count--;
  return nextRefunds.plan;
}

function debit(world: World, refund: Refund): void {
  world.waitingForFunds.delete(refund.id);
  const { amount, currency, rate } = settlementOf(world, refund.charge, refund.amount);
  const type =
    getPaymentMethod(world, world.objects.charges.get(refund.charge).payment_method).type === "card"
      ? "refund"
      : "payment_refund";
  refund.balance_transaction = post(world, {
    type,
    category: "refund",
    balanceType: balanceForRefund(world, { amount, currency }),
    source: refund.id,
    amount: -amount,
    currency,
    rate,
  }).id;
}

function markSucceeded(refund: Refund): void {
  refund.status = "succeeded";
  delete refund.pending_reason;
}

function endLater(
  world: World,
  refund: Refund,
  outcome: "succeeded" | "failed",
  afterMs = LATE_OUTCOME_MS,
): void {
  const { id, status: from } = refund;
  world.agenda.after(afterMs, { kind: "endRefund", refund: id, from, outcome });
}

export function endRefund(world: World, task: TaskOf<"endRefund">): void {
  const refund = world.objects.refunds.get(task.refund);
  if (refund.status !== task.from) return;
  if (task.outcome === "succeeded") settleRefund(world, refund);
  else failRefund(world, refund);
}
