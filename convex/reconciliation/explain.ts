import { internal } from "../_generated/api";
import type { MutationCtx } from "../_generated/server";
import { refuseOwnMoney, type Caller } from "../auth/caller";
import { countForgottenTransfers } from "../flows/orderStep";
import { recordSuccess } from "../flows/recordAnswer";
import { skipSpentKeys } from "../flows/recoverMovement";
import {
  closeMismatch,
  findOpenMismatchOf,
  openReversalsOf,
  type Mismatch,
} from "../ledger/mismatches";
import { post } from "../ledger/post";
import { bookTransaction, isUnrelated } from "../ledger/transactions";
import { assert, refuse } from "../lib/errors";
import { describeSubject, type Subject } from "../lib/subject";
import { findMovement, findTransfer } from "../movements/records";
import { rememberTransfer } from "../movements/recovery/unknownTransfers";
import { findOrder, type Order } from "../orders/records";
import { loadParty, partiesWithAccount, partyIn, type Party } from "../parties/records";
import { findChargeByStripeId } from "../payments/records";

// The ways to explain a mismatch: paid ahead, not ours, or a plain correction.

const REVERSALS_PER_TRANSFER = 20;
const OWNERS_PER_ACCOUNT = 100;

async function ownersOf(ctx: MutationCtx, { destination }: Mismatch): Promise<Party[]> {
  if (destination === undefined) return [];
  return partiesWithAccount(ctx, destination).take(OWNERS_PER_ACCOUNT);
}

/** A wrong payee would be charged with the transfer, and the right one paid again. */
async function payeeOf(
  ctx: MutationCtx,
  mismatch: Mismatch,
  order: Order | null,
  named: string | undefined,
): Promise<Party> {
  const owners = await ownersOf(ctx, mismatch);
  const possible = order ? [await loadParty(ctx, order.providerId)] : owners;
  const isPossible = ({ _id }: Party): boolean => possible.some((each) => each._id === _id);
  if (named === undefined) {
    const [payee, another] = owners.filter(isPossible);
    if (payee && !another) return payee;
    const whose =
      payee && another
        ? `both "${payee.externalId}" and "${another.externalId}"`
        : "none of its possible payees";
    const message = `payee is required, because the account ${mismatch.destination} belongs to ${whose}. If the transfer is another deployment's, give notOurs.`;
    refuse("invalid_input.missing_field", message, "payee");
  }
  const payee = await partyIn(ctx, "payee", named);
  if (possible.length === 0 || isPossible(payee)) return payee;
  const message = order
    ? `The transfer was for order ${order.externalId}, whose provider is "${possible[0]!.externalId}".`
    : `The transfer went to ${mismatch.destination}, which is the account of "${possible[0]!.externalId}".`;
  refuse("invalid_input.bad_value", message, "payee");
}

async function recordListedReversal(
  ctx: MutationCtx,
  { stripeId: id, cash, transferId, origin }: Mismatch,
): Promise<void> {
  assert(cash && transferId, "a mismatched reversal has cash and a transfer");
  await recordSuccess(ctx, {
    object: "transfer_reversal",
    id,
    amount: cash.amount,
    transferId,
    origin,
    cash,
  });
}

async function bookUnrelated(ctx: MutationCtx, { cash }: Mismatch, note: string): Promise<void> {
  assert(cash, "a mismatched transfer or reversal has cash");
  await bookTransaction(
    ctx,
    cash,
    { kind: "unrelated", account: "unrelated", note },
    { checked: true },
  );
}

/** Books a transfer's reversals the way that it was booked, and resumes the stopped money. */
async function finishTransfer(
  ctx: MutationCtx,
  { stripeId }: Mismatch,
  book: (reversal: Mismatch) => Promise<void>,
): Promise<void> {
  const reversals = await openReversalsOf(ctx, stripeId).take(REVERSALS_PER_TRANSFER);
  for (const reversal of reversals) {
    await book(reversal);
    await closeMismatch(ctx, reversal);
  }
  await ctx.scheduler.runAfter(0, internal.flows.resumeMovements.blocked, {});
}

