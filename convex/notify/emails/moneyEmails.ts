import { formatMoney } from "../../lib/money";
import type { Money } from "../../lib/moneySummary";
import {
  BANK_DELAY,
  customerDetail,
  describePayment,
  joinSentences,
  payeeDetail,
  returnedOf,
  returnsDetail,
  STILL_OWED,
  takenBackSubject,
} from "../../lib/moneyWords";
import { reasonFor } from "../../lib/waitingWords";
import type { DataOf } from "../events/catalogue";
import type { JobFacts, PaymentFacts } from "../events/facts";
import { aboutOrder } from "./aboutOrder";
import { TO_EARNINGS } from "./payeeEmails";
import type { Writer } from "./recipients";

// Emails about the money of an order or a tip. recipients.ts says who gets which.

type Moved = JobFacts & { amount: number };
type Returned = Moved & { status: string };

const hasFailed = (status: string): boolean => status === "failed" || status === "canceled";

export const refund: Writer<Returned> = (facts) => {
  const { status, amount, currency, refunded, refundFailed } = facts;
  const sum = formatMoney(amount, currency);
  if (status === "succeeded") {
    const rest =
      facts.refundPending > 0
        ? `You are still owed another ${formatMoney(facts.refundPending, currency)}.`
        : "No other refund is outstanding.";
    const inAll = refunded > amount && `That makes ${formatMoney(refunded, currency)} in all.`;
    return aboutOrder(
      facts,
      "Refunded",
      joinSentences(`${sum} is refunded to the way you paid.`, inAll, rest, BANK_DELAY),
    );
  }
  if (!hasFailed(status)) {
    return aboutOrder(
      facts,
      "Refund pending",
      `A refund of ${sum} is pending. Stripe has yet to complete it, and we will email you when it has.`,
    );
  }
  const isMadeGood = refundFailed === 0 && facts.charged > 0;
  const now = isMadeGood ? customerDetail(facts, currency) : STILL_OWED;
  return aboutOrder(
    facts,
    "Your refund failed",
    joinSentences(
      `A refund of ${sum} failed, so that money has not reached you.`,
      now,
      !isMadeGood && "Staff have been told to repay you.",
    ),
  );
};

/** An imported order's refunds from before it was funded here are no news. */
export const orderRefund: Writer<DataOf<"order.refund">> = (facts, subject) =>
  facts.imported && facts.orderStatus === "awaiting_payment" ? null : refund(facts, subject);

/** The provider was told of the refund when it cut their share. */
export const refundCorrection: Writer<Returned & { orderStatus?: string }> = (facts) => {
  const { status, orderStatus, amount, earned, currency } = facts;
  if (!hasFailed(status) || orderStatus === "awaiting_payment" || orderStatus === "cancelled")
    return null;
  const text = `A refund of ${formatMoney(amount, currency)} to the customer failed. It is for the marketplace to repay them, and your share stays at ${formatMoney(earned, currency)}.`;
  return aboutOrder(facts, "The customer's refund failed", text);
};

export const tipDebitFailed: Writer<JobFacts> = (facts) =>
  aboutOrder(
    facts,
    "Your bank payment failed",
    "The bank payment for your tip failed, so you were not charged by it.",
  );

/** The bank's decision can replace a refund that was promised, or end the order. */
export const bankDecided: Writer<Returned> = (facts) => {
  const { status, charged, refundPending, currency } = facts;
  if (charged === 0 || (status !== "lost" && status !== "won")) return null;
  const text = joinSentences(
    status === "won"
      ? "Your bank has closed its review, and this chargeback returns nothing to you."
      : "Your bank has decided in your favour.",
    customerDetail(facts, currency),
    refundPending === 0 && "No refund is outstanding.",
    returnedOf(facts) >= charged && "Nothing is left of the payment, so this order has ended.",
  );
  return aboutOrder(facts, "Your bank has decided", text);
};

