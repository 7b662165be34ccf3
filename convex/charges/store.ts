import type { MutationCtx, QueryCtx } from "../_generated/server";
import { bookCash } from "../journal/cash";
import { create, update } from "../lib/db";
import { isLiveMode } from "../lib/env";
import { assert } from "../lib/errors";
import { rails } from "../lib/rails";
import { adminPath, describeSubject } from "../lib/subject";
import { recordEvent } from "../notify/events";
import { clearIncidents, raiseIncident } from "../notify/incidents";
import type { Chargeback } from "../stripe/chargebacks";
import type { Payment } from "../stripe/charges";
import type { Refund } from "../stripe/refunds";
import { promised, type Charge } from "./amounts";
import { bookSetbacks } from "./books";
import { announceChargeback, mergeChargeback } from "./chargebacks";

// Facts are merged, never replaced: two reads can be stored in either order, and the older one
// must not bring back money that has gone.

export function findCharge(ctx: QueryCtx, paymentIntentId: string): Promise<Charge | null> {
  return ctx.db
    .query("charges")
    .withIndex("by_payment_intent", (q) => q.eq("paymentIntentId", paymentIntentId))
    .unique();
}

/** The caller links the row to its order or sale, then stores the payment in it. */
export function openCharge(
  ctx: MutationCtx,
  { paymentIntentId, status, amount, currency, drawnBy }: Payment,
  owner: Pick<Charge, "subject" | "partyIds" | "account">,
): Promise<Charge> {
  return create(ctx, "charges", {
    ...owner,
    paymentIntentId,
    drawnOn: Boolean(drawnBy?.length),
    paymentStatus: status,
    amount,
    currency,
    refunds: [],
    chargebacks: [],
    readAt: 0,
    grants: [],
    paidOutside: [],
    booked: { refunds: 0, lost: 0 },
    news: 0,
  });
}

export async function storePayment(
  ctx: MutationCtx,
  charge: Charge,
  payment: Payment,
): Promise<void> {
  assert(payment.livemode === isLiveMode(), "a payment is in the mode of the key that read it");
  const { status: paymentStatus, amount, currency, readAt, charge: paid } = payment;
  if (readAt < charge.readAt || (charge.stripeId && !paid)) return;
  const availableAt = paid?.cash.availableAt ?? charge.availableAt;
  const hasNewCash = !charge.stripeId || availableAt !== charge.availableAt;
  const facts = { paymentStatus, amount, currency, readAt, stripeId: paid?.id, availableAt };
  await update(ctx, "charges", charge, facts);
  if (!paid) return;

  if (hasNewCash) {
    const { account, subject } = charge;
    const ofOrder = subject.kind === "order";
    await bookCash(ctx, paid.cash, { kind: "payment", account, subject, ofOrder });
  }
  const before = charge.refunds;
  const oldestFirst = [...paid.refunds].reverse();
  for (const refund of oldestFirst) await storeRefund(ctx, charge, refund, before);
  for (const chargeback of paid.chargebacks) await storeChargeback(ctx, charge, chargeback);
  await bookSetbacks(ctx, charge);
}

function replacing<Item extends { id: string }>(items: Item[], item: Item): Item[] {
  return [...items.filter(({ id }) => id !== item.id), item];
}

/** `before` is the charge's refunds as they stood before the read that this one is from. */
export async function storeRefund(
  ctx: MutationCtx,
  charge: Charge,
  refund: Refund,
  before = charge.refunds,
): Promise<void> {
  const { id, amount, status, createdAt, awaitsFunds, origin } = refund;
  const { subject, currency } = charge;
  for (const cash of refund.cash) {
    const kind = cash.amount < 0 ? "refund" : "refund_failure";
    await bookCash(ctx, cash, { kind, account: "owed_customers", subject });
  }
  const known = charge.refunds.find((stored) => stored.id === id);
  const isOlder =
    known?.failedAt !== undefined || (known?.status === "succeeded" && status === "pending");
  if (isOlder || (known?.status === status && known.awaitsFunds === awaitsFunds)) return;

  const failedAt = known ? failureTime(refund, before) : refund.failedAt;
  const refunds = replacing(charge.refunds, {
    id,
    amount,
    status,
    createdAt,
    failedAt,
    awaitsFunds,
    origin,
  });
  const isDuplicate =
    !known &&
    origin &&
    charge.refunds.some((other) => other.origin?.movementId === origin.movementId);
  const extra = isDuplicate ? promised({ ...charge, refunds }) - promised(charge) : 0;
  await update(ctx, "charges", charge, { refunds, duplicated: (charge.duplicated ?? 0) + extra });
  if (known?.status !== status) {
    await recordEvent(ctx, { type: `${subject.kind}.refund`, subject, data: { amount, status } });
  }
  if (awaitsFunds) {
    const detail = `Stripe holds back refund ${id}, on ${describeSubject(subject)}, and fails it after 45 days.`;
    const about = { ref: id, detail, path: adminPath(subject), money: { amount, currency } };
    await raiseIncident(ctx, {
      kind: "short_of_funds",
      cause: "refunds",
      listPath: "/admin/books",
      ...about,
    });
  } else if (known?.awaitsFunds) {
    await clearIncidents(ctx, id, { only: ["short_of_funds"] });
  }
}

/** Stripe dates a failure only if money had moved. It came after any refund we saw beside this one. */
function failureTime({ id, failedAt }: Refund, before: Charge["refunds"]): number | undefined {
  if (failedAt === undefined) return undefined;
  return Math.max(failedAt, ...before.map((other) => (other.id === id ? 0 : other.createdAt + 1)));
}

async function storeChargeback(ctx: MutationCtx, charge: Charge, news: Chargeback): Promise<void> {
  for (const cash of news.cash) {
    await bookCash(ctx, cash, {
      kind: "chargeback",
      account: "chargebacks",
      subject: charge.subject,
    });
  }
  const known = charge.chargebacks.find(({ id }) => id === news.id);
  const chargeback = mergeChargeback(known, news);
  await update(ctx, "charges", charge, {
    chargebacks: replacing(charge.chargebacks, chargeback),
    contested: true,
  });
  await announceChargeback(ctx, charge, known, chargeback);
}

/** Has the order or sale work out what follows. False if it has more to do. */
export function tellRail(ctx: MutationCtx, charge: Charge): Promise<boolean> {
  return ctx.runMutation(rails.chargeChanged[charge.subject.kind], { chargeId: charge._id });
}
