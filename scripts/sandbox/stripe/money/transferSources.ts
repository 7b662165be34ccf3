import { invalid } from "../core/errors.ts";
import type { Charge } from "../core/objects.ts";
import type { World } from "../core/world.ts";
import { availableIn, insufficientBalance } from "./balance.ts";
import { isChargedBack, unrefunded } from "./refunds.ts";
import { settlementOf } from "./settlements.ts";

export function requireUsableSource(
  world: World,
  charge: Charge,
  transfer: { amount: number; currency: string; transfer_group?: string },
): void {
  const { behaviours } = world;
  const param = "source_transaction";
  if (charge.status === "failed" || !world.settlements.has(charge.id)) {
    throw invalid(`Charge ${charge.id} failed or was not captured, so it cannot fund a transfer.`, {
      param,
    });
  }
  const { amount: cap, currency } = settlementOf(world, charge.id, sourceCap(world, charge));
  if (transfer.currency !== currency) {
    throw invalid(
      `The currency of source_transaction's balance transaction (${currency}) must be the same as the transfer currency (${transfer.currency}).`,
      { param: "currency" },
    );
  }
  const group = charge.transfer_group;
  if (
    group !== null &&
    (transfer.transfer_group ?? group) !== group &&
    behaviours.conflictingTransferGroup === "refuse"
  ) {
    throw invalid("You cannot use transfer_group if the source_transaction already has one set.", {
      param: "transfer_group",
    });
  }
  if (behaviours.disputedSource === "refuse" && isChargedBack(world, charge)) {
    throw invalid(`Charge ${charge.id} has been charged back, so it cannot fund a transfer.`, {
      code: "charge_disputed",
      param,
    });
  }
  if (alreadyFunded(world, charge) + transfer.amount > cap) {
    throw invalid(
      `Transfers using this transaction as a source must not exceed the source amount of ${cap}.`,
      { param: "amount" },
    );
  }
  if (
    behaviours.paidOutSource === "refuse" &&
    wasPaidOut(world, charge) &&
    availableIn(world, currency) < transfer.amount
  ) {
    throw insufficientBalance();
  }
}

function sourceCap(world: World, charge: Charge): number {
  const { behaviours } = world;
  const rule = charge.refunded
    ? behaviours.sourceCapAfterFullRefund
    : behaviours.sourceCapAfterPartialRefund;
  return rule === "whole" ? charge.amount_captured : unrefunded(world, charge);
}

function alreadyFunded(world: World, charge: Charge): number {
  const freed = world.behaviours.reversalFreesSourceCap;
  return world.objects.transfers
    .where("source_transaction", charge.id)
    .reduce((sum, { amount, amount_reversed }) => sum + amount - (freed ? amount_reversed : 0), 0);
}

function wasPaidOut(world: World, charge: Charge): boolean {
  const transaction = world.objects.balanceTransactions.find(charge.balance_transaction);
  return (
    transaction?.status === "available" &&
    !world.notPaidOut.get(transaction.currency)?.has(transaction.id)
  );
}
