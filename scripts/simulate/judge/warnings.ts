import type Stripe from "stripe";
import { DAY, SECOND } from "../time.ts";
import type { WarningClaim } from "./claims.ts";
import type { Model } from "./model.ts";
import { demand, total } from "./violation.ts";

// A fraud warning holds a payment from when Holdback hears of it, until an admin clears it or all
// of the payment has gone back.

const EVENTS_LISTED_FOR = 30 * DAY;

/** What changed happened between `since` and `now`. */
export function followWarnings(
  model: Model,
  open: WarningClaim[],
  since: number,
  now: number,
): void {
  for (const payment of model.payments.values()) {
    const isOpen = open.some(({ paymentIntentId }) => paymentIntentId === payment.id);
    if (!isOpen && payment.warned.now === 1) {
      const wasCleared = model.stripe.fraudWarnings.some(
        ({ id, charge }) => charge === payment.chargeId && model.clearedWarnings.has(id),
      );
      const left =
        total(payment.portions, ({ amount }) => amount) -
        total(payment.returns, ({ amount }) => amount) -
        total(payment.portions, ({ returns }) => returns.repaidOutside);
      demand(wasCleared || left <= 0, "a fraud warning ended by itself", { payment: payment.id });
    }
    payment.warned.set(isOpen ? now : since, Number(isOpen));
  }
}

/** Holdback has heard of each warning that can be acted on, unless Stripe no longer lists its event. */
export function judgeWarnings(model: Model, shown: WarningClaim[], now: number): void {
  for (const { type, data } of model.stripe.events) {
    if (type !== "radar.early_fraud_warning.created") continue;
    const { id, payment_intent, created, actionable } =
      data.object as Stripe.Radar.EarlyFraudWarning;
    const payment = model.payments.get(String(payment_intent));
    if (!payment || !actionable || created * SECOND + EVENTS_LISTED_FOR < now) continue;
    // One warning holds a payment at a time, and any other waits behind it.
    const isKnown = shown.some((each) => each.id === id) || payment.warned.now === 1;
    demand(isKnown, "a fraud warning was missed", { id });
  }
}
