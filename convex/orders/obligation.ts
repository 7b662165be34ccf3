import type { Id } from "../_generated/dataModel";
import type { MutationCtx } from "../_generated/server";
import { update } from "../lib/db";
import type { Movement } from "../movements/records";
import { restoreTransfer } from "../movements/recovery/forgottenTransfers";
import {
  adjustObligation,
  loadObligation,
  openObligation,
  setFeeRate,
  type Obligation,
} from "../obligations/obligations";
import { paidAheadFor } from "../obligations/paidAhead";
import type { Portion } from "../payments/amounts";
import { setAdvance } from "../payments/postings";
import { orderSubject, type Order } from "./records";

// An order's one obligation, and what its provider was paid before the order was decided: by
// another system, or by a transfer that a restore forgot.

export type ProviderSide = {
  obligation: Obligation;
  /** The movements that now stand for forgotten transfers. */
  sentAhead: Movement[];
  /** One of those was reversed by hand, so a person looks before more is sent. */
  forReview: boolean;
};

export function obligationIdOf({ settlement, owedBackOn }: Order): Id<"obligations"> | undefined {
  return settlement?.obligationId ?? owedBackOn;
}

/** The caller links a new one to the order. */
export async function obligationOf(
  ctx: MutationCtx,
  order: Order,
  { chargeId }: Portion,
  feeRate?: Obligation["feeRate"],
): Promise<Obligation> {
  const id = obligationIdOf(order);
  if (!id) {
    const { providerId: payeeId, currency } = order;
    const subject = orderSubject(order);
    return openObligation(ctx, { subject, payeeId, currency, chargeId, feeRate, payable: true });
  }
  const obligation = await loadObligation(ctx, id);
  if (feeRate) await setFeeRate(ctx, obligation, feeRate);
  return obligation;
}

/** Counts what the provider has against what they are owed. */
export async function countAlreadyPaid(
  ctx: MutationCtx,
  order: Order,
  portion: Portion,
  obligation: Obligation,
): Promise<ProviderSide> {
  const { advance: covered } = portion;
  if (covered) {
    await setAdvance(ctx, portion, 0);
    await adjustObligation(ctx, obligation, { covered }, { account: "platform", kind: "imported" });
  }
  const sentAhead: Movement[] = [];
  const debts = await paidAheadFor(ctx, order);
  for (const debt of debts) {
    const movement = await restoreTransfer(ctx, debt, obligation);
    if (movement) sentAhead.push(movement);
  }
  return { obligation, sentAhead, forReview: debts.some(({ reversedByHand }) => reversedByHand) };
}

/** The same for an order that may have no obligation. It gets one only if its provider has anything. */
export async function countIfAlreadyPaid(
  ctx: MutationCtx,
  order: Order,
  portion: Portion,
): Promise<ProviderSide | undefined> {
  if (!portion.advance && (await paidAheadFor(ctx, order)).length === 0) return undefined;
  const obligation = await obligationOf(ctx, order, portion);
  if (!obligationIdOf(order)) await update(ctx, "orders", order, { owedBackOn: obligation._id });
  return countAlreadyPaid(ctx, order, portion, obligation);
}
