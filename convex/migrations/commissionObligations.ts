import type { Doc } from "../_generated/dataModel";
import type { MutationCtx } from "../_generated/server";
import { payoutObligation } from "../commissions/payouts";
import { commissionSubject, loadPayout, type Commission } from "../commissions/records";
import { closeGap } from "../flows/moveMoney";
import { create, update } from "../lib/db";
import { clamp } from "../lib/money";
import { isInFlight } from "../movements/machine";
import { liveFor } from "../movements/records";
import { updateMovement } from "../movements/transition";
import { alertAboutDebt } from "../obligations/debts";
import { countHolds } from "../obligations/holds";
import { gapOf, moveGap, openPart, paidBy, type Obligation } from "../obligations/obligations";
import type { Migration } from "./migration";

// Format 1 took money back for a payout as a whole, and did not record for which commission. The
// order of events does: each cut was met by the next reversal or debt of its payout.

type Change = { at: number; amount: number };

const EVENTS_READ = 2000;
const ROWS_READ = 500;

/** Each change to a paid commission's amount, newest first. A cut is negative. */
async function changesOf(
  ctx: MutationCtx,
  commission: Commission,
  paid: number,
): Promise<Change[]> {
  const events = await ctx.db
    .query("events")
    .withIndex("by_subject", (q) =>
      q.eq("subject.kind", "sale").eq("subject.id", commissionSubject(commission).id),
    )
    .order("desc")
    .take(EVENTS_READ);
  const amounts = events
    .filter(({ data }) => data.entryId === commission._id)
    .map(({ _creationTime: at, data }) => ({ at, left: Math.min(paid, Number(data.remaining)) }));
  return amounts
    .map(({ at, left }, index) => ({ at, amount: left - (amounts[index + 1]?.left ?? paid) }))
    .filter(({ amount }) => amount !== 0);
}

/** The cuts that no later rise has undone, oldest first. */
function cutsIn(changes: Change[]): Change[] {
  const cuts: Change[] = [];
  let undone = 0;
  for (const { at, amount } of changes) {
    undone += amount;
    if (undone < 0) cuts.unshift({ at, amount: -undone });
    undone = Math.max(0, undone);
  }
  return cuts;
}

/** How much of its cuts each debt took up, and how much has yet to be taken back. */
async function trace(
  ctx: MutationCtx,
  whole: Obligation,
  cuts: Change[],
): Promise<{ debtsOpenedAt: Map<number, number>; pending: number }> {
  const { kind, id } = whole.subject;
  const events = await ctx.db
    .query("events")
    .withIndex("by_subject", (q) =>
      q
        .eq("subject.kind", kind)
        .eq("subject.id", id)
        .gt("_creationTime", cuts[0]?.at ?? Number.MAX_SAFE_INTEGER),
    )
    .take(EVENTS_READ);
  const answers = events
    .filter(({ type }) => type === "reversal.done" || type === "reversal.became_debt")
    .map(({ type, data, _creationTime: at }) => ({ type, at, left: Number(data.amount) }));

  const debtsOpenedAt = new Map<number, number>();
  let pending = 0;
  for (const cut of cuts) {
    let { amount } = cut;
    for (const answer of answers) {
      const share = answer.at > cut.at ? Math.min(amount, answer.left) : 0;
      if (share === 0) continue;
      amount -= share;
      answer.left -= share;
      if (answer.type === "reversal.became_debt") {
        debtsOpenedAt.set(answer.at, (debtsOpenedAt.get(answer.at) ?? 0) + share);
      }
    }
    pending += amount;
  }
  return { debtsOpenedAt, pending };
}

