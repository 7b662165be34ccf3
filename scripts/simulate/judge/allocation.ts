import { total } from "./violation.ts";

// Whose refund or lost chargeback it is. Lists of amounts are in the order of the portions.

/** A refund or a lost chargeback. */
export type Return = {
  id: string;
  amount: number;
  /** False once a refund has failed, or a chargeback was won after all. */
  stands: boolean;
  isChargeback: boolean;
  parts?: number[];
  /** Its parts rest on other returns, which can end before Holdback has heard of it. */
  unheard?: boolean;
};

export const sum = (amounts: number[]): number => total(amounts, (amount) => amount);

/** Rounds down, and gives the units left over to the largest remainders. */
export function proRata(amount: number, weights: number[]): number[] {
  const whole = sum(weights) || 1;
  const parts = weights.map((weight) => Math.floor((amount * weight) / whole));
  const remainder = (index: number) => (amount * weights[index]!) % whole;
  const byRemainder = [...weights.keys()].sort((a, b) => remainder(b) - remainder(a));
  for (const index of byRemainder.slice(0, amount - sum(parts))) parts[index]!++;
  return parts;
}

/** Each portion, less the refunds and losses that are allocated to it. */
export function roomIn(portions: number[], returns: Return[]): number[] {
  const taken = (index: number) =>
    total(returns, ({ stands, parts }) => (stands ? (parts?.[index] ?? 0) : 0));
  return portions.map((amount, index) => Math.max(0, amount - taken(index)));
}

/** A bank took part of the payment, and some of that had been refunded. Whose part is not known. */
export function isForRefundedMoney(portions: number[], returns: Return[], each: Return): boolean {
  const leftBy = (others: Return[]): number =>
    sum(roomIn(portions, others)) -
    total(others, (other) => (other !== each && other.stands && !other.parts ? other.amount : 0));
  const left = leftBy(returns);
  const isPart = each.isChargeback && each.amount < sum(portions);
  const fitsAlone = each.amount <= leftBy(returns.filter(({ isChargeback }) => isChargeback));
  return isPart && fitsAlone && each.amount > left && left > 0;
}

/** If those that wait take all that is left between them, every order loses all that it has. */
export function allocateIfAllIsTaken(portions: number[], returns: Return[], waiting: Return[]) {
  const left = sum(roomIn(portions, returns));
  if (total(waiting, ({ amount, stands }) => (stands ? amount : 0)) < left) return;
  if (waiting.some((each) => isForRefundedMoney(portions, returns, each))) return;
  for (const each of waiting.toSorted((a, b) => Number(b.stands) - Number(a.stands))) {
    // A refund that failed was for what the orders had left when it was made.
    const room = roomIn(portions, each.stands ? returns : returns.slice(0, returns.indexOf(each)));
    const within = proRata(Math.min(each.amount, sum(room)), room);
    // A bank can take back money that was already refunded.
    const gone = portions.map((amount, index) => amount - room[index]!);
    const beyond = proRata(each.amount - sum(within), sum(gone) > 0 ? gone : portions);
    each.unheard = !each.stands || each.amount !== left;
    each.parts = within.map((part, index) => part + beyond[index]!);
  }
}
