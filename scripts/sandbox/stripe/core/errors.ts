import type Stripe from "stripe";

export interface ErrorDetails {
  type?: "invalid_request_error" | "card_error" | "idempotency_error" | "api_error";
  code?: string | undefined;
  param?: string | undefined;
  decline_code?: string;
  charge?: string;
  payment_intent?: Stripe.PaymentIntent;
}

/** An error as Stripe would send it. The in-process controls throw it too. */
export class StripeRefusal extends Error {
  override readonly name = "StripeRefusal";
  readonly status: number;
  readonly details: ErrorDetails;

  constructor(status: number, message: string, details: ErrorDetails = {}) {
    super(message);
    this.status = status;
    this.details = { type: "invalid_request_error", ...details };
  }
}

export const invalid = (message: string, details?: ErrorDetails) =>
  new StripeRefusal(400, message, details);

/** An id in the path is a 404. An id in a parameter is a 400. */
export const noSuch = (noun: string, id: string, param?: string) =>
  new StripeRefusal(param ? 400 : 404, `No such ${noun}: '${id}'`, {
    code: "resource_missing",
    param: param ?? "id",
  });

export function requireAmount(amount: number): void {
  if (Number.isSafeInteger(amount) && amount >= 1) return;
  throw invalid(`The amount must be an integer greater than or equal to 1, not ${amount}.`, {
    code: "parameter_invalid_integer",
    param: "amount",
  });
}