/** Gives `share` of a debt to one commission. A debt that covered several is divided. */
async function moveDebt(
  ctx: MutationCtx,
  debt: Doc<"debts">,
  share: number,
  part: Obligation,
): Promise<number> {
  const { _id, _creationTime, writtenOff = 0, ...fields } = debt;
  if (share >= debt.amount) {
    await update(ctx, "debts", debt, { obligationId: part._id });
    return writtenOff;
  }
  // What a transfer in flight has reserved stays on the row that its attempt names.
  const outstanding = Math.min(share, debt.outstanding - debt.reserved);
  const moved = { amount: share, outstanding, writtenOff: Math.min(share, writtenOff) };
  const own = { ...fields, ...moved, obligationId: part._id, reserved: 0, open: outstanding > 0 };
  await alertAboutDebt(ctx, await create(ctx, "debts", own));
  await update(ctx, "debts", debt, {
    amount: debt.amount - share,
    outstanding: debt.outstanding - outstanding,
    open: debt.outstanding > outstanding,
    writtenOff: writtenOff - moved.writtenOff,
  });
  await alertAboutDebt(ctx, debt);
  return moved.writtenOff;
}

async function moveDebts(
  ctx: MutationCtx,
  whole: Obligation,
  part: Obligation,
  debtsOpenedAt: Map<number, number>,
): Promise<void> {
  const debts = await ctx.db
    .query("debts")
    .withIndex("by_obligation", (q) => q.eq("obligationId", whole._id))
    .take(ROWS_READ);
  debts.sort((a, b) => b._creationTime - a._creationTime);
  for (const [at, share] of debtsOpenedAt) {
    // A debt is written just before the event that announces it.
    const debt = debts.find((each) => each._creationTime < at && each.obligationId === whole._id);
    const forgiven = Math.min(whole.forgiven, debt ? await moveDebt(ctx, debt, share, part) : 0);
    await update(ctx, "obligations", whole, { forgiven: whole.forgiven - forgiven });
    await update(ctx, "obligations", part, { forgiven: part.forgiven + forgiven });
  }
}

/** Hands over `gap`, with the movement that is closing it if that is all of it. */
async function moveUnfinished(
  ctx: MutationCtx,
  whole: Obligation,
  part: Obligation,
  gap: number,
): Promise<void> {
  const live = await liveFor(ctx, whole);
  if (gap === 0 || !live || live.status === "needs_review") return;
  const isAll = gap === gapOf(whole);
  // One in flight for several commissions ends as it began, for the payout as a whole.
  if (!isAll && isInFlight(live)) return;
  await moveGap(ctx, whole, part, { covered: -gap });
  if (isAll) await updateMovement(ctx, live, { obligationId: part._id });
  await closeGap(ctx, whole);
  await closeGap(ctx, part);
}

export const commissionObligations: Migration<"entries"> = {
  name: "a paid commission that changed gets its own obligation",
  table: "entries",
  async migrate(ctx, commission) {
    const { payoutId, obligationId, committed, remaining } = commission;
    if (!payoutId || obligationId || !committed) return;
    const payout = await loadPayout(ctx, payoutId);
    const whole = await payoutObligation(ctx, payout);
    if (committed.by !== paidBy(whole)) return;

    // The whole goes back to counting this commission at what was paid. No gap changes yet.
    const change = remaining - committed.amount;
    const part = await openPart(ctx, whole, remaining);
    await update(ctx, "entries", commission, { obligationId: part._id });
    await update(ctx, "payouts", payout, { changedBy: (payout.changedBy ?? 0) + change });
    await update(ctx, "obligations", whole, {
      owed: whole.owed - change,
      covered: whole.covered - change,
    });
    if (commission.underChargeback) {
      await countHolds(ctx, whole, -1);
      await countHolds(ctx, part, 1);
    }

    const changes = await changesOf(ctx, commission, committed.amount);
    const { debtsOpenedAt, pending } = await trace(ctx, whole, cutsIn(changes));
    await moveDebts(ctx, whole, part, debtsOpenedAt);
    // If its last change was a late win, that may have yet to be repaid.
    const won = Math.max(0, changes[0]?.amount ?? 0);
    await moveUnfinished(ctx, whole, part, clamp(gapOf(whole), -pending, won));
  },
};
