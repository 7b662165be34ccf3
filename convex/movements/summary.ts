import { sum } from "../lib/money";
import type { Money, PayeeMoney } from "../lib/moneySummary";
import type { PaymentFacts } from "../notify/events/facts";
import { NOTHING_MOVED } from "../obligations/moved";
import { gapOf, type Obligation } from "../obligations/obligations";
import type { Portion } from "../payments/amounts";
import { customerMoney } from "../payments/customerMoney";
import type { TransferMovement } from "./records";

// The one summary of an order's, a tip's or a payout's money. lib/moneySummary.ts has its fields.

type Sources = {
  /** The payee's share as things stand. */
  earned: number;
  portion?: Portion | null;
  obligation?: Obligation | null;
  /** What is still to send, or if negative to take back. The obligation's own gap, unless given. */
  gaps?: number[];
  /** What another system paid the payee. */
  advance?: number;
};

export function summariseMoney(sources: Sources): Money {
  return { ...customerMoney(sources.portion), ...payeeMoney(sources) };
}

function payeeMoney({ earned, obligation, advance = 0, ...sources }: Sources): PayeeMoney {
  const moved = obligation?.moved ?? NOTHING_MOVED;
  const gaps = sources.gaps ?? (obligation?.payable ? [gapOf(obligation)] : []);
  return {
    earned,
    ...moved,
    paidOutside: moved.paidOutside + advance,
    due: sum(gaps, (gap) => Math.max(0, gap)),
    takingBack: sum(gaps, (gap) => Math.max(0, -gap)),
  };
}

/** How a transfer that has ended paid its payee. */
export function paymentBy(transfer: TransferMovement): PaymentFacts {
  const { amount, stripeId, debtTaken = 0, sentAhead = 0 } = transfer;
  return { amount, debtTaken, sent: stripeId ? amount - debtTaken : 0, sentAhead };
}
