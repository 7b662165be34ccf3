import { compareValues } from "convex/values";
import type { MutationCtx } from "../_generated/server";
import { post, type Posting } from "../ledger/post";
import { addToTotals, hourKey, recount, type Change } from "../ledger/totals";
import { update } from "../lib/db";
import { sum } from "../lib/money";
import { lost, owedToCustomer, repaid, type Portion } from "./amounts";
import { bookConverted } from "./converted";

type Booked = Portion["booked"];

/** The change in what goes back to a customer, by refund and by chargeback. */
export function returnPostings(
  about: Pick<Posting, "from" | "subject" | "stripeId">,
  before: Booked,
  now: Booked,
): Posting[] {
  return [
    { ...about, kind: "refund_due", to: "owed_customers", amount: now.refunds - before.refunds },
    { ...about, kind: "chargeback_loss", to: "chargebacks", amount: now.lost - before.lost },
  ];
}

/** The same for one portion, from what it has booked so far. */
export function portionPostings(portion: Portion, now: Booked): Posting[] {
  const { account: from, subject, booked, charge, amount } = portion;
  const about = { from, subject, stripeId: charge.stripeId };
  // A bank can take more than is left. The platform bears that, and no other unclaimed payment.
  const excess = ({ refunds, lost }: Booked): number =>
    from === "unclaimed" ? Math.max(0, refunds + lost - amount) : 0;
  return [
    ...returnPostings(about, booked, now),
    {
      ...about,
      kind: "reclassification",
      from: "revenue",
      to: from,
      amount: excess(now) - excess(booked),
    },
  ];
}

export async function postReturns(ctx: MutationCtx, portion: Portion): Promise<void> {
  const now = portion.converted
    ? { refunds: sum(portion.paidOutside, ({ amount }) => amount), lost: 0 }
    : { refunds: repaid(portion) + owedToCustomer(portion), lost: lost(portion) };
  await bookConverted(ctx, portion);
  await post(ctx, portion.currency, portionPostings(portion, now));
  await saveBooking(ctx, portion, { booked: now });
}

function leftInAccount({ amount, booked, converted, advance = 0 }: Portion): number {
  return (converted ? 0 : amount) - booked.refunds - booked.lost - advance;
}

/** What another system has paid the provider is no longer held. Zero puts it back, to be settled. */
export async function setAdvance(
  ctx: MutationCtx,
  portion: Portion,
  advance: number,
): Promise<void> {
  const { account: from, subject } = portion;
  const amount = advance - (portion.advance ?? 0);
  await post(ctx, portion.currency, [{ kind: "imported", from, to: "platform", amount, subject }]);
  await saveBooking(ctx, portion, { advance: advance || undefined });
}

/** Moves what is left of a portion to another account, less what the caller has just taken. */
export async function movePortion(
  ctx: MutationCtx,
  portion: Portion,
  to: Portion["account"],
  taken = 0,
): Promise<void> {
  const { account: from, subject } = portion;
  const amount = leftInAccount(portion) - taken;
  await post(ctx, portion.currency, [{ kind: "settlement", from, to, amount, subject }]);
  await saveBooking(ctx, portion, { account: to });
}

type Booking = Pick<Portion, "account" | "booked" | "advance">;

/** What an order still holds of its portion, under the hour when Stripe makes that available. */
function pendingHeldOf(portion: Portion): Change | undefined {
  const { account, currency } = portion;
  const { availableAt } = portion.charge;
  const held = leftInAccount(portion);
  if (account !== "held_orders" || availableAt === undefined || held <= 0) return undefined;
  return { key: hourKey("pending_held", currency, availableAt), amount: held };
}

/** Stores where a portion's money is, and keeps its part of the pending totals in step. */
export async function saveBooking(
  ctx: MutationCtx,
  portion: Portion,
  changes: Partial<Booking>,
): Promise<void> {
  const pendingHeld = pendingHeldOf({ ...portion, ...changes });
  const next = { ...changes, pendingHeld };
  const names = Object.keys(next) as (keyof typeof next)[];
  if (names.every((name) => compareValues(next[name], portion[name]) === 0)) return;
  await addToTotals(ctx, recount(portion.pendingHeld, pendingHeld));
  await update(ctx, "portions", portion, next);
}
