import type { MutationCtx, QueryCtx } from "../_generated/server";
import { payeeMoneyView, type Money } from "../lib/moneySummary";
import { isInFlight } from "../movements/machine";
import { liveMovements, type Movement, type TransferMovement } from "../movements/records";
import { paymentBy, summariseMoney } from "../movements/summary";
import type { PayoutFacts } from "../notify/events/facts";
import { recordEvent } from "../notify/events/record";
import { gapOf, obligationAsKnown, type Obligation } from "../obligations/obligations";
import { loadParty } from "../parties/records";
import { payoutObligation, payoutSubject } from "./payouts";
import { loadBrand, type Payout } from "./records";

// The summary of a payout's money, and the events that carry it.

/** Of the commissions that are being taken back or paid again at one time, this many are counted. */
const LIVE_READ = 200;

/** One in flight keeps the amount that it was sent for, whatever is owed by now. */
async function gapBehind(ctx: QueryCtx, movement: Movement): Promise<number> {
  if (movement.kind !== "refund" && isInFlight(movement))
    return gapOf(await obligationAsKnown(ctx, movement.obligationId));
  return movement.kind === "transfer" ? movement.amount : -movement.amount;
}

export async function moneyOfPayout(
  ctx: QueryCtx,
  payout: Payout,
  obligation: Obligation,
): Promise<Money> {
  const { changedBy } = payout;
  if (changedBy === undefined) return summariseMoney({ earned: obligation.owed, obligation });
  const live = await liveMovements(ctx, payoutSubject(payout), LIVE_READ);
  const gaps = await Promise.all(live.map((movement) => gapBehind(ctx, movement)));
  return summariseMoney({ earned: obligation.owed + changedBy, obligation, gaps });
}

async function factsOf(ctx: QueryCtx, payout: Payout): Promise<PayoutFacts> {
  const { externalId: brand, name: brandName } = await loadBrand(ctx, payout.brandId);
  const { externalId: payee } = await loadParty(ctx, payout.payeeId);
  const money = await moneyOfPayout(ctx, payout, await payoutObligation(ctx, payout));
  return { payee, brand, brandName, currency: payout.currency, ...payeeMoneyView.parse(money) };
}

export async function announcePaid(
  ctx: MutationCtx,
  payout: Payout,
  transfer: TransferMovement,
): Promise<void> {
  const data = {
    ...(await factsOf(ctx, payout)),
    ...paymentBy(transfer),
    stripeId: transfer.stripeId ?? null,
  };
  await recordEvent(ctx, { type: "payout.paid", subject: payoutSubject(payout), data });
}

export async function announceTakenBack(
  ctx: MutationCtx,
  payout: Payout,
  amount: number,
): Promise<void> {
  const data = { ...(await factsOf(ctx, payout)), amount };
  await recordEvent(ctx, { type: "payout.taken_back", subject: payoutSubject(payout), data });
}
