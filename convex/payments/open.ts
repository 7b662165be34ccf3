import type { MutationCtx } from "../_generated/server";
import { post } from "../ledger/post";
import { createUnread, oneCopy, update } from "../lib/db";
import { assert } from "../lib/errors";
import { sum } from "../lib/money";
import { describeSubject } from "../lib/subject";
import { clearIncidents } from "../notify/incidents/clear";
import type { Payment } from "../stripe/charges";
import { isPaid, type Charge, type Portion } from "./amounts";
import { portionPostings } from "./postings";
import { portionsOf } from "./records";
import { learnKeptDecisions } from "./refunds";
import { storeReturns } from "./store";
import { summarise } from "./summary";

// Gives a payment to its owners, and takes it from them.

export type Owner = Pick<Portion, "subject" | "partyIds" | "account" | "asked">;
type Ownership = Pick<Charge, "subject" | "paysCommissions" | "drawnOn"> & { owners: Owner[] };

function sharedBy(owners: Owner[]): Charge["shared"] {
  return owners.length > 1
    ? { portions: owners.length, asked: sum(owners, ({ asked }) => asked) }
    : undefined;
}

/** The caller links the charge to its owners, then stores the payment in it. */
export async function openCharge(
  ctx: MutationCtx,
  payment: Payment,
  { owners, ...ownership }: Ownership,
): Promise<Charge> {
  const { paymentIntentId, checkoutSessionId, status: paymentStatus, amount, currency } = payment;
  const charge = await createUnread(ctx, "charges", {
    ...ownership,
    ...{ paymentIntentId, checkoutSessionId, paymentStatus, amount, currency },
    shared: sharedBy(owners),
    summary: summarise([], [], []),
    readAt: 0,
  });
  await addPortions(ctx, charge, owners);
  return oneCopy(ctx, charge);
}

async function addPortions(
  ctx: MutationCtx,
  { _id: chargeId, currency, amount }: Charge,
  owners: Owner[],
): Promise<void> {
  assert(sum(owners, ({ asked }) => asked) === amount, "portions sum to their payment");
  for (const owner of owners) {
    await ctx.db.insert("portions", {
      ...{ ...owner, chargeId, currency, amount: owner.asked, summary: summarise([], [], []) },
      ...{ adminRefunds: [], paidOutside: [], booked: { refunds: 0, lost: 0 } },
    });
  }
}

/** From a voided sale to another, with what was decided about its refunds. */
export async function passToSale(
  ctx: MutationCtx,
  portion: Portion,
  { subject, partyIds }: Owner,
): Promise<void> {
  await update(ctx, "portions", portion, { subject, partyIds });
  await update(ctx, "charges", portion.charge, { subject });
}

/** Gives an unclaimed payment to its owners, as if they had had it from the start. */
export async function claimCharge(
  ctx: MutationCtx,
  unclaimed: Portion,
  { amount, currency }: Payment,
  { owners, ...ownership }: Ownership,
): Promise<void> {
  const { charge, account: from, subject } = unclaimed;
  const about = { from, subject, stripeId: charge.stripeId };
  await post(ctx, charge.currency, [
    ...portionPostings(unclaimed, { refunds: 0, lost: 0 }),
    {
      ...about,
      kind: "reclassification",
      to: owners[0]!.account,
      amount: isPaid(unclaimed) ? amount : 0,
      subject: ownership.subject,
    },
  ]);
  await ctx.db.delete("portions", unclaimed._id);
  await clearIncidents(ctx, unclaimed._id, {
    outcome: `It now pays for ${describeSubject(ownership.subject)}.`,
  });

  await update(ctx, "charges", charge, {
    ...ownership,
    amount,
    currency,
    shared: sharedBy(owners),
  });
  await addPortions(ctx, charge, owners);
  const portions = await portionsOf(ctx, charge);
  await learnKeptDecisions(ctx, portions);
  await storeReturns(ctx, portions, []);
}

export function markDrawnOn(ctx: MutationCtx, charge: Charge): Promise<void> {
  return update(ctx, "charges", charge, { drawnOn: true });
}

export function markEnded(ctx: MutationCtx, charge: Charge): Promise<void> {
  return update(ctx, "charges", charge, { ended: true });
}