export async function explainAsPaidAhead(
  ctx: MutationCtx,
  mismatch: Mismatch,
  { note, payee }: { note: string; payee?: string },
  caller: Caller,
): Promise<void> {
  const order = mismatch.orderId ? await findOrder(ctx, mismatch.orderId) : null;
  const { _id: payeeId } = await payeeOf(ctx, mismatch, order, payee);
  refuseOwnMoney(caller, [payeeId]);
  await rememberTransfer(ctx, mismatch, payeeId, note);
  if (mismatch.origin) await skipSpentKeys(ctx, mismatch.origin);
  await finishTransfer(ctx, mismatch, (reversal) => recordListedReversal(ctx, reversal));
  if (order) await countForgottenTransfers(ctx, order);
}

/** What of ours a transfer paid for, where its source charge or its metadata shows that. */
async function paidFor(ctx: MutationCtx, mismatch: Mismatch): Promise<Subject | undefined> {
  const { sourceCharge, origin, destination } = mismatch;
  const charge = sourceCharge && (await findChargeByStripeId(ctx, sourceCharge));
  if (charge) return charge.subject;
  const movement = origin && (await findMovement(ctx, origin.movementId));
  if (!movement || movement.kind === "refund") return undefined;
  const { stripeAccountId } = await loadParty(ctx, movement.payeeId);
  return stripeAccountId === destination ? movement.subject : undefined;
}

export async function explainAsNotOurs(
  ctx: MutationCtx,
  mismatch: Mismatch,
  note: string,
  caller: Caller,
): Promise<void> {
  const { kind, stripeId, transferId } = mismatch;
  if (kind !== "forgotten_transfer" && kind !== "foreign_transfer") {
    refuse(
      "invalid_input.conflicting_fields",
      "notOurs is only for a transfer or a reversal.",
      "notOurs",
    );
  }
  if (transferId) {
    await requireNotForgotten(ctx, transferId);
    if (await findTransfer(ctx, transferId)) {
      refuse(
        "wrong_state.not_applicable",
        `This reverses ${transferId}, which is ours.`,
        "notOurs",
      );
    }
    return bookUnrelated(ctx, mismatch, note);
  }
  const owners = await ownersOf(ctx, mismatch);
  refuseOwnMoney(
    caller,
    owners.map(({ _id }) => _id),
  );
  const subject = kind === "forgotten_transfer" && (await paidFor(ctx, mismatch));
  if (subject) {
    const message = `The transfer ${stripeId} paid for ${describeSubject(subject)}, which would be paid again. Explain it as paid ahead.`;
    refuse("wrong_state.not_applicable", message, "notOurs");
  }
  await bookUnrelated(ctx, mismatch, note);
  await finishTransfer(ctx, mismatch, (reversal) => bookUnrelated(ctx, reversal, note));
}

async function requireNotForgotten(ctx: MutationCtx, transferId: string): Promise<void> {
  const transfer = await findOpenMismatchOf(ctx, transferId);
  if (transfer?.kind === "forgotten_transfer") {
    refuse(
      "wrong_state.explain_transfer_first",
      `Explain the transfer ${transferId} first. That explains this reversal too.`,
    );
  }
}

export async function correct(ctx: MutationCtx, mismatch: Mismatch, note: string): Promise<void> {
  const { cash, currency, amount, stripeId, transferId } = mismatch;
  if (transferId) await requireNotForgotten(ctx, transferId);
  if (transferId && (await findTransfer(ctx, transferId))) {
    await recordListedReversal(ctx, mismatch);
  } else if (transferId && (await isUnrelated(ctx, transferId))) {
    await bookUnrelated(ctx, mismatch, note);
  } else if (cash) {
    await bookTransaction(
      ctx,
      cash,
      { kind: "correction", account: "corrections", note },
      { checked: true },
    );
  } else {
    await post(ctx, currency, [
      { kind: "correction", from: "cash", to: "corrections", amount, stripeId, note },
    ]);
  }
}
