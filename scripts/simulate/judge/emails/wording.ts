import type { Mention } from "./amounts.ts";
import type { Figure } from "./figures.ts";

// What each amount in an email claims to be. `#` stands for the amount, and the first match counts.

const WORDINGS: [Figure, ...string[]][] = [
  ["held", "Your # is held"],
  ["offered", "at a price of #"],
  ["sent", "# was sent to your Stripe account", "# had already been sent to you", "# sent"],
  [
    "keptForDebt",
    "# was kept to repay your debt",
    "# kept for debt",
    "You are owed # again",
    "# that had been added to your debt",
  ],
  ["paidOutside", "# was paid to you another way", "# paid another way"],
  ["reversed", "# was taken back from your Stripe account", "# taken back"],
  ["becameDebt", "# could not be taken back", "# added to debt"],
  ["paidAgain", "# of that has since been paid again"],
  ["unpaid", "# is still due to you", "# still due", "Your pay of #"],
  ["overpaid", "# is being taken back", "# being taken back"],
  ["cut", "Your share is reduced by #"],
  [
    "earned",
    "You earn #",
    "our share is #",
    "our share stays at #",
    "is now worth #",
    ", to #",
    "fell from #",
    "rose from #",
    " to #",
    ", of #, may be reduced",
    "and stays at #",
  ],
  [
    "refunded",
    "# is refunded to the way you paid",
    "# has gone back",
    "That makes # in all",
    "The customer was refunded #",
  ],
  [
    "refundOwed",
    "A refund of # is pending",
    "A refund of # to the customer is pending",
    "The customer is still owed #",
    "You are still owed another #",
    "Your refund of #",
    "A refund of # failed. You",
  ],
  ["refundFailed", "A refund of # failed", "A refund of # to the customer failed"],
  ["refundedOutside", "# was repaid to you another way", "it repaid you #"],
  ["chargedBack", "bank took # back"],
  ["credit", "You were credited #", "# will be paid with your commissions"],
  ["debit", "You were debited #", "You owe #"],
  ["debtEnded", "You no longer owe #"],
];

export function figureOf({ before, after }: Mention): Figure | undefined {
  const matches = (wording: string): boolean => {
    const [start = "", end = ""] = wording.split("#");
    return before.endsWith(start) && after.startsWith(end);
  };
  return WORDINGS.find(([, ...wordings]) => wordings.some(matches))?.[0];
}