export const refundedOutside: Writer<Moved> = (facts) =>
  aboutOrder(
    facts,
    "Repaid another way",
    `The marketplace has recorded that it repaid you ${formatMoney(facts.amount, facts.currency)} outside Stripe.`,
  );

/** A loss that costs the provider something is told by the event that follows it. */
function costsProvider(money: Money): boolean {
  const { earned, transferred, keptForDebt, paidOutside, due, reversed, becameDebt, takingBack } =
    money;
  const settled = transferred + keptForDebt + paidOutside + due;
  return settled === 0
    ? money.chargedBack > 0
    : settled - reversed - becameDebt - takingBack > earned;
}

export const chargeback: Writer<Returned> = (facts) => {
  const { status, transferred, keptForDebt } = facts;
  if (status === "needs_response" || status === "warning_needs_response") {
    const atStake =
      transferred + keptForDebt > 0 ? "your pay may be taken back" : "you may not be paid";
    const text = `The customer has asked their bank about this payment, which can end in a chargeback. Nothing more is sent to you until the bank decides. If it sides with them, ${atStake}.`;
    return aboutOrder(facts, "The customer's bank is reviewing the payment", text);
  }
  if (status === "lost" && !costsProvider(facts)) {
    const text = `The customer's bank has decided in their favour. As things stand, your share stays at ${formatMoney(facts.earned, facts.currency)}.`;
    return aboutOrder(facts, "The customer's bank has decided", text);
  }
  if (!["won", "warning_closed", "prevented"].includes(status)) return null;
  const text = `The customer's bank has closed its review, and the chargeback takes nothing. Your share is ${formatMoney(facts.earned, facts.currency)}.`;
  return aboutOrder(facts, "The bank has cleared the payment", text);
};

export const orderChargeback: Writer<DataOf<"order.chargeback">> = (facts, subject) => {
  const hasNoStake =
    ["awaiting_payment", "cancelled"].includes(facts.orderStatus) ||
    (facts.earned === 0 && facts.chargedBack === 0);
  return hasNoStake ? null : chargeback(facts, subject);
};

export const paid: Writer<JobFacts & PaymentFacts> = (facts) => {
  const { headline, detail } = describePayment(facts, facts, facts.currency);
  return aboutOrder(facts, headline, joinSentences(detail, returnsDetail(facts, facts.currency)));
};

/** If that must be taken back, they are told once it has been. */
export const shareReduced: Writer<Moved> = (facts) => {
  const { amount, earned, currency, takingBack } = facts;
  if (takingBack > 0) return null;
  const cut = `Your share is reduced by ${formatMoney(amount, currency)}, to ${formatMoney(earned, currency)}.`;
  return aboutOrder(
    facts,
    "Your share is reduced",
    joinSentences(
      returnsDetail(facts, currency),
      cut,
      earned === 0 && "Nothing is left of it, and no more work is due.",
    ),
  );
};

export const takenBack: Writer<Moved> = (facts) => {
  const { earned, currency } = facts;
  const share = `Your share is ${formatMoney(earned, currency)}.`;
  return aboutOrder(
    facts,
    takenBackSubject(facts),
    joinSentences(returnsDetail(facts, currency), share, payeeDetail(facts, currency)),
  );
};

export const delayed =
  (reader: "payee" | "customer"): Writer<DataOf<"transfer.delayed">> =>
  ({ amount, currency, reason }, { kind, id }) => {
    const what = reader === "payee" ? "pay" : "refund";
    const source =
      kind === "order" ? `order ${id}` : kind === "payout" ? "your commissions" : `a ${kind}`;
    const link =
      kind === "order"
        ? { button: "Open the order", orderId: id }
        : reader === "payee"
          ? TO_EARNINGS
          : { button: "See your orders", next: "/orders" };
    return {
      subject: `Your ${what} for ${source} is waiting`,
      paragraphs: [
        `Your ${what} of ${formatMoney(amount, currency)}, for ${source}, has not been sent yet.`,
        joinSentences(reasonFor(reader, reason), "We will email you when that changes."),
      ],
      ...link,
    };
  };
