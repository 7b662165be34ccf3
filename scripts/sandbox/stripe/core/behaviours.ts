import { HOUR_MS, MINUTE_MS } from "./time.ts";

/** What differs between platforms, or over time, in setting up accounts, keys and endpoints. */
export interface SetupBehaviours {
  /** The code that refuses an account with transfers but no `card_payments`. `null` allows one. */
  transfersOnlyCode:
    | "capability_not_available_without_other_capability"
    | "capability_not_available_without_other_capability_in_country"
    | null;
  /** Where an account that asks for `card_payments` is refused. */
  countriesWithoutCardPayments: readonly string[];
  /** Whether a rejected account still shows its transfers capability as active. */
  rejectionKeepsCapability: boolean;
  /** For a transfer outside the platform's regions. `null` sends a message with no code. */
  outOfRegionCode: "transfers_not_allowed" | null;
  /** Stripe has sent the 403 for a missing permission both with and without a code. */
  permissionErrorHasCode: boolean;
  /** The Dashboard's newest API version. If set, each endpoint added there gets it. */
  dashboardApiVersion: string | null;
}

/** What Stripe's docs leave open. An integration has to be right whichever way each one goes. */
export interface Behaviours extends SetupBehaviours {
  /** How much a partly refunded charge can still fund. */
  sourceCapAfterPartialRefund: "remainder" | "whole";
  sourceCapAfterFullRefund: "zero" | "whole";
  reversalFreesSourceCap: boolean;
  /**
   * What becomes of the rest of a partial capture. API versions before 2025-03-31 make a refund
   * of it, and may first credit the whole amount.
   */
  uncapturedAmount: "released" | "refunded" | "creditedAndRefunded";
  /** A source with an open or lost chargeback. */
  disputedSource: "allow" | "refuse";
  /** A source whose funds went to the platform's bank, when the balance cannot cover the transfer. */
  paidOutSource: "refuse" | "goNegative";
  /** A `transfer_group` that differs from that of the source. */
  conflictingTransferGroup: "refuse" | "ignore";
  /** Above zero, an `automatic_async` charge has no balance transaction until `charge.updated`. */
  balanceTransactionLagMs: number;
  idempotencyKeysAfter24Hours: "pruned" | "kept";
  /** Whether `balance_insufficient` is replayed under its key. */
  balanceInsufficientStored: boolean;
  /** How long a new event is missing from `/v1/events`. */
  eventListLagMs: number;
  restrictedPayeeCode:
    | "insufficient_capabilities_for_transfer"
    | "transfers_not_allowed"
    | "capability_not_active"
    | "account_invalid";
  /** `null` sends a message with no code. */
  reversalShortfallCode: "balance_insufficient" | "insufficient_funds" | null;
  /** With reserves, a reversal can overdraw the payee, and the platform covers the overdraft. */
  connectedReserves: boolean;
  /** Whether a transfer can be reversed out of its own funds before they settle. */
  reversalDrawsOnPending: boolean;
  /** Which object a reversal's balance transaction names as its source. */
  reversalTransactionSource: "transfer" | "reversal";
  chargebackFailsPendingRefunds: boolean;
  /** Stripe's SDK names `bank_account` for legacy ACH only, and `card` for other bank debits. */
  bankDebitSourceType: "card" | "bank_account";
  /** Whether the refund and dispute balance is debited for a refund that `payments` cannot cover. */
  refundsDrawOnPrefunding: boolean;
  /** Whether an invoice that is marked paid out of band lists a payment record for it. */
  outOfBandPaymentListed: boolean;
}

/** What Stripe most likely does. */
export const DEFAULT_BEHAVIOURS: Readonly<Behaviours> = {
  sourceCapAfterPartialRefund: "remainder",
  sourceCapAfterFullRefund: "zero",
  reversalFreesSourceCap: false,
  uncapturedAmount: "released",
  disputedSource: "allow",
  paidOutSource: "refuse",
  conflictingTransferGroup: "refuse",
  balanceTransactionLagMs: 0,
  idempotencyKeysAfter24Hours: "pruned",
  balanceInsufficientStored: true,
  eventListLagMs: 0,
  restrictedPayeeCode: "insufficient_capabilities_for_transfer",
  reversalShortfallCode: "balance_insufficient",
  connectedReserves: false,
  reversalDrawsOnPending: false,
  reversalTransactionSource: "transfer",
  chargebackFailsPendingRefunds: true,
  transfersOnlyCode: "capability_not_available_without_other_capability",
  countriesWithoutCardPayments: [],
  rejectionKeepsCapability: false,
  outOfRegionCode: null,
  permissionErrorHasCode: true,
  dashboardApiVersion: null,
  bankDebitSourceType: "card",
  refundsDrawOnPrefunding: true,
  outOfBandPaymentListed: true,
};

/** Each switch at its least forgiving value under which a correct integration still works. */
export const STRICTEST_BEHAVIOURS: Readonly<Behaviours> = {
  sourceCapAfterPartialRefund: "remainder",
  sourceCapAfterFullRefund: "zero",
  reversalFreesSourceCap: false,
  uncapturedAmount: "creditedAndRefunded",
  disputedSource: "refuse",
  paidOutSource: "refuse",
  conflictingTransferGroup: "refuse",
  balanceTransactionLagMs: 10 * MINUTE_MS,
  idempotencyKeysAfter24Hours: "pruned",
  balanceInsufficientStored: true,
  eventListLagMs: HOUR_MS,
  // This code does not name the cause.
  restrictedPayeeCode: "transfers_not_allowed",
  reversalShortfallCode: null,
  connectedReserves: false,
  reversalDrawsOnPending: false,
  reversalTransactionSource: "transfer",
  chargebackFailsPendingRefunds: true,
  transfersOnlyCode: "capability_not_available_without_other_capability_in_country",
  countriesWithoutCardPayments: ["IS"],
  rejectionKeepsCapability: true,
  outOfRegionCode: null,
  permissionErrorHasCode: false,
  dashboardApiVersion: "2099-01-01.future",
  bankDebitSourceType: "bank_account",
  refundsDrawOnPrefunding: false,
  outOfBandPaymentListed: false,
};
