import { v, type Infer } from "convex/values";
import { internal } from "../_generated/api";
import type { ActionCtx, MutationCtx, QueryCtx } from "../_generated/server";
import type { Caller } from "../auth/caller";
import { fingerprintOf } from "../idempotency/requests";
import { refuse, type CauseOf } from "../lib/errors";
import { words } from "../lib/machine";
import { sum } from "../lib/money";
import { isSameSubject } from "../lib/subject";
import { withStaffAlert } from "../notify/incidents/stripeAlerts";
import { totalOfOrders } from "../orders/checkouts";
import { linkCharge, recordAlreadyPaid } from "../orders/payment";
import { orderSubject, partyIdsOf, type Order } from "../orders/records";
import { loadParty, type Party } from "../parties/records";
import { isDead, type Charge } from "../payments/amounts";
import { findChargeOf, loadCharge, paymentIdOf, type PaymentIds } from "../payments/records";
import { FINAL_PROBLEMS, isFinal } from "../stripe/accountProblems";
import {
  createPayment,
  paymentValidator,
  type Payment,
  type PaymentWithSecret,
} from "../stripe/charges";
import { valueOf } from "../stripe/core";
import { adoptPayment, fieldOf } from "./adoptPayment";
import { readOutsidePayment } from "./outsidePayment";
import { saveAccount } from "./payeeChanged";
import { checkAccountNow } from "./syncAccount";
import { applyStripePayment, readAgain, storeRead } from "./syncPayment";

// Gets one payment for one order or several. It is the same story for both:
//
//   1. `planCheckout`    reads what Stripe must be asked;
//   2. `getPayment`      reads the payment that they have, adopts the marketplace's, or makes one;
//   3. `attachPayment`   gives each order its portion, unless another request has got there first.

export type Purchase = { subject: { kind: "order" | "checkout"; id: string }; orders: Order[] };

export const checkoutFacts = v.object({
  payment: paymentValidator,
  isAdopted: v.boolean(),
  /** Providers' accounts that Stripe has just called ready. */
  readyAccounts: v.array(v.string()),
});
type Facts = Infer<typeof checkoutFacts>;

type Plan = Purchase & {
  current: Charge | null;
  providers: Party[];
  customer?: string;
  /** The customer is asking, who learns nothing of a provider's account. */ isForCustomer: boolean;
};

export function isAdopting({ paymentIntentId, checkoutSessionId }: PaymentIds): boolean {
  return paymentIntentId !== undefined || checkoutSessionId !== undefined;
}

/** The payment that this purchase has, unless it has died. Refuses orders that cannot be paid for. */
async function currentPayment(
  ctx: QueryCtx,
  { subject, orders }: Purchase,
): Promise<Charge | null> {
  let current: Charge | null = null;
  for (const order of orders) {
    const name = subject.kind === "order" ? "This order" : `The order "${order.externalId}"`;
    const charge = order.chargeId ? await loadCharge(ctx, order.chargeId) : null;
    const live = charge && !isDead(charge) ? charge : null;
    if (live && !isSameSubject(live.subject, subject)) {
      const through =
        live.subject.kind === "checkout" ? `, through the checkout "${live.subject.id}"` : "";
      refuse(
        "payment_in_use.has_other_payment",
        `${name} already has the payment ${paymentIdOf(live)}${through}.`,
      );
    }
    const isPayable = order.status === "awaiting_payment";
    // A repeat is answered while its orders' work goes on.
    const isRepeat = live && (subject.kind === "checkout" || order.status === "funded");
    if (!isPayable && !isRepeat) {
      refuse(
        "wrong_state.wrong_status",
        `${name} is ${words(order.status)}, so it cannot be paid for now.`,
      );
    }
    current ??= live;
  }
  return current;
}

export async function planCheckout(
  ctx: QueryCtx,
  purchase: Purchase,
  caller: Caller,
): Promise<Plan> {
  const { orders } = purchase;
  const providers: Party[] = [];
  for (const id of new Set(orders.map(({ providerId }) => providerId)))
    providers.push(await loadParty(ctx, id));
  const { stripeCustomerId: customer } = await loadParty(ctx, orders[0]!.customerId);
  return {
    ...purchase,
    current: await currentPayment(ctx, purchase),
    providers,
    customer,
    isForCustomer: !caller.keyScope,
  };
}

export async function getPayment(
  ctx: ActionCtx,
  plan: Plan,
  adopting: PaymentIds,
): Promise<Facts & { secret?: string }> {
  const isAdopted = isAdopting(adopting);
  const current = plan.current && (await readCurrent(ctx, plan.current));
  const known = isAdopted
    ? await withStaffAlert(ctx, "read a payment", () => readOutsidePayment(ctx, adopting))
    : current;

  // Money that is already here is taken, and waits for its provider's account.
  const readyAccounts = known?.payment.charge ? [] : await requirePayable(ctx, plan);
  const { payment, clientSecret } =
    known ?? (await withStaffAlert(ctx, "create a payment", () => createFor(ctx, plan)));
  return { payment, isAdopted, readyAccounts, secret: clientSecret ?? undefined };
}

/** Null if it was cancelled, so that it is replaced. */
async function readCurrent(ctx: ActionCtx, charge: Charge): Promise<PaymentWithSecret | null> {
  const read = await withStaffAlert(ctx, "read a payment", () => readAgain(charge));
  const { status, paymentIntentId } = read.payment;
  // Its webhook may be lost.
  if (status !== charge.paymentStatus || paymentIntentId !== charge.paymentIntentId)
    await storeRead(ctx, charge, read.payment);
  return status === "canceled" ? null : read;
}

