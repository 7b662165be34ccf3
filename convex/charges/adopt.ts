import type { MutationCtx } from "../_generated/server";
import { refuse } from "../lib/errors";
import { describeSubject } from "../lib/subject";
import { readPayment, type Payment, type PaymentWithSecret } from "../stripe/charges";
import { listTransfersInGroup } from "../stripe/transfers";
import type { Charge } from "./amounts";
import { followCharge } from "./refresh";
import { findCharge, openCharge, storePayment } from "./store";

const FIELD = "paymentIntentId";

/** Reads a payment that the marketplace's own checkout made, and whether any of it has left. */
export async function readOutsidePayment(paymentIntentId: string): Promise<PaymentWithSecret> {
  const read = await readPayment(paymentIntentId);
  if (!read) refuse("unknown_payment", `Stripe has no payment ${paymentIntentId}.`, FIELD);
  const { charge } = read.payment;
  // A transfer that draws on a charge always shares its group.
  if (charge?.transferGroup && !read.payment.forwarded) {
    const transfers = await listTransfersInGroup(charge.transferGroup);
    read.payment.drawnBy = transfers
      .filter(({ sourceCharge }) => sourceCharge === charge.id)
      .map(({ id }) => id);
  }
  return read;
}

/** Transfers of ours that a restore forgot are booked as debt, so their order can be reported again. */
async function arePaidAhead(ctx: MutationCtx, transferIds: string[]): Promise<boolean> {
  for (const stripeId of transferIds) {
    const booked = await ctx.db
      .query("transfers")
      .withIndex("by_stripe_id", (q) => q.eq("stripeId", stripeId))
      .unique();
    if (!booked) return false;
  }
  return true;
}

/** Makes a payment back one order or sale. `link` points that row at the new charge. */
export async function adoptPayment(
  ctx: MutationCtx,
  payment: Payment,
  owner: Pick<Charge, "subject" | "partyIds" | "account">,
  link: (charge: Charge) => Promise<void>,
): Promise<void> {
  const { paymentIntentId: id, madeFor, currency } = payment;
  const taken =
    (await findCharge(ctx, id))?.subject ??
    (madeFor === undefined ? undefined : ({ kind: "order", id: madeFor } as const));
  if (taken && (taken.kind !== owner.subject.kind || taken.id !== owner.subject.id)) {
    refuse("payment_in_use", `The payment ${id} already backs ${describeSubject(taken)}.`, FIELD);
  }
  if (payment.forwarded || !(await arePaidAhead(ctx, payment.drawnBy ?? []))) {
    refuse(
      "payment_in_use",
      `The payment ${id} is already forwarded to a connected account.`,
      FIELD,
    );
  }
  if (payment.status === "canceled") {
    refuse("payment_mismatch", `The payment ${id} was cancelled.`, FIELD);
  }
  const settledIn = payment.charge?.cash.currency ?? currency;
  if (settledIn !== currency) {
    const message = `Stripe converted the payment ${id} from ${currency} to ${settledIn}.`;
    refuse("unsupported_currency", message, FIELD);
  }
  const charge = await openCharge(ctx, payment, owner);
  await link(charge);
  await storePayment(ctx, charge, payment);
  await followCharge(ctx, charge._id);
}
