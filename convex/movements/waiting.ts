import * as z from "zod";
import { WAITING_REASONS } from "../lib/waitingWords";
import * as reply from "../lib/replyFields";

export const waitingView = reply.object("Waiting", "Why money that is owed has not moved.", {
  reason: z.enum(WAITING_REASONS).describe("What it waits for."),
  message: reply.text("The same, in words for people. With no date, it names who must act."),
  until: reply
    .time("When the wait ends or is next looked at, or null if it has no date.")
    .nullable(),
});

export type Waiting = z.infer<typeof waitingView>;

/** The causes that stop money without counting as a failure, in the words that people see. */
export const BLOCKERS = {
  paused: "The platform has paused all money. It moves again when an admin resumes it.",
  upgrade: "Holdback is upgrading its stored data. Money resumes automatically when that is done.",
  books: "Stripe shows a transfer that the books lack. Money resumes when an admin explains it.",
  payee_paused: "Payments to this payee are paused. They are sent when an admin resumes them.",
  outside_payment:
    "An admin has reported a payment made another way. This waits until a second admin approves or declines that.",
  chargeback: "The cardholder's bank is reviewing this payment. It resumes if the bank clears it.",
  allocation:
    "This payment has a refund or a lost chargeback, and an admin must say which order that was for. It resumes then.",
  fraud_warning:
    "The card's issuer has reported this payment as fraud. It resumes if an admin clears the warning, and not if the payment is refunded.",
  converted:
    "Stripe converted this payment to another currency, so nobody can be paid from it. It must be refunded, unless an admin pays another way.",
  unread:
    "Stripe has changed this payment, and Holdback cannot read it yet. It resumes automatically once it can.",
  unconfirmed: "Another movement of this money is being confirmed with Stripe. This one follows.",
  account:
    "The payee's Stripe account cannot receive transfers. It is paid once they have one that can.",
  funds: "The platform's balance is short. It resumes automatically once an admin tops it up.",
} as const;

export type Blocker = keyof typeof BLOCKERS;

/** What an admin must do, or wait for, before a repair can go ahead. */
export const CLEAR_FIRST: Record<Blocker, string> = {
  paused: "All money is paused. Resume it",
  upgrade: "Holdback is upgrading its stored data. Wait for that",
  books: "Stripe shows a transfer that the books lack. Explain it",
  payee_paused: "Payments to this payee are paused. Resume them",
  outside_payment: "An admin has reported a payment made another way. Decline that under Approvals",
  chargeback: "The cardholder's bank is reviewing this payment. Wait for its decision",
  allocation: "This payment has a refund or a lost chargeback that no order bears. Allocate it",
  fraud_warning: "This payment has an early fraud warning. Clear it",
  converted: "Stripe converted this payment, so nobody can be paid from it. Look at the payment",
  unread: "Holdback cannot read this payment yet. Wait for that",
  unconfirmed: "Another movement of this money is being confirmed with Stripe. Wait for that",
  account: "The payee's Stripe account cannot receive transfers. Have it fixed or replaced",
  funds: "The platform's balance is short. Top it up",
};

/** An admin's refund comes on top of its order's part of an earlier one, so that must be known. */
export const ALLOCATE_FIRST = `${CLEAR_FIRST.allocation} first: no refund is accepted until then.`;

export function blockedBy(reason: Blocker): Waiting {
  return { reason, message: BLOCKERS[reason], until: null };
}