async function requirePayable(
  ctx: ActionCtx,
  { subject, providers, isForCustomer }: Plan,
): Promise<string[]> {
  for (const { externalId, name, stripeAccountId } of providers) {
    const problem = stripeAccountId ? await checkAccountNow(ctx, stripeAccountId) : "incomplete";
    if (!problem) continue;
    if (isForCustomer)
      refuse(
        "payee_not_ready.reason_withheld",
        `Orders from ${name} cannot be paid for yet. We will email you when they can.`,
      );
    const whose =
      subject.kind === "order"
        ? "The provider's Stripe account"
        : `The Stripe account of "${externalId}"`;
    refuse(
      isFinal(problem) ? "payee_not_ready.account_unusable" : "payee_not_ready.setup_incomplete",
      `${whose} ${isFinal(problem) ? FINAL_PROBLEMS[problem] : "cannot receive transfers yet"}.`,
    );
  }
  return providers.flatMap(({ stripeAccountId }) => stripeAccountId ?? []);
}

async function createFor(
  ctx: ActionCtx,
  { subject, orders, customer }: Plan,
): Promise<PaymentWithSecret> {
  const { _id: orderId, currency, checkoutFailures } = orders[0]!;
  const transferGroup = subject.kind === "order" ? `order_${orderId}` : `checkout_${orderId}`;
  const request = { subject, amount: totalOfOrders(orders), currency, transferGroup, customer };
  // Requests that race share a key. One that replaces a dead payment has another.
  const replaces = orders.map(({ _id, chargeId }) => [_id, chargeId]);
  const key = `checkout-${orderId}-${checkoutFailures}-${await fingerprintOf([request, replaces])}`;

  const reply = await createPayment(ctx, request, key);
  // Stripe would replay its error for a day. A new key is safe here: nobody can pay an intent
  // whose secret they were never given.
  if (!reply.ok && reply.failure.status >= 500) {
    await ctx.runMutation(internal.orders.payment.countCheckoutFailure, { orderId });
  }
  return valueOf(reply);
}

/** The first payment to get here is the purchase's. Resolves to that one. */
export async function attachPayment(
  ctx: MutationCtx,
  purchase: Purchase,
  facts: Facts,
  alreadyPaid?: number,
): Promise<Charge> {
  const { subject, orders } = purchase;
  const { payment, isAdopted, readyAccounts } = facts;
  const current = await currentPayment(ctx, purchase);
  if (current) {
    if (isAdopted && (await findChargeOf(ctx, payment))?._id !== current._id) {
      refuse(
        "payment_in_use.has_other_payment",
        `This ${subject.kind} already has the payment ${paymentIdOf(current)}.`,
        fieldOf(payment),
      );
    }
    if (alreadyPaid !== undefined && alreadyPaid !== (orders[0]!.alreadyPaid ?? 0)) {
      refuse(
        "already_exists.different_terms",
        "This order's payment was adopted with another alreadyPaid.",
        "alreadyPaid",
      );
    }
    return current;
  }

  requireMatch(purchase, payment, alreadyPaid);
  const payeeIds = [...new Set(orders.map(({ providerId }) => providerId))];
  for (const payeeId of payeeIds) {
    const provider = await loadParty(ctx, payeeId);
    const accountId = readyAccounts.find((id) => id === provider.stripeAccountId);
    if (accountId) await saveAccount(ctx, provider, accountId, true);
  }

  const owners = orders.map((order) => ({
    subject: orderSubject(order),
    partyIds: partyIdsOf(order),
    account: "held_orders" as const,
    asked: order.pricing.total,
  }));
  const paysCommissions = orders.some(({ referrerIds }) => referrerIds) || undefined;
  const charge = await adoptPayment(ctx, payment, {
    subject,
    owners,
    payeeIds,
    paysCommissions,
    alreadyPaid,
  });
  for (const order of orders) await linkCharge(ctx, order, charge);
  if (alreadyPaid) await recordAlreadyPaid(ctx, orders[0]!, alreadyPaid);
  await applyStripePayment(ctx, charge, payment);
  return charge;
}

function requireMatch({ subject, orders }: Purchase, payment: Payment, alreadyPaid?: number): void {
  const mismatch = (cause: CauseOf<"payment_mismatch">, message: string): never =>
    refuse(`payment_mismatch.${cause}`, message, fieldOf(payment));
  const { amount, currency, charge: paid } = payment;
  const total = totalOfOrders(orders);
  if (amount !== total || currency !== orders[0]!.currency) {
    mismatch(
      "wrong_amount",
      `The payment is for ${amount} ${currency}, and the ${subject.kind}'s total is ${total} ${orders[0]!.currency}.`,
    );
  }
  if (alreadyPaid && !paid)
    mismatch("not_paid_yet", "The payment has not succeeded, so nothing of it can be alreadyPaid.");
  if (!paid) return;
  // Holdback had it before a restore, so what has gone back is accounted for like any other return.
  const madeHere = payment.madeFor && isSameSubject(payment.madeFor, subject);
  if (madeHere || paid.refunds.some(({ origin }) => origin)) return;

  const mayBeRefunded = orders.every(({ imported }) => imported);
  if (paid.chargebacks.length > 0 || (paid.refunds.length > 0 && !mayBeRefunded)) {
    mismatch("payment_returned", "The payment has been refunded or charged back.");
  }
  if (
    sum(paid.refunds, (refund) => (refund.failedAt === undefined ? refund.amount : 0)) >= amount
  ) {
    mismatch("payment_returned", "The payment has been refunded in full.");
  }
}
