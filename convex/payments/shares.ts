import { proRata, sum } from "../lib/money";
import type { Charge, Portion } from "./amounts";
import type { Returns, StoredReturn } from "./records";
import { summarise, type Summary } from "./summary";

// How a payment's refunds and lost chargebacks fall on its portions. All of this is pure.

export type Allocation = NonNullable<StoredReturn["allocation"]>;

/** A refund's amount, or what a chargeback has taken for good. */
export function amountOf(row: StoredReturn): number {
  return "lost" in row ? row.lost : row.amount;
}

export function hasFailed(row: StoredReturn): boolean {
  return "failedAt" in row && row.failedAt !== undefined;
}

export function unallocatedOf({ shared }: Charge, row: StoredReturn): number {
  return shared
    ? Math.max(0, amountOf(row) - sum(row.allocation ?? [], ({ amount }) => amount))
    : 0;
}

/** A sole portion bears everything. A loss that a late win has cut is cut for each in proportion. */
export function shareOf({ _id, charge }: Portion, row: StoredReturn): number {
  if (!charge.shared) return amountOf(row);
  const { allocation = [] } = row;
  const amounts = allocation.map(({ amount }) => amount);
  const shares = sum(amounts, Number) > amountOf(row) ? proRata(amountOf(row), amounts) : amounts;
  return sum([...allocation.keys()], (at) => (allocation[at]!.portionId === _id ? shares[at]! : 0));
}

/** A portion's refunds, at its share of each, and every chargeback, with its share of the loss. */
export function returnsFor(portion: Portion, { refunds, chargebacks }: Returns): Returns {
  return {
    refunds: refunds
      .map((row) => ({ ...row, amount: shareOf(portion, row) }))
      .filter(({ amount }) => amount > 0),
    chargebacks: chargebacks.map((row) => ({ ...row, lost: shareOf(portion, row) })),
  };
}

export function summaryFor(portion: Portion, returns: Returns): Summary {
  const { refunds, chargebacks } = returnsFor(portion, returns);
  return summarise(refunds, chargebacks, portion.paidOutside);
}

/** How much more can go back from a portion. */
export function roomIn(portion: Portion, { refunds, chargebacks }: Returns): number {
  const gone = sum([...refunds, ...chargebacks], (row) =>
    hasFailed(row) ? 0 : shareOf(portion, row),
  );
  return Math.max(0, portion.amount - gone);
}

export function leftOf(portions: Portion[], returns: Returns): number {
  return sum(portions, (portion) => roomIn(portion, returns));
}

/** Those that have taken money which no order bears yet. */
export function standingUnallocated(charge: Charge, returns: Returns): StoredReturn[] {
  return [...returns.refunds, ...returns.chargebacks].filter(
    (row) => !hasFailed(row) && unallocatedOf(charge, row) > 0,
  );
}

/** What is left for one of them, whether or not the others are allocated yet. */
function leftFor(row: StoredReturn, portions: Portion[], returns: Returns): number {
  const { charge } = portions[0]!;
  const others = standingUnallocated(charge, returns).filter((other) => other !== row);
  return leftOf(portions, returns) - sum(others, (other) => unallocatedOf(charge, other));
}

/** A chargeback for part of a payment that fits only if refunds are ignored. It may be for a refunded order. */
export function overlapsRefunds(row: StoredReturn, portions: Portion[], returns: Returns): boolean {
  const { charge } = portions[0]!;
  if (!("lost" in row) || row.lost >= charge.amount) return false;
  const [loss, left] = [unallocatedOf(charge, row), leftFor(row, portions, returns)];
  return left > 0 && loss > left && loss <= leftFor(row, portions, { ...returns, refunds: [] });
}

/** What a refund or a loss competes with for room. */
export function rivalsOf(row: StoredReturn, portions: Portion[], returns: Returns): Returns {
  if (overlapsRefunds(row, portions, returns)) return { ...returns, refunds: [] };
  if ("lost" in row || !hasFailed(row)) return returns;
  // Only what came before a failed refund, so that it can go to the order that had its resend.
  return {
    refunds: returns.refunds.slice(0, returns.refunds.indexOf(row)),
    chargebacks: returns.chargebacks.filter(({ openedAt = 0 }) => openedAt <= row.createdAt),
  };
}

/**
 * In proportion to what is left of each. A chargeback can take more than that, because it ignores
 * refunds: the rest then falls on the portions that were refunded.
 */
export function spread(amount: number, portions: Portion[], returns: Returns): Allocation {
  const rooms = portions.map((portion) => roomIn(portion, returns));
  const excess = amount - sum(rooms, Number);
  let shares = rooms;
  if (excess < 0) shares = proRata(amount, rooms);
  if (excess > 0) {
    const gone = portions.map((portion, at) => portion.amount - rooms[at]!);
    const extra = proRata(excess, gone.some(Boolean) ? gone : rooms);
    shares = rooms.map((room, at) => room + extra[at]!);
  }
  return portions.map(({ _id: portionId }, at) => ({ portionId, amount: shares[at]! }));
}
