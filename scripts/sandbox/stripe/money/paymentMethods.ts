import { noSuch } from "../core/errors.ts";

export interface PaymentMethod {
  type: "card" | "us_bank_account";
  failure?: { code: "card_declined" | "insufficient_funds"; decline_code: string; message: string };
  skipsPending?: true;
  refunds?: "failLater" | "succeedLater";
}

const METHODS = {
  pm_card_visa: { type: "card" },
  pm_card_bypassPending: { type: "card", skipsPending: true },
  pm_card_refundFail: { type: "card", refunds: "failLater" },
  pm_card_pendingRefund: { type: "card", refunds: "succeedLater" },
  pm_card_chargeDeclined: {
    type: "card",
    failure: {
      code: "card_declined",
      decline_code: "generic_decline",
      message: "Your card was declined.",
    },
  },
  pm_usBankAccount_success: { type: "us_bank_account" },
  pm_usBankAccount_insufficientFunds: {
    type: "us_bank_account",
    failure: {
      code: "insufficient_funds",
      decline_code: "insufficient_funds",
      message: "The bank account has insufficient funds.",
    },
  },
} satisfies Record<string, PaymentMethod>;

export type TestPaymentMethod = keyof typeof METHODS;

export function getPaymentMethod(id: string | null): PaymentMethod {
  if (id === null || !Object.hasOwn(METHODS, id))
    throw noSuch("PaymentMethod", id ?? "", "payment_method");
  return METHODS[id as TestPaymentMethod];
}
