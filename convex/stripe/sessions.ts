import * as z from "zod";
import type { ActionCtx } from "../_generated/server";
import { refuse } from "../lib/errors";
import { readPayment, type Payment } from "./charges";
import { all, pages, read, valueOrNull, write, type Reply } from "./core";
import { idOnly, maybe, reference } from "./shapes";

const session = z.object({
  object: z.literal("checkout.session"),
  mode: z.string(),
  status: maybe(z.string()),
  amount_total: maybe(z.int()),
  currency: maybe(z.string()),
  livemode: z.boolean(),
  payment_intent: maybe(reference),
  invoice: maybe(reference),
});

export type Session = z.output<typeof session>;

/** Null if Stripe has no such id. */
export async function retrieveSession(id: string): Promise<Session | null> {
  return valueOrNull(await read(session, (stripe) => stripe.checkout.sessions.retrieve(id)));
}

const UNPAID = "requires_payment_method";

/** A session has no PaymentIntent until someone tries to pay it. Null if Stripe has no such id. */
export async function readSession(
  checkoutSessionId: string,
  hasChargeback = false,
): Promise<Payment | null> {
  const readAt = Date.now();
  const found = await retrieveSession(checkoutSessionId);
  if (!found) return null;
  const { mode, status, amount_total: amount = 0, currency = "", livemode, payment_intent } = found;
  if (mode !== "payment") {
    refuse(
      "payment_mismatch.no_single_payment",
      `The Checkout Session ${checkoutSessionId} is in ${mode} mode, not payment mode.`,
      "checkoutSessionId",
    );
  }

  const tried = payment_intent ? await readPayment(payment_intent, hasChargeback) : null;
  const payment = tried?.payment ?? {
    status: UNPAID,
    amount,
    currency,
    livemode,
    forwarded: false,
  };
  // After a bank debit fails, the session is complete and its PaymentIntent can never be paid.
  const isOver = status !== "open" && payment.status === UNPAID;
  return { ...payment, status: isOver ? "canceled" : payment.status, checkoutSessionId, readAt };
}

export function expireSession(ctx: ActionCtx, id: string): Promise<Reply<{ id: string }>> {
  return write(ctx, { operation: "checkout.sessions.expire" }, idOnly, (stripe) =>
    stripe.checkout.sessions.expire(id),
  );
}

export async function findSessionOf(payment_intent: string): Promise<string | undefined> {
  const sessions = await all(
    pages(idOnly, (stripe, page) => stripe.checkout.sessions.list({ payment_intent, ...page })),
  );
  return sessions[0]?.id;
}
