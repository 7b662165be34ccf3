import { CUTS } from "../../lib/cuts";
import { formatMoney } from "../../lib/money";
import {
  describePayment,
  joinSentences,
  payeeDetail,
  takenBackSubject,
} from "../../lib/moneyWords";
import type { EventSubject } from "../../lib/subject";
import { ADVICE_TO_PAYEE, FINAL_PROBLEMS, type FinalProblem } from "../../stripe/accountProblems";
import type { DataOf } from "../events/catalogue";
import type { Notice } from "../notices";
import type { Writer } from "./recipients";

// Emails about a payee's commissions, payouts and account. recipients.ts says who gets which.

export const TO_EARNINGS = { button: "See your earnings", next: "/earnings" };

function toStatement({ id }: EventSubject): Pick<Notice, "button" | "next"> {
  return { button: "See the statement", next: `/payouts/${id}` };
}

/** Why a commission is in question. Our own failure to read a payment is not worth an email. */
const QUESTIONS = {
  chargeback: "the customer's bank is reviewing the payment, which can end in a chargeback",
  fraud_warning: "the card's issuer has reported the payment as possible fraud",
  allocation: "its payment has a refund that staff have yet to match to an order",
  review: "the marketplace's staff are reviewing it",
};

function isHeldUp(blockedBy: string | null): blockedBy is keyof typeof QUESTIONS {
  return blockedBy !== null && blockedBy in QUESTIONS;
}

export const commissionChanged: Writer<DataOf<"commission.adjusted">> = (data, subject) => {
  const { previous, remaining, currency, cutBy, blockedBy, wasBlockedBy } = data;
  if (previous === null) return null;
  const [was, now] = [formatMoney(previous, currency), formatMoney(remaining, currency)];
  const yours =
    subject.kind === "adjustment"
      ? `Your credit ${subject.id}`
      : `Your commission on ${subject.kind} ${subject.id}`;
  const say = (headline: string, text: string): Notice => ({
    subject: headline,
    paragraphs: [text],
    ...TO_EARNINGS,
  });

  if (remaining < previous) {
    const because = cutBy ? `, because ${CUTS[cutBy]}` : "";
    return say(
      remaining > 0 ? "A commission was reduced" : "A commission was cancelled",
      `${yours} fell from ${was} to ${now}${because}.`,
    );
  }
  if (remaining > previous)
    return say(
      "A commission was restored",
      `${yours} rose from ${was} to ${now}, because the customer's bank gave the payment back.`,
    );
  if (remaining === 0 || isHeldUp(blockedBy) === isHeldUp(wasBlockedBy)) return null;
  if (!isHeldUp(blockedBy))
    return say(
      "A commission is cleared",
      `${yours} is no longer in question, and stays at ${now}.`,
    );
  return say(
    "A commission is in question",
    `${yours}, of ${now}, may be reduced: ${QUESTIONS[blockedBy]}. If it is unpaid, it waits until that is decided.`,
  );
};

/** The marketplace announces a move from another tool itself. */
export const adjusted: Writer<DataOf<"adjustment.made">> = (data) => {
  if (data.imported) return null;
  const sum = formatMoney(Math.abs(data.amount), data.currency);
  const [subject, effect] =
    data.amount > 0
      ? [
          `You were credited ${sum}`,
          `${sum} will be paid with your commissions from ${data.brandName}.`,
        ]
      : [`You were debited ${sum}`, `You owe ${sum}, which will be kept from your next pay.`];
  return {
    subject: `${subject}: ${data.brandName}`,
    paragraphs: [effect, `The marketplace's note: ${data.note}`],
    ...TO_EARNINGS,
  };
};

export const payoutPaid: Writer<DataOf<"payout.paid">> = (facts, subject) => {
  const { headline, detail } = describePayment(facts, facts, facts.currency);
  return {
    subject: `${headline}: ${facts.brandName}`,
    paragraphs: [`Your commissions from ${facts.brandName}`, detail],
    ...toStatement(subject),
  };
};

export const payoutTakenBack: Writer<DataOf<"payout.taken_back">> = (facts, subject) => ({
  subject: `${takenBackSubject(facts)}: ${facts.brandName}`,
  paragraphs: [
    `Your payout from ${facts.brandName} is now worth ${formatMoney(facts.earned, facts.currency)}.`,
    payeeDetail(facts, facts.currency),
  ],
  ...toStatement(subject),
});

export const debtEnded: Writer<DataOf<"debt.ended">> = ({ amount, currency, repaidOutside }) => ({
  subject: repaidOutside ? "Your repayment is recorded" : "A debt was written off",
  paragraphs: [
    `You no longer owe ${formatMoney(amount, currency)}, and it will not be kept from your pay.`,
  ],
  ...TO_EARNINGS,
});

export const accountIncomplete: Writer<unknown> = () => ({
  subject: "Your payout account needs attention",
  paragraphs: [
    "Stripe cannot send money to your account until you finish setting it up.",
    "What you have earned is safe, and is paid automatically once the account is ready.",
  ],
  ...{ ...TO_EARNINGS, button: "Set up your account" },
});

export const accountUnusable: Writer<DataOf<"account.unusable">> = ({ problem }) => ({
  subject: "Stripe cannot pay your account",
  paragraphs: [`Your Stripe account ${FINAL_PROBLEMS[problem as FinalProblem]}.`, ADVICE_TO_PAYEE],
  ...TO_EARNINGS,
});

export const accountChanged: Writer<DataOf<"account.changed">> = ({
  stripeAccountId,
  previous,
}) => ({
  subject: previous ? "Your payout account was changed" : "A payout account was added for you",
  paragraphs: [
    `What you earn is now sent to the Stripe account ${stripeAccountId}.`,
    "If you did not ask for this, contact the marketplace at once.",
  ],
  ...TO_EARNINGS,
});

export const bankPayoutFailed: Writer<DataOf<"bank_payout.failed">> = ({
  amount,
  currency,
  failure,
}) => ({
  subject: "Your bank payout failed",
  paragraphs: [
    joinSentences(
      `Stripe's payout of ${formatMoney(amount, currency)} to your bank failed, so that money has not reached you.`,
      failure,
    ),
    "It is back in your Stripe balance. Open your Stripe dashboard from your earnings page, and correct your bank details. Stripe then pays it out again.",
  ],
  ...{ ...TO_EARNINGS, button: "Fix your bank details" },
});
