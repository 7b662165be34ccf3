import type { QueryCtx } from "../_generated/server";
import { nextRun } from "../lib/jobs";
import { formatMoney } from "../lib/money";
import { readSettings } from "../lib/settings";
import { iso } from "../lib/time";
import { blockedBy, type Waiting } from "../lib/waiting";
import { hasOpenDebt } from "../movements/debts";
import type { MovementStatus } from "../movements/machine";
import { gapOf, paidBy } from "../movements/obligations";
import { liveToward, type Obligation } from "../movements/records";
import { waitingOf } from "../movements/view";
import type { Entry } from "./entries";
import type { EntryStatus } from "./machine";
import { minimumOf, obligationOf, subjectOf, type Payout } from "./payouts";

// Statuses are derived, so paying a payout of 20,000 entries writes none of them.

export type Standing = { status: EntryStatus; waitingFor: Waiting | null };
export type PayoutStanding = Standing & { obligation: Obligation; takingBack: boolean };

const OF_MOVEMENT: Partial<Record<MovementStatus, EntryStatus>> = {
  blocked: "blocked",
  needs_review: "blocked",
  retrying: "retrying",
  unconfirmed: "unconfirmed",
  permanently_failed: "permanently_failed",
};

async function openStanding(ctx: QueryCtx, payout: Payout): Promise<Standing> {
  const { waitsFor: reason, currency, limitAt, dueAt = 0 } = payout;
  if (reason === "account") return { status: "blocked", waitingFor: blockedBy(reason) };
  let waitingFor: Waiting;
  if (reason === "minimum") {
    const minimum = formatMoney(await minimumOf(ctx, payout), currency);
    const message = `It is paid when it reaches this brand's minimum of ${minimum}, or on this date.`;
    waitingFor = { reason, message, until: iso(limitAt) };
  } else if (reason === "floor") {
    const floor = formatMoney((await readSettings(ctx)).transferFloor, currency);
    const message = `It is under ${floor}, the least that is sent. It stays owed until the payee earns more, or an admin lowers that floor.`;
    waitingFor = { reason, message, until: null };
  } else {
    const until = iso(nextRun("commissions", dueAt));
    waitingFor = { reason: "payday", message: "It is paid by the next morning run.", until };
  }
  return { status: "accumulating", waitingFor };
}

export async function payoutStanding(ctx: QueryCtx, payout: Payout): Promise<PayoutStanding> {
  const obligation = await obligationOf(ctx, payout);
  const known = { obligation, takingBack: false, waitingFor: null };
  if (payout.entries === 0) return { ...known, status: "cancelled" };
  if (payout.open) return { ...known, ...(await openStanding(ctx, payout)) };
  const live = await liveToward(ctx, subjectOf(payout), "payee");
  if (live?.kind === "transfer") {
    return {
      ...known,
      status: OF_MOVEMENT[live.status] ?? "processing",
      waitingFor: waitingOf(live),
    };
  }
  if (!obligation.paid) return { ...known, status: "cancelled" };
  const takingBack = gapOf(obligation) < 0 || (await hasOpenDebt(ctx, obligation._id));
  return { ...known, takingBack, status: "paid" };
}

/** What an entry counted for when its payout was paid, or else what it counts for now. */
export function paidAmount({ committed, remaining }: Entry, obligation: Obligation): number {
  return committed && committed.by === paidBy(obligation) ? committed.amount : remaining;
}

export function entryStanding(entry: Entry, payout: PayoutStanding | null): Standing {
  const { stage, maturesAt = 0, remaining, committed } = entry;
  if (stage === "awaiting_payment") {
    const message = "The hold begins when the buyer's payment succeeds.";
    return { status: "held", waitingFor: { reason: "payment", message, until: null } };
  }
  if (stage === "held") {
    const message = `It is held for ${entry.holdDays} days, in case the sale is refunded.`;
    return {
      status: "held",
      waitingFor: { reason: "hold", message, until: iso(nextRun("commissions", maturesAt)) },
    };
  }
  if (stage === "frozen") return { status: "blocked", waitingFor: blockedBy("chargeback") };
  if (!payout) return { status: "cancelled", waitingFor: null };

  const { obligation, takingBack, status, waitingFor } = payout;
  if (!obligation.paid) {
    // Refunded during an attempt that then came to nothing.
    const isEmptied = remaining === 0 && status !== "processing" && status !== "unconfirmed";
    return isEmptied ? { status: "cancelled", waitingFor: null } : { status, waitingFor };
  }
  if (paidAmount(entry, obligation) === 0 && remaining === 0)
    return { status: "cancelled", waitingFor: null };
  if (remaining < paidAmount(entry, obligation)) {
    return { status: takingBack ? "clawback_pending" : "clawed_back", waitingFor: null };
  }
  // A second transfer on a payout repays what was taken back, which concerns only changed entries.
  const awaitsRepayment = committed?.by === paidBy(obligation) || waitingFor?.reason === "review";
  return awaitsRepayment ? { status, waitingFor } : { status: "paid", waitingFor: null };
}
