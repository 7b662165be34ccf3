import type { MutationCtx, QueryCtx } from "../_generated/server";
import { dateTransaction } from "../ledger/transactions";
import { sum } from "../lib/money";
import { summaryOf, type Charge, type Portion } from "../payments/amounts";
import { loadPortion } from "../payments/records";
import { transfersOf, type SentTransfer, type TransferMovement } from "./records";

const TRANSFERS_PER_CHARGE = 400;

/** Stripe does not say how refunds and reversals move a source's cap, so this takes the least. */
function fits(
  amount: number,
  sent: SentTransfer[],
  source: Pick<Charge, "amount" | "summary">,
): boolean {
  const drawn = sum(sent, (transfer) => transfer.amount - transfer.reversed);
  const { mostRefunded, lostInsteadOfRefund } = summaryOf(source);
  return drawn + amount <= source.amount - mostRefunded - lostInsteadOfRefund;
}

/**
 * Whether a transfer may name its charge as its source. It must fit its own portion, or it would
 * spend another order's money, and the whole payment, which is what Stripe counts.
 */
export async function fitsSource(
  ctx: QueryCtx,
  {
    obligationId,
    chargeId,
    subject,
    amount,
  }: Pick<TransferMovement, "obligationId" | "chargeId" | "subject" | "amount">,
  known?: Portion,
): Promise<boolean> {
  if (!chargeId) return false;
  const portion = known ?? (await loadPortion(ctx, chargeId, subject));
  const { charge } = portion;
  if (charge.drawnOn || !fits(amount, await transfersOf(ctx, obligationId), portion)) return false;
  if (!charge.shared) return true;
  return fits(amount, await transfersFrom(ctx, charge), charge);
}

function transfersFrom(ctx: QueryCtx, { _id }: Charge): Promise<SentTransfer[]> {
  return ctx.db
    .query("transfers")
    .withIndex("by_source", (q) => q.eq("sourceId", _id))
    .take(TRANSFERS_PER_CHARGE);
}

/** A transfer leaves the balance when its source arrives, and Stripe can be late to say when that is. */
export async function dateTransfersFrom(ctx: MutationCtx, charge: Charge): Promise<void> {
  if (charge.availableAt === undefined) return;
  for (const { stripeId } of await transfersFrom(ctx, charge))
    await dateTransaction(ctx, stripeId, charge.availableAt);
}
