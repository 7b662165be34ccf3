import { v } from "convex/values";
import type { Id } from "../_generated/dataModel";
import { internalMutation, type MutationCtx } from "../_generated/server";
import { recordSuccess } from "../flows/recordAnswer";
import { requestSync } from "../flows/syncPayment";
import { findMismatch, reportMismatch, resizeMismatch } from "../ledger/mismatches";
import {
  bookTransaction,
  findTransaction,
  markChecked,
  uncheckedTransactions,
  UNNAMED_GRACE_MS,
  type Booking,
} from "../ledger/transactions";
import { isNearLimits } from "../lib/batches";
import { raiseIncident } from "../notify/incidents/raise";
import { adminPage } from "../notify/incidents/target";
import { findCharge } from "../payments/records";
import { listedTransactionValidator, type ListedTransaction } from "../stripe/balance";
import { requireNotRestored, runValidator } from "./runs";

// Stripe's balance transactions against the ledger, one by one, and then the other way.

const UNCHECKED_ROWS = 50;
const RESERVE_TYPES = [
  "reserve_transaction",
  "reserved_funds",
  "reserve_hold",
  "reserve_release",
  "payment_network_reserve_hold",
  "payment_network_reserve_release",
];

function bookingOf(type: string): Booking {
  if (type.startsWith("payout")) return { kind: "bank_payout", account: "platform" };
  if (type.startsWith("topup")) return { kind: "top_up", account: "platform" };
  if (/^(stripe(_fx)?|tax)_fee$/.test(type)) return { kind: "fee", account: "stripe_fees" };
  if (RESERVE_TYPES.includes(type)) return { kind: "reserve", account: "reserves" };
  if (type === "connect_collection_transfer") return { kind: "loss", account: "losses" };
  return { kind: "unrelated", account: "unrelated" };
}

async function bookListed(ctx: MutationCtx, { id, type, cash }: ListedTransaction): Promise<void> {
  const booking = bookingOf(type);
  await bookTransaction(ctx, cash, booking, { checked: true });
  if (booking.account !== "losses" || cash.amount >= 0) return;
  await raiseIncident(ctx, {
    kind: "negative_balance_collected",
    cause: id,
    ref: id,
    detail: `Stripe cleared a connected account's negative balance with the platform's money (${id}).`,
    target: adminPage("books"),
    money: { amount: -cash.amount, currency: cash.currency },
  });
}

/** Resolves to the charge of ours that has to be read to explain the transaction, if there is one. */
async function matchOne(
  ctx: MutationCtx,
  listed: ListedTransaction,
): Promise<Id<"charges"> | null> {
  const { id: key, cash, moved, paymentIntentId } = listed;
  const { sourceId: stripeId, currency } = cash;
  const net = cash.amount - cash.fee;
  if (moved) await recordSuccess(ctx, moved);
  const row = await findTransaction(ctx, cash);

  if (row) {
    if (!row.checked || row.fee === 0) {
      await bookTransaction(
        ctx,
        cash,
        { kind: "unrelated", account: row.account },
        { checked: true },
      );
    }
    const amount = net - (row.amount - (row.fee || cash.fee));
    if (amount !== 0)
      await reportMismatch(ctx, { kind: "amount_differs", key, stripeId, currency, amount });
  } else if (moved) {
    await reportMismatch(ctx, {
      kind: "foreign_transfer",
      key,
      stripeId,
      currency,
      amount: net,
      cash,
    });
    // One that a webhook reported has no fee on it yet.
    const mismatch = await findMismatch(ctx, key);
    if (mismatch?.open && mismatch.amount !== net)
      await resizeMismatch(ctx, mismatch, { amount: net, cash });
  } else {
    if (!cash.otherBalance) await bookListed(ctx, listed);
    // If it is on a charge of ours, we missed its event. Reading the charge reclassifies it.
    const charge = paymentIntentId && (await findCharge(ctx, paymentIntentId));
    if (charge) return requestSync(ctx, charge).then(() => charge._id);
  }
  return null;
}

/** The id of a payment that Holdback made and has no row for, as after a restore. */
async function forgottenPayment(
  ctx: MutationCtx,
  { isOwnCharge, paymentIntentId }: ListedTransaction,
): Promise<string[]> {
  if (!isOwnCharge || !paymentIntentId || (await findCharge(ctx, paymentIntentId))) return [];
  return [paymentIntentId];
}

/** May stop early: a transfer that repays many debts takes many reads. */
export const matchPage = internalMutation({
  args: { run: runValidator, transactions: v.array(listedTransactionValidator) },
  handler: async (
    ctx,
    { run, transactions },
  ): Promise<{ matched: number; stale: Id<"charges">[]; forgotten: string[] }> => {
    await requireNotRestored(ctx, run);
    const stale: Id<"charges">[] = [];
    const forgotten: string[] = [];
    let matched = 0;
    for (const listed of transactions) {
      // Recording a movement takes many reads, so a transaction records one.
      const isNewMovement = listed.moved && !(await findTransaction(ctx, listed.cash));
      const chargeId = await matchOne(ctx, listed);
      if (chargeId) stale.push(chargeId);
      forgotten.push(...(await forgottenPayment(ctx, listed)));
      matched++;
      if (isNewMovement || (await isNearLimits(ctx))) break;
    }
    return { matched, stale, forgotten };
  },
});

/**
 * Reports cash that was posted before Stripe's list was read, and is not in it. Resolves to
 * where to go on from, and how much of this page is payments that Stripe has yet to list.
 */
export const findMissing = internalMutation({
  args: { run: runValidator, currency: v.string(), after: v.number(), readFrom: v.number() },
  handler: async (
    ctx,
    { run, currency, after, readFrom },
  ): Promise<{ next: number | null; unlisted: number }> => {
    await requireNotRestored(ctx, run);
    const rows = await uncheckedTransactions(ctx, currency, after).take(UNCHECKED_ROWS);
    let unlisted = 0;
    for (const row of rows) {
      const { id, sourceId: stripeId, amount, fee, _creationTime: postedAt } = row;
      if (Math.floor(postedAt) > readFrom - (id ? 0 : UNNAMED_GRACE_MS)) {
        unlisted += amount - fee;
        continue;
      }
      await markChecked(ctx, row);
      // A mismatch's transaction was listed before there was a row for it.
      if (id && (await findMismatch(ctx, id))?.cash) continue;
      await reportMismatch(ctx, {
        kind: "missing_at_stripe",
        key: id ?? stripeId,
        stripeId,
        currency,
        amount: fee - amount,
      });
    }
    return { next: rows.length === UNCHECKED_ROWS ? rows.at(-1)!._creationTime : null, unlisted };
  },
});
