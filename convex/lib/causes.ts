import type { ErrorCode } from "./errors";

/**
 * The codes that cover several situations, each with its causes and what they mean. A refusal with
 * one of these codes must name a cause. The OpenAPI document and docs/errors.md are made from this.
 * Programs branch on these words, so never rename one. Pages and refusals import only its type.
 */
export const CAUSES = {
  invalid_input: {
    malformed: "The body, the address, a header or a CSV file cannot be read.",
    unknown_field: "A field is not known, or is in the wrong place.",
    missing_field: "A field that this request needs was left out.",
    bad_value: "A field has a value that it cannot take.",
    conflicting_fields: "A field does not fit another field, or the orders or contract named.",
    amount_too_high: "An amount is more than the price, the fees or what is left allows.",
    bad_rows: "Rows of an import are bad. The message names their lines.",
  },
  unsupported_currency: {
    currency_not_enabled: "The currency is not in the settings. An admin can add it.",
    currency_not_settled: "Stripe does not settle in the currency for this platform.",
  },
  payment_mismatch: {
    wrong_amount: "The payment's amount or currency does not fit.",
    not_paid_yet: "It has not been paid. Send the request again once it has.",
    payment_ended: "It was cancelled, failed or expired, and will never be paid.",
    payment_returned: "It has been refunded or charged back.",
    no_single_payment: "The invoice or session does not stand for exactly one whole payment.",
  },
  unauthenticated: {
    no_credentials: "No API key was sent, or nobody is signed in.",
    bad_key: "The API key is unknown or revoked.",
    session_ended: "The person must sign in again.",
  },
  forbidden: {
    key_scope: "The key's scope does not allow this.",
    key_required: "Only an API key may do this.",
    wrong_actor: "This party may not do this, or see it.",
    unknown_actor: "The actor is not a known party.",
    one_order_link: "The person's sign-in link opens one order, and this is outside it.",
    email_sign_in_required: "The admin must sign in with a link that was sent to their email.",
  },
  not_found: {
    no_such_object: "Nothing has that id.",
    no_such_route: "No route has that method and path.",
  },
  wrong_state: {
    wrong_status: "Its status does not allow this step. Read it again to see why.",
    too_early: "This becomes possible at a later time, which the message gives.",
    too_late: "The time for this has passed.",
    revisions_used: "The customer has used every revision.",
    already_open: "The order already has an open offer, or an open dispute.",
    not_open: "The offer or the dispute is not open, or there is none.",
    already_decided: "Someone has already decided this, and that is final.",
    already_paid: "The money has been paid, or is on its way.",
    nothing_left: "No money is left for this to act on.",
    in_flight: "Stripe must first confirm a transfer, a refund or a reversal. Try again later.",
    outdated: "The facts have changed. Read them again before you repeat the request.",
    still_needed: "It would remove a currency that is in use, or the last admin.",
    requester_removed: "The admin or the key that asked for this can no longer do so.",
    explain_transfer_first: "The reversal's transfer must be explained first.",
    erased: "The party has been erased, or the stored reply was erased with them.",
    open_order: "The party has an order that is unpaid, held or settling.",
    open_dispute: "The party has an open dispute or chargeback.",
    unsettled_money: "Money is held for the party, due to them or owed by them.",
    not_applicable: "This never applies to a thing of this kind.",
  },
  already_exists: {
    different_terms: "The id was used before, with another body.",
    value_taken: "Something else already has this URL or this Slack user.",
  },
  payee_not_ready: {
    setup_incomplete: "The payee has no Stripe account, or one that cannot receive transfers yet.",
    account_unusable: "Onboarding cannot fix the payee's account. An admin must replace it.",
    reason_withheld: "The caller is a customer, who is not told about the provider's account.",
  },
  payment_in_use: {
    has_other_payment: "The order or the checkout already has another live payment.",
    backs_something_else: "The payment belongs to another order, checkout, tip or sale.",
    already_forwarded: "Some of the payment has already been sent to a connected account.",
  },
  blocked: {
    resumes_automatically: "The movement resumes once what blocks it has cleared.",
    retry_when_cleared: "Clear what blocks the money, and then send the request again.",
  },
  limit_reached: {
    too_many_files: "The order or the chargeback takes no more files.",
    too_many_notes: "This party may add no more statements, disputes or offers to the order.",
    too_many_refunds: "The order or the payment has too many refunds.",
    too_many_tips: "The order takes no more tips.",
    too_many_milestones: "The contract takes no more milestones.",
    too_many_endpoints: "Remove an endpoint before you add another.",
  },
  stripe_refused: {
    stripe_rejected: "Stripe looked at the request and said no.",
    stripe_key_permission: "The deployment's Stripe key lacks a permission.",
    stripe_setup: "The platform's Stripe account is not set up for this. Staff are alerted.",
  },
  too_large: {
    body_too_large: "The request's body is over its limit.",
    file_too_large: "A file is over its limit, or a chargeback's files together are.",
    export_too_large: "The export does not fit in one reply. Use the route without `.csv`.",
  },
  busy: {
    write_conflict: "Another request changed the same data. Send this one again.",
    import_running: "An import is running. Send the request again when it is done.",
    catching_up: "Holdback is still working through earlier changes. Try again in a moment.",
  },
} as const satisfies Partial<Record<ErrorCode, Record<string, string>>>;
