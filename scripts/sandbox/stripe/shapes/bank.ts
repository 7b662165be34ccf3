import type Stripe from "stripe";
import { nowSeconds } from "../core/time.ts";

export function paidPayout(id: string, amount: number, currency: string): Stripe.Payout {
  return {
    id,
    object: "payout",
    amount,
    application_fee: null,
    application_fee_amount: null,
    arrival_date: nowSeconds(),
    automatic: false,
    balance_transaction: null,
    created: nowSeconds(),
    currency,
    description: null,
    destination: null,
    failure_balance_transaction: null,
    failure_code: null,
    failure_message: null,
    livemode: false,
    metadata: {},
    method: "standard",
    original_payout: null,
    payout_method: null,
    reconciliation_status: "not_applicable",
    reversed_by: null,
    source_type: "card",
    statement_descriptor: null,
    status: "paid",
    trace_id: null,
    type: "bank_account",
  };
}

export function succeededTopup(id: string, amount: number, currency: string): Stripe.Topup {
  return {
    id,
    object: "topup",
    amount,
    balance_transaction: null,
    created: nowSeconds(),
    currency,
    description: null,
    expected_availability_date: null,
    failure_code: null,
    failure_message: null,
    initiated_by: null,
    livemode: false,
    metadata: {},
    source: null,
    statement_descriptor: null,
    status: "succeeded",
    transfer_group: null,
  };
}
