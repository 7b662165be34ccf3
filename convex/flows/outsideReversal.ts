import { v, type Infer } from "convex/values";
import { internal } from "../_generated/api";
import type { MutationCtx } from "../_generated/server";
import { post } from "../ledger/post";
import { bookTransaction } from "../ledger/transactions";
import { scheduledMutation } from "../lib/restores";
import { liveMovements, type SentTransfer } from "../movements/records";
import { raiseIncident } from "../notify/incidents/raise";
import { collectable, reduceDebts, totalOf } from "../obligations/debts";
import { countMoved } from "../obligations/moved";
import {
  gapOf,
  loadObligation,
  uncover,
  withholdForgiven,
  writtenOffParts,
  type Obligation,
} from "../obligations/obligations";
import { reversePaidAhead } from "../obligations/paidAhead";
import { obligationIdOf } from "../orders/obligation";
import { takeBackAdvance } from "../orders/payment";
import { orderAt } from "../orders/records";
import { loadParty } from "../parties/records";
import { requireUpgraded } from "../settings/dataVersion";
import { readSettings } from "../settings/settings";
import type { Reversal } from "../stripe/transfers";
import { announceReturn } from "./announce";
import { closeGap } from "./moveMoney";

const AT_ONCE = 20;

async function takeBack(ctx: MutationCtx, obligation: Obligation, amount: number): Promise<void> {
  await uncover(ctx, obligation, amount);
  await withholdForgiven(ctx, obligation);
  await closeGap(ctx, obligation, { forReview: true });
}

/** What is left of a reversal to account for. */
const restValidator = v.object({
  payeeId: v.id("parties"),
  obligationId: v.optional(v.id("obligations")),
  currency: v.string(),
  amount: v.number(),
  /** Holdback made it, before a restore. */
  isForgotten: v.optional(v.boolean()),
});

type Rest = Infer<typeof restValidator>;

/** Each takes one batch, and resolves to how much of the money that used. */
type Use = (ctx: MutationCtx, rest: Rest) => Promise<number>;

const replaceReversals: Use = async (ctx, { obligationId: reversedId, amount }) => {
  if (!reversedId) return 0;
  const { subject } = await loadObligation(ctx, reversedId);
  let used = 0;
  for (const movement of await liveMovements(ctx, subject, AT_ONCE)) {
    if (movement.kind !== "reversal") continue;
    const obligation = await loadObligation(ctx, movement.obligationId);
    const share = Math.min(amount - used, -gapOf(obligation));
    if (share <= 0) continue;
    await takeBack(ctx, obligation, share);
    used += share;
  }
  return used;
};

const repayDebts: Use = async (ctx, { payeeId, obligationId, currency, amount, isForgotten }) => {
  // Holdback reversed it for a refund of its own order or payout, which has yet to be read again.
  if (isForgotten && obligationId) return 0;
  const { debts } = await collectable(ctx, payeeId, currency, amount);
  await reduceDebts(ctx, debts);
  return totalOf(debts);
};

const recoverWriteOffs: Use = async (ctx, { obligationId, amount }) => {
  if (!obligationId) return 0;
  const parts = await writtenOffParts(ctx, obligationId, AT_ONCE);
  let used = 0;
  for (const part of parts) {
    const share = Math.min(amount - used, part.forgiven);
    if (share > 0) await takeBack(ctx, part, share);
    used += share;
  }
  return used;
};

/** A forgotten transfer that no pay has counted whole has no obligation on which its money could be owed again. */
async function keepUnmatched(ctx: MutationCtx, { payeeId, currency, amount }: Rest): Promise<void> {
  await post(ctx, currency, [
    { kind: "correction", from: "debts", to: "corrections", amount, payeeId },
  ]);
  const { externalId: id, name } = await loadParty(ctx, payeeId);
  await raiseIncident(ctx, {
    kind: "unmatched_reversal",
    cause: payeeId,
    ref: payeeId,
    detail: `Money was taken back from ${name} at Stripe, from a transfer that has no order or payout here. The platform has it now.`,
    target: { kind: "party", id },
    money: { amount, currency },
  });
}

async function accountFor(ctx: MutationCtx, rest: Rest): Promise<void> {
  const { obligationId, amount } = rest;
  for (const use of [replaceReversals, repayDebts, recoverWriteOffs]) {
    const left = amount - (await use(ctx, rest));
    if (left === amount) continue;
    if (left > 0) {
      await ctx.scheduler.runAfter(0, internal.flows.outsideReversal.more, {
        ...rest,
        amount: left,
      });
    }
    return;
  }
  if (obligationId) return takeBack(ctx, await loadObligation(ctx, obligationId), amount);
  await keepUnmatched(ctx, rest);
}

export const more = scheduledMutation({ args: restValidator.fields, handler: accountFor });

/**
 * Someone reversed one of our transfers. It goes first toward what the payee owes back, so that
 * nothing is collected twice, and then toward what was written off. They are owed the rest again,
 * once a person has looked.
 */
export async function applyOutsideReversal(
  ctx: MutationCtx,
  transfer: SentTransfer,
  { amount, cash }: Reversal,
  { isForgotten = false } = {},
): Promise<void> {
  requireUpgraded(await readSettings(ctx));
  const order = transfer.advanceOn === undefined ? null : await orderAt(ctx, transfer.advanceOn);
  if (order && (await takeBackAdvance(ctx, order, cash))) return;

  const { payeeId, stripeId, obligationId = order ? obligationIdOf(order) : undefined } = transfer;
  const obligation = obligationId && (await loadObligation(ctx, obligationId));
  const { subject, brandId } = obligation ?? {};
  await bookTransaction(ctx, cash, {
    kind: "reversal",
    account: "debts",
    subject,
    payeeId,
    brandId,
  });
  if (obligation) await countMoved(ctx, obligation, { reversed: amount });
  const rest = amount - (await reversePaidAhead(ctx, stripeId, amount, { byHand: !isForgotten }));
  if (rest > 0)
    await accountFor(ctx, {
      payeeId,
      obligationId,
      currency: cash.currency,
      amount: rest,
      isForgotten,
    });
  // Its payee was told before the restore, and its refund may not have been read again yet.
  if (subject && !isForgotten) await announceReturn(ctx, subject, "taken_back", amount);
}
