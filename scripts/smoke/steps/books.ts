import { unwrap } from "holdback/client";
import { MAX_AMOUNT, sum } from "../../../convex/lib/money.ts";
import type { Reconciliation } from "../api.ts";
import { availableIn, charge } from "../payments.ts";
import { money, needed, type Run } from "../run.ts";
import { NotYet, type Session } from "../session.ts";

/** More than a run's refunds, transfers and fees take from the available balance. */
const PRICES_SPENT = 10;
/** Covers Stripe's fee on the top-up itself. */
const WITH_FEE = 1.1;

export function reconcile({ holdback }: Session, { currency }: Run): Promise<Reconciliation> {
  return unwrap(holdback.POST("/v1/books/reconcile", { body: { currency } }));
}

/** A refund needs available funds, and reconciling under the threshold would open an incident. */
export async function openBooks(session: Session, run: Run): Promise<string> {
  const available = await availableIn(session, run.currency);
  const wanted = run.settings.balanceThreshold + PRICES_SPENT * run.price;
  let funds = "The balance needs no top-up.";
  if (available < wanted) {
    const prices = Math.ceil(((wanted - available) * WITH_FEE) / run.price);
    const amount = Math.min(prices, Math.floor(MAX_AMOUNT / run.price)) * run.price;
    await charge(session, run, { amount });
    funds = `A test payment of ${money(run, amount)} topped up the balance.`;
  }
  // The first reconciliation takes any difference for an opening balance, so it must come first.
  run.openingBooks = await reconcile(session, run);
  const older = run.openingBooks.unmatched.length;
  return older ? `${funds} Mismatches that were open already: ${older}.` : funds;
}

/** Undefined if the books differ only by mismatches that were open before the stories. */
export function newDifference(run: Run, books: Reconciliation): string | undefined {
  const { difference, unmatched } = books;
  const older = needed(run.openingBooks).unmatched;
  const isOld = ({ id, amount }: Reconciliation["unmatched"][number]) =>
    older.some((old) => old.id === id && old.amount === amount);
  const added = unmatched.filter((mismatch) => !isOld(mismatch));
  if (added.length === 0 && difference === sum(unmatched, ({ amount }) => amount)) return undefined;
  const items = added.map(({ message, stripeId }) => ` ${message} (${stripeId})`).join("");
  return `Stripe and the books differ by ${money(run, difference)}.${items}`;
}

export function booksReconcile(session: Session, run: Run): Promise<string> {
  return session.until(async () => {
    const books = await reconcile(session, run);
    const problem = newDifference(run, books);
    if (problem) return new NotYet(problem);
    return books.unmatched.length === 0
      ? "The books equal Stripe's balance, and every transaction is matched."
      : `Every transaction of this run is matched. Older mismatches, of ${money(run, books.difference)}, are still open.`;
  });
}
