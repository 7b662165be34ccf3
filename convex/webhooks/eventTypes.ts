/** Events that say a payment changed. The sweep asks for these, and Stripe allows it 20. */
export const PAYMENT_EVENTS = [
  "payment_intent.processing",
  "payment_intent.succeeded",
  "payment_intent.payment_failed",
  "payment_intent.canceled",
  "charge.updated",
  "charge.refunded",
  "refund.created",
  "refund.updated",
  "refund.failed",
  "charge.dispute.created",
  "charge.dispute.updated",
  "charge.dispute.closed",
  "charge.dispute.funds_withdrawn",
  "charge.dispute.funds_reinstated",
] as const;

/** What the endpoint /stripe/webhook must be sent. */
export const PLATFORM_EVENTS = [
  ...PAYMENT_EVENTS,
  "transfer.created",
  "transfer.reversed",
] as const;

/** What the endpoint /stripe/connect-webhook must be sent. */
export const CONNECT_EVENTS = ["account.updated", "account.application.deauthorized"] as const;
