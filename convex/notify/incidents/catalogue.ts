type IncidentSpec = {
  title: string;
  /** The safe thing to do. docs/operations.md has a section of the same name. */
  action: string;
  /** Also goes by email. */
  critical?: true;
  /** What is true once it is over. A notice has none: acknowledging it ends it. */
  cleared?: string;
  /** Its amount is a reading, which means nothing once it is over. */
  isReading?: true;
};

const catalogue = {
  dispute: {
    title: "A dispute needs a ruling",
    action: "Claim it, read both sides and rule. The money stays held until then.",
    cleared: "The dispute is over.",
  },
  chargeback: {
    title: "A chargeback or inquiry was opened",
    action:
      "Its page has the drafted evidence and the next step. Unpaid money on the payment waits.",
    cleared: "The chargeback is closed.",
  },
  fraud_warning: {
    title: "A card's issuer has reported a payment as fraud",
    action:
      "Refund the payment, or clear the warning. What payees have not been sent waits until then. What they have been sent is not held.",
    cleared: "The warning no longer holds any money.",
  },
  approval_needed: {
    title: "A request needs a second admin",
    action: "Another admin must approve or decline it within 24 hours. Nothing has been done yet.",
    cleared: "The request no longer waits.",
  },
  outside_refund: {
    title: "An order was refunded outside Holdback",
    action: "Check that it was meant. The provider's share has been reduced to match.",
  },
  unallocated_return: {
    title: "A refund or a lost chargeback belongs to no order yet",
    action: "Allocate it to the payment's orders. Their unpaid money waits until then.",
    cleared: "Every refund and loss of the payment now belongs to an order.",
  },
  unclaimed_payment: {
    title: "A customer has paid, but no order has their payment",
    action: "Adopt it for the right order, refund it at Stripe, or explain it.",
    cleared: "The payment has been adopted, refunded or explained.",
  },
  refund_failed: {
    title: "A refund failed, and the customer is still owed",
    action: "Send it again, or pay them another way and record that.",
    critical: true,
    cleared: "The failed refund no longer waits for anyone.",
  },
  wrong_payment: {
    title: "A payment does not match its order or sale",
    action: "Check what it was for. To refund it, cancel the order or refund it at Stripe.",
  },
  payment_unreadable: {
    title: "A payment cannot be read from Stripe",
    action: "Only its own money waits. If Stripe is up, open the payment in Stripe's Dashboard.",
    cleared: "Every such payment has now been read.",
  },
  held_too_long: {
    title: "Money is nearing Stripe's holding limit",
    action:
      "Ask those it waits for to finish. If an order's two sides are silent, dispute it and rule.",
    cleared: "None of this money is held any more.",
  },
  account_replaced: {
    title: "A payee's Stripe account was replaced",
    action: "Check that the payee asked for it. If in doubt, pause their payments.",
  },
  account_shared: {
    title: "Two parties have one Stripe account",
    action: "Check that it belongs to both. If in doubt, pause their payments.",
  },
  payee_email_changed: {
    title: "A payee's email was changed",
    action: "Check that the payee asked for it, and that their Stripe account is their own.",
  },
  movement_failed: {
    title: "Stripe refused every retry",
    action: "Fix the cause and retry, or pay another way and record that.",
    critical: true,
    cleared: "Each of these movements has ended.",
  },
  movement_unconfirmed: {
    title: "Stripe has not confirmed a movement",
    action: "Pay nothing by hand. Holdback keeps looking, and resends under the same key.",
    cleared: "Stripe has now answered for each of these movements.",
  },
  movement_lost: {
    title: "A movement is too old to resend safely",
    action: "Look for it in Stripe's Dashboard. If it is not there, order a new attempt.",
    critical: true,
    cleared: "None of these movements is unconfirmed any more.",
  },
  duplicate: {
    title: "Stripe completed a movement twice",
    action: "The extra is in the books. A payee's next transfers repay theirs.",
    critical: true,
  },
  outside_reversal: {
    title: "A transfer was reversed outside Holdback",
    action: "The payee is still owed it. Refund the payment, send it again or record a payment.",
    cleared: "The reversed transfer no longer waits for anyone.",
  },
  forgotten_reversal: {
    title: "A transfer that a restore forgot was reversed by hand",
    action:
      "If that pay is still owed, it is sent again when it comes due. To stop that, pause the payee before you lift the restore's pause.",
  },
  unmatched_reversal: {
    title: "A reversed transfer belongs to no order or payout",
    action: "It is not sent again automatically. If the payee should still have it, credit them.",
  },
  debt: {
    title: "A payee owes money: manual clawback may be needed",
    action: "Their next transfers repay it. If none will come, collect it or write it off.",
    cleared: "The payee owes nothing more in this currency.",
  },
  paid_ahead: {
    title: "A payee was paid ahead of a restored backup",
    action:
      "Its order counts it, or else their next pay. If its sale or tip has since been refunded, it is a debt like any other.",
    cleared: "All that was paid ahead has been counted or written off.",
  },
  short_of_funds: {
    title: "The platform balance is too short to pay",
    action: "Top up the Stripe balance. Payments resume automatically within the hour.",
    cleared: "Nothing waits for funds any more.",
  },
  stripe_unreachable: {
    title: "Stripe is not taking our calls",
    action: "Check Stripe's status and the secret key. Payments resume automatically.",
    cleared: "Nothing waits for Stripe to take our calls any more.",
  },
  stripe_permission: {
    title: "The Stripe key lacks a permission",
    action: "Give the key the permission that Stripe names. Payments then resume automatically.",
    critical: true,
    cleared: "Stripe no longer refuses the key for this.",
  },
  connect_setup: {
    title: "No payee can onboard until the platform is set up at Stripe",
    action: "Take that step in Stripe's Dashboard, then ask the payee to try again.",
    critical: true,
    cleared: "Payees can onboard again.",
  },
  account_unusable: {
    title: "Stripe cannot pay a payee's account",
    action: "Onboarding cannot fix it. Replace the account, or settle what is owed another way.",
  },
  job_failed: {
    title: "A scheduled job did not finish",
    action: "Read the deployment's logs. The job tries again automatically.",
    cleared: "The job no longer fails.",
  },
  row_failed: {
    title: "A job had to skip something",
    action: "Read the deployment's logs, and report it as a bug. The rest of the job went on.",
  },
  books_mismatch: {
    title: "The books differ from Stripe",
    action: "Find each item in Stripe's Dashboard, then explain it with a correcting posting.",
    cleared: "Each of these mismatches is explained, or has gone.",
  },
  forgotten_transfer: {
    title: "Stripe shows a transfer of ours that the database lacks",
    action: "All money is stopped. If a backup was restored, explain each transfer to resume.",
    critical: true,
    cleared: "Each such transfer is accounted for, so they no longer stop money.",
  },
  low_balance: {
    title: "The available balance is low",
    action: "Top up the Stripe balance, or refunds and payouts may have to wait.",
    cleared: "The balance is no longer under its threshold.",
    isReading: true,
  },
  shortfall: {
    title: "A shortfall is coming",
    action: "Top up the Stripe balance before that day. A top-up can take days to arrive.",
    cleared: "No shortfall is forecast any more.",
  },
  held_uncovered: {
    title: "The balance does not cover what orders hold",
    action: "Top up the Stripe balance, or a held order's refund may have to wait.",
    cleared: "The balance no longer falls short of what orders hold.",
  },
  funds_reserved: {
    title: "Stripe holds part of the balance in reserve",
    action: "Look in Stripe's Dashboard for the cause, such as a payee with a negative balance.",
    cleared: "No reserve is left to watch.",
  },
  negative_balance_collected: {
    title: "Stripe collected a payee's negative balance from the platform",
    action: "It is booked as a loss. Find the account in Stripe's Dashboard to ask for it back.",
  },
  automatic_payouts: {
    title: "Stripe's automatic payouts are on",
    action: "Set the platform's payout schedule to manual, or held money is swept to its bank.",
    critical: true,
    cleared: "The platform's payouts are manual again.",
  },
} satisfies Record<string, IncidentSpec>;

export type IncidentKind = keyof typeof catalogue;

export const INCIDENTS: Record<IncidentKind, IncidentSpec> = catalogue;

export const INCIDENT_KINDS = Object.keys(catalogue) as IncidentKind[];

export function isNotice(kind: IncidentKind): boolean {
  return INCIDENTS[kind].cleared === undefined;
}

/** The web app serves docs/operations.md here. */
export function runbookPath(kind: IncidentKind): string {
  return `/admin/runbook#${kind}`;
}
