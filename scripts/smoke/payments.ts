import type Stripe from "stripe";
import { MARK, NOTE, type Run } from "./run.ts";
import type { Session } from "./session.ts";

/** A test card whose funds are available at once. */
const INSTANT_CARD = "pm_card_bypassPending";
export const CARD = "pm_card_visa";

type Paid = { intent: string; charge: string };

export function idOf(object: string | { id: string } | null | undefined): string {
  if (!object) throw new Error("Stripe left out an id that it should have given.");
  return typeof object === "string" ? object : object.id;
}

/** Charges a test card on the platform. With this capture, its balance transaction is made at once. */
export async function charge(
  { stripe }: Session,
  run: Run,
  params: Partial<Stripe.PaymentIntentCreateParams> = {},
): Promise<Paid> {
  const intent = await stripe.paymentIntents.create({
    amount: run.price,
    currency: run.currency,
    payment_method: INSTANT_CARD,
    capture_method: "automatic",
    automatic_payment_methods: { enabled: true, allow_redirects: "never" },
    confirm: true,
    description: NOTE,
    metadata: { [MARK]: run.id },
    ...params,
  });
  const wanted = params.capture_method === "manual" ? "requires_capture" : "succeeded";
  if (intent.status !== wanted) throw new Error(`The payment ${intent.id} is ${intent.status}.`);
  return { intent: intent.id, charge: idOf(intent.latest_charge) };
}

/** Of the platform, or of a connected account. */
export async function availableIn(
  { stripe }: Session,
  currency: string,
  stripeAccount?: string,
): Promise<number> {
  const { available } = await stripe.balance.retrieve({}, stripeAccount ? { stripeAccount } : {});
  return available.find((funds) => funds.currency === currency)?.amount ?? 0;
}
