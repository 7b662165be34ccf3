import type { Id } from "../../_generated/dataModel";
import type { MutationCtx } from "../../_generated/server";
import {
  closeMismatch,
  findOpenMismatchOf,
  reportMismatch,
  type Mismatch,
} from "../../ledger/mismatches";
import { bookTransaction, findTransaction, isUnrelated } from "../../ledger/transactions";
import { assert } from "../../lib/errors";
import type { Subject } from "../../lib/subject";
import { openDebt } from "../../obligations/debts";
import { markDrawnOn } from "../../payments/open";
import { findChargeByStripeId } from "../../payments/records";
import { readSettings } from "../../settings/settings";
import type { Reversal, Transfer } from "../../stripe/transfers";

// Transfers and reversals that no stored attempt accounts for.

export async function reportUnknownTransfer(
  ctx: MutationCtx,
  result: Transfer | Reversal,
): Promise<void> {
  const { id: stripeId, cash, origin } = result;
  const { openedAt, sharedAccount } = await readSettings(ctx);
  if (cash.createdAt < openedAt || (await findTransaction(ctx, cash))) return;
  const isAnothers =
    (sharedAccount && !origin) ||
    (result.object === "transfer_reversal" && (await isUnrelated(ctx, result.transferId)));
  if (isAnothers) return bookTransaction(ctx, cash, { kind: "unrelated", account: "unrelated" });
  const { destination, sourceCharge, orderId }: Partial<Transfer> =
    result.object === "transfer" ? result : {};
  await reportMismatch(ctx, {
    kind: origin && destination ? "forgotten_transfer" : "foreign_transfer",
    key: cash.id ?? stripeId,
    stripeId,
    currency: cash.currency,
    amount: cash.amount,
    cash,
    destination,
    sourceCharge,
    orderId,
    transferId: result.object === "transfer_reversal" ? result.transferId : undefined,
    origin,
  });
}

/**
 * Books a transfer that a restored database has forgotten as the payee's debt. When the database
 * comes to pay that money again, the debt takes it, and nothing leaves twice.
 */
export async function rememberTransfer(
  ctx: MutationCtx,
  { stripeId, cash, currency, sourceCharge, orderId }: Mismatch,
  payeeId: Id<"parties">,
  note: string,
): Promise<void> {
  assert(cash, "a forgotten transfer has a balance transaction");
  const amount = -cash.amount;
  const source = sourceCharge ? await findChargeByStripeId(ctx, sourceCharge) : null;
  if (source) await markDrawnOn(ctx, source);
  await ctx.db.insert("transfers", {
    stripeId,
    payeeId,
    amount,
    reversed: 0,
    sourceId: source?._id,
  });
  await bookTransaction(
    ctx,
    { ...cash, availableAt: source?.availableAt },
    { kind: "transfer", account: "debts", payeeId, note },
    { checked: true },
  );
  const reason = `Paid ahead by ${stripeId}${orderId ? `, for order ${orderId}` : ""}.`;
  await openDebt(ctx, { payeeId, currency, amount, reason, aheadBy: stripeId, aheadFor: orderId });
}

/** Books what another system paid for an imported order. `payeeId` is given if it went to the provider. */
export async function importTransfer(
  ctx: MutationCtx,
  transfer: Transfer,
  subject: Subject,
  payeeId?: Id<"parties">,
): Promise<void> {
  for (const { id, cash } of [transfer, ...transfer.reversals]) {
    await bookTransaction(ctx, cash, { kind: "imported", account: "platform", subject });
    const mismatch = await findOpenMismatchOf(ctx, id);
    if (mismatch?.kind === "foreign_transfer") await closeMismatch(ctx, mismatch);
  }
  if (!payeeId) return;
  const { id: stripeId, amount, reversed = 0 } = transfer;
  await ctx.db.insert("transfers", { stripeId, payeeId, amount, reversed, advanceOn: subject.id });
}
