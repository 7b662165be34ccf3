import { formatMoney } from "./money";
import type { CustomerMoney, Money, PayeeMoney } from "./moneySummary";

// A summary of money in words. "Sent", "paid" and "refunded" are said only of what has moved.

export type Reader = "customer" | "payee" | "staff";

type Part = [amount: number, say: (amount: string) => string];

/** Says each part that is above zero. */
export function sayAmounts(currency: string, parts: Part[], separator = " "): string {
  return parts
    .filter(([amount]) => amount > 0)
    .map(([amount, say]) => say(formatMoney(amount, currency)))
    .join(separator);
}

export function joinSentences(...sentences: (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}

/** All that has gone back to the customer, or is promised to them. */
export function returnedOf(money: CustomerMoney): number {
  return money.refunded + money.refundPending + money.refundedOutside + money.chargedBack;
}

/** Some of what the payee was paid has been taken back, or is to be, and was not paid again. */
function isTakenBack({ reversed, becameDebt, takingBack, paidAgain }: PayeeMoney): boolean {
  return reversed + becameDebt + takingBack > paidAgain;
}

export const BANK_DELAY = "Banks can take 5 to 10 working days to show a refund.";
export const STILL_OWED = "You are still owed it.";

export function customerDetail(money: CustomerMoney, currency: string): string {
  const { refunded, refundPending, refundFailed, refundedOutside, chargedBack } = money;
  return sayAmounts(currency, [
    [refunded, (sum) => `${sum} has gone back to the way you paid. ${BANK_DELAY}`],
    [refundPending - refundFailed, (sum) => `A refund of ${sum} is pending.`],
    [refundFailed, (sum) => `A refund of ${sum} failed. ${STILL_OWED}`],
    [refundedOutside, (sum) => `${sum} was repaid to you another way.`],
    [chargedBack, (sum) => `Your bank took ${sum} back for you in a chargeback.`],
  ]);
}

/** What has gone back to the customer, as anyone else is told it. */
export function returnsDetail(money: CustomerMoney, currency: string): string {
  return sayAmounts(currency, [
    [money.refunded + money.refundedOutside, (sum) => `The customer was refunded ${sum}.`],
    [
      money.refundPending - money.refundFailed,
      (sum) => `A refund of ${sum} to the customer is pending.`,
    ],
    [money.refundFailed, (sum) => `The customer is still owed ${sum}, because a refund failed.`],
    [money.chargedBack, (sum) => `The customer's bank took ${sum} back in a chargeback.`],
  ]);
}

/** After a late win, the pay that is owed again cancels its own debt, and no money moves. */
export function lessCancelledDebt(money: PayeeMoney): PayeeMoney & { cancelledDebt: number } {
  const { keptForDebt, becameDebt, paidAgain } = money;
  const cancelledDebt = Math.min(keptForDebt, becameDebt, paidAgain);
  return {
    ...{ ...money, cancelledDebt, keptForDebt: keptForDebt - cancelledDebt },
    ...{ becameDebt: becameDebt - cancelledDebt, paidAgain: paidAgain - cancelledDebt },
  };
}

export function payeeDetail(summary: PayeeMoney, currency: string): string {
  const money = lessCancelledDebt(summary);
  return sayAmounts(currency, [
    [money.transferred, (sum) => `${sum} was sent to your Stripe account.`],
    [money.keptForDebt, (sum) => `${sum} was kept to repay your debt.`],
    [money.paidOutside, (sum) => `${sum} was paid to you another way.`],
    [money.reversed, (sum) => `${sum} was taken back from your Stripe account.`],
    [money.becameDebt, (sum) => `${sum} could not be taken back, so it was added to your debt.`],
    [money.paidAgain, (sum) => `${sum} of that has since been paid again.`],
    [
      money.cancelledDebt,
      (sum) => `${sum} that had been added to your debt was taken off it again.`,
    ],
    [money.takingBack, (sum) => `${sum} is being taken back.`],
    [money.due, (sum) => `${sum} is still due to you.`],
  ]);
}

function inPhrases<Name extends keyof Money>(phrases: Record<Name, string>) {
  return (money: Partial<Pick<Money, Name>>, currency: string): string => {
    const names = Object.keys(phrases) as Name[];
    return sayAmounts(
      currency,
      names.map((name): Part => [money[name] ?? 0, (sum) => `${sum} ${phrases[name]}`]),
      ", ",
    );
  };
}

/** For a list or a timeline: "$130.00 sent, $50.00 kept for debt". */
export const payInBrief = inPhrases({
  transferred: "sent",
  keptForDebt: "kept for debt",
  paidOutside: "paid another way",
  reversed: "taken back",
  becameDebt: "added to debt",
  takingBack: "being taken back",
  due: "still due",
});

export const returnsInBrief = inPhrases({
  refunded: "refunded",
  refundedOutside: "refunded another way",
  refundPending: "still to be refunded",
  chargedBack: "charged back",
});

export function detailFor(reader: Reader, money: Money, currency: string): string {
  if (reader === "staff") {
    const [pay, returns] = [payInBrief(money, currency), returnsInBrief(money, currency)];
    return joinSentences(pay && `Provider: ${pay}.`, returns && `Customer: ${returns}.`);
  }
  if (reader === "customer") return customerDetail(money, currency);
  return joinSentences(payeeDetail(money, currency), returnsDetail(money, currency));
}

/** Once it has been decided who gets the money. `isWaiting` says that something holds a transfer up. */
export function payeeHeadline(money: PayeeMoney, isWaiting = false): string {
  const { earned, transferred, keptForDebt, paidOutside, due, takingBack } =
    lessCancelledDebt(money);
  if (due > 0) return isWaiting ? "Your pay is waiting" : "Your pay is due to be sent";
  if (isTakenBack(money)) {
    return `${earned > 0 ? "Part of your" : "Your"} pay ${takingBack > 0 ? "is being" : "was"} taken back`;
  }
  if (transferred + paidOutside > 0)
    return keptForDebt > 0 ? "You have been paid, less your debt" : "You have been paid";
  return keptForDebt > 0 ? "Your pay went to repay your debt" : "Nothing is paid to you";
}

export function takenBackSubject({ reversed, becameDebt }: PayeeMoney): string {
  return reversed === 0 && becameDebt > 0 ? "You owe money back" : "Money was taken back";
}

/** Null unless something has gone back to the customer, or is to. */
export function returnsLabel(money: CustomerMoney): string | null {
  const { charged, refundPending, refundFailed, chargedBack } = money;
  const returned = returnedOf(money);
  if (refundPending > 0) return refundFailed > 0 ? "Refund failed" : "Refund pending";
  if (returned === 0) return null;
  if (returned >= charged) return chargedBack > 0 ? "Charged back" : "Refunded";
  return chargedBack > 0 ? "Partly charged back" : "Partly refunded";
}

/** Null unless what the payee got differs from what "paid" would suggest. */
export function payeeLabel(money: PayeeMoney): string | null {
  const { earned, transferred, keptForDebt, paidOutside } = money;
  if (isTakenBack(money)) return earned > 0 ? "Partly taken back" : "Taken back";
  return keptForDebt > 0 && transferred + paidOutside === 0 ? "Kept for debt" : null;
}

/** For an order that was cancelled before any payment arrived. Only a cancelled payment never can. */
export function unpaidDetail(paymentStatus: string | null): string {
  if (paymentStatus === null || paymentStatus === "canceled") return "You were not charged.";
  if (paymentStatus === "succeeded")
    return "Your payment for it was not held here. Ask the marketplace to refund it.";
  return paymentStatus === "processing"
    ? "Your bank payment was already on its way. If it arrives, what you paid for this order is refunded."
    : "No payment for it has arrived. If one does, it is refunded.";
}

const NO_PAY = { earned: 0, due: 0, reversed: 0, becameDebt: 0, paidAgain: 0, takingBack: 0 };

/** One payment to a payee, by its own amounts. The totals follow if there have been others. */
export function describePayment(
  totals: PayeeMoney,
  {
    amount,
    sent,
    sentAhead,
    debtTaken,
  }: Record<"amount" | "sent" | "sentAhead" | "debtTaken", number>,
  currency: string,
): { headline: string; detail: string } {
  const own = {
    ...NO_PAY,
    transferred: sent,
    keptForDebt: debtTaken,
    paidOutside: amount - sent - debtTaken,
  };
  const inAll = payInBrief(lessCancelledDebt(totals), currency);
  const soFar = inAll !== payInBrief(own, currency) && `So far in all: ${inAll}.`;
  if (debtTaken === amount && lessCancelledDebt(totals).cancelledDebt > 0) {
    const cancelled = `You are owed ${formatMoney(amount, currency)} again, so it was taken off your debt. No new transfer was made.`;
    return { headline: "Your debt was reduced", detail: joinSentences(cancelled, soFar) };
  }
  const sentNow = payeeDetail({ ...own, transferred: sent - sentAhead }, currency);
  const sentBefore = sayAmounts(currency, [
    [sentAhead, (sum) => `${sum} had already been sent to you, in an earlier transfer.`],
  ]);
  return {
    headline: sentAhead === amount ? "You had already been paid" : payeeHeadline(own),
    detail: joinSentences(sentNow, sentBefore, soFar),
  };
}
