import { invalid, requireAmount } from "../core/errors.ts";
import { emit } from "../core/events.ts";
import type { Reversal } from "../core/objects.ts";
import { nowSeconds } from "../core/time.ts";
import type { World } from "../core/world.ts";
import { embeddedList } from "../shapes/lists.ts";
import { getPayee } from "./accounts.ts";
import { post } from "./balance.ts";
import { changeAvailable } from "./payeeBalance.ts";
import { settlementOf } from "./settlements.ts";

export interface NewReversal {
  amount?: number;
  metadata?: Record<string, string>;
}

export function reverseTransfer(world: World, transferId: string, params: NewReversal): Reversal {
  const { behaviours, objects } = world;
  const transfer = objects.transfers.get(transferId);
  const { currency, source_transaction: source } = transfer;
  const remainder = transfer.amount - transfer.amount_reversed;
  if (remainder === 0) throw invalid(`Transfer ${transfer.id} is already fully reversed.`);
  const amount = params.amount ?? remainder;
  requireAmount(amount);
  if (amount > remainder) {
    throw invalid(
      `Reversal amount (${amount}) is greater than the unreversed amount (${remainder}).`,
      { param: "amount" },
    );
  }

  const payee = getPayee(world, transfer.destination);
  const pending = payee.pending.get(transfer.id);
  const fromPending =
    behaviours.reversalDrawsOnPending && source !== null && pending && pending.amount >= amount;
  if (
    !fromPending &&
    !behaviours.connectedReserves &&
    (payee.available.get(currency) ?? 0) < amount
  ) {
    throw invalid(
      "The recipient of this transfer does not have sufficient funds in their Stripe balance to reverse this amount.",
      {
        code: behaviours.reversalShortfallCode ?? undefined,
      },
    );
  }
  if (fromPending) pending.amount -= amount;
  else changeAvailable(world, payee, currency, -amount);

  const id = world.newId("trr");
  const availableOn = fromPending ? settlementOf(world, source, 0).availableOn : nowSeconds();
  const credit = post(world, {
    type: "transfer_refund",
    category: "transfer_reversal",
    source: behaviours.reversalTransactionSource === "transfer" ? transfer.id : id,
    amount,
    currency,
    availableOn,
    sourceType: transfer.source_type === "bank_account" ? "bank_account" : "card",
  });
  const reversal = objects.reversals.add({
    id,
    object: "transfer_reversal",
    amount,
    balance_transaction: credit.id,
    created: nowSeconds(),
    currency,
    destination_payment_refund: world.newId("pyr"),
    metadata: params.metadata ?? {},
    source_refund: null,
    transfer: transfer.id,
  });
  transfer.amount_reversed += amount;
  transfer.reversed = amount === remainder;
  transfer.reversals = embeddedList(
    objects.reversals.where("transfer", transfer.id),
    transfer.reversals.url,
  );
  emit(world, "transfer.reversed", transfer);
  return reversal;
}
