import { v, type Infer } from "convex/values";
import Stripe from "stripe";
import * as z from "zod";
import { refuse } from "../lib/errors";
import { bankPayout, bankPayoutValidator } from "./bankPayouts";
import { pages, since } from "./core";
import { actionableFraudWarning, fraudWarningValidator } from "./fraudWarnings";
import { maybe, reference, seconds } from "./shapes";
import { transfer, transferValidator } from "./transfers";

/**
 * An event, reduced to what it points at. Payloads are frozen and arrive in any order, so only
 * three are used as sent: a transfer, whose amount and destination never change; a payee's
 * bank payout, whose status only moves forward; and a fraud warning, which an issuer never withdraws.
 */
export const stripeEventValidator = v.object({
  id: v.string(),
  type: v.string(),
  livemode: v.boolean(),
  paymentIntentId: v.optional(v.string()),
  checkoutSessionId: v.optional(v.string()),
  accountId: v.optional(v.string()),
  transfer: v.optional(transferValidator),
  fraudWarning: v.optional(fraudWarningValidator),
  /** Of a payout to the platform's own bank. */
  payoutCurrency: v.optional(v.string()),
  /** Of a payout from a connected account to its own bank. */
  bankPayout: v.optional(
    v.object({ accountId: v.string(), payout: bankPayoutValidator, asOf: v.number() }),
  ),
});

export type StripeEvent = Infer<typeof stripeEventValidator>;

const payload = z.looseObject({
  id: maybe(z.string()),
  object: maybe(z.string()),
  payment_intent: maybe(reference),
  currency: maybe(z.string()),
});

const event = z
  .object({
    id: z.string(),
    type: z.string(),
    livemode: z.boolean(),
    created: maybe(seconds),
    account: maybe(z.string()),
    data: maybe(z.object({ object: maybe(payload) })),
  })
  .transform(({ id, type, livemode, created = 0, account, data }): StripeEvent => {
    const object = data?.object;
    // What happens inside a connected account is not the platform's money.
    if (account) {
      const payout = bankPayout.safeParse(object).data;
      return {
        id,
        type,
        livemode,
        accountId: type.startsWith("account.") ? account : undefined,
        bankPayout: payout && { accountId: account, payout, asOf: created },
      };
    }
    return {
      id,
      type,
      livemode,
      paymentIntentId: object?.object === "payment_intent" ? object.id : object?.payment_intent,
      checkoutSessionId: object?.object === "checkout.session" ? object.id : undefined,
      transfer: transfer.safeParse(object).data,
      fraudWarning: actionableFraudWarning.safeParse(object).data,
      payoutCurrency: object?.object === "payout" ? object.currency : undefined,
    };
  });

export async function verifyEvent(
  body: string,
  signature: string | undefined,
  secret: string,
): Promise<StripeEvent> {
  const crypto = Stripe.createSubtleCryptoProvider();
  const verified = await Stripe.webhooks
    .constructEventAsync(body, signature ?? "", secret, undefined, crypto)
    .catch(() =>
      refuse("bad_signature", "The Stripe-Signature header is missing, wrong or stale."),
    );
  return (
    event.safeParse(verified).data ??
    refuse("invalid_input.malformed", "The body is not a Stripe event.")
  );
}

export function eventsSince(types: readonly string[], ms: number): AsyncIterable<StripeEvent[]> {
  const filter = { types: [...types], created: since(ms) };
  return pages(event, (stripe, page) => stripe.events.list({ ...filter, ...page }));
}
