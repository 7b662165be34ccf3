import { v } from "convex/values";
import * as z from "zod";
import { internal } from "../_generated/api";
import { internalMutation, type ActionCtx, type MutationCtx } from "../_generated/server";
import { holdIfUnclaimed } from "../flows/outsidePayment";
import { syncIfStale } from "../flows/syncPayment";
import { readBalances } from "../ledger/balances";
import {
  closeMismatch,
  findMismatch,
  openMismatch,
  openMismatches,
  resizeMismatch,
} from "../ledger/mismatches";
import { post } from "../ledger/post";
import { findTransaction } from "../ledger/transactions";
import { refusalIn } from "../lib/errors";
import { LIMITS } from "../lib/limits";
import { sum } from "../lib/money";
import * as reply from "../lib/replyFields";
import { HOUR_MS } from "../lib/time";
import { exactPositions, readPosition } from "../movements/funding/position";
import { lastCheckpoint, saveCheckpoint } from "../scheduling/checkpoints";
import { readSettings, requireCurrency } from "../settings/settings";
import { newestTransactionId, readBalance, transactionsSince } from "../stripe/balance";
import { reviewAlerts } from "./alerts";
import { readingOf, storeAvailable } from "./available";
import { forecastOf, storeReading } from "./forecast";
import { mismatchView, viewMismatch } from "./mismatches";
import { endRun, nextStep, runValidator, type Run } from "./runs";
import { availableReadingValidator } from "./tables";

const OVERLAP_MS = HOUR_MS;
const MATCHED_AT_ONCE = 20;
/** The two balances can be compared only across a moment in which no money moved. */
const TRIES_FOR_QUIET = 3;
const MISMATCHES_SUMMED = 400;

export const reconciliationView = reply.object(
  "Reconciliation",
  "The result of matching Stripe against the journal.",
  {
    difference: reply.amount("Stripe's balance less the ledger's."),
    unmatched: z.array(mismatchView).describe("The first hundred open mismatches."),
  },
);

type Result = z.infer<typeof reconciliationView>;

async function matchTransactions(
  ctx: ActionCtx,
  run: Run,
  currency: string,
  openedAt: number,
): Promise<void> {
  const name = `statement ${currency}`;
  const read = await ctx.runMutation(internal.scheduling.checkpoints.beginRead, { name });
  const sinceMs = Math.max(openedAt, read.from - OVERLAP_MS);
  for await (const page of transactionsSince(currency, sinceMs)) {
    for (let from = 0; from < page.length;) {
      const transactions = page.slice(from, from + MATCHED_AT_ONCE);
      const { matched, stale, forgotten } = await ctx.runMutation(
        internal.reconciliation.matching.matchPage,
        {
          run: nextStep(run),
          transactions,
        },
      );
      from += matched;
      // Until it is read, a failed refund's money would look like the platform's own.
      for (const chargeId of stale) await syncIfStale(ctx, chargeId);
      for (const paymentIntentId of forgotten) await holdIfUnclaimed(ctx, { paymentIntentId });
    }
  }
  await ctx.runMutation(internal.reconciliation.runs.check, { run: nextStep(run) });
  // If a later read has taken this one's place, every transaction is matched all the same.
  await ctx.runMutation(internal.scheduling.checkpoints.finishRead, read);
}

/** Resolves to the cash in the ledger that is too new to expect in Stripe's list. */
async function checkJournal(
  ctx: ActionCtx,
  run: Run,
  currency: string,
  readFrom: number,
): Promise<number> {
  let total = 0;
  for (let after: number | null = 0; after !== null;) {
    const page: { next: number | null; unlisted: number } = await ctx.runMutation(
      internal.reconciliation.matching.findMissing,
      { run: nextStep(run), currency, after, readFrom },
    );
    total += page.unlisted;
    after = page.next;
  }
  return total;
}

/** Null if money moved meanwhile, and this is not the last try. */
async function runOnce(ctx: ActionCtx, currency: string, isLast: boolean): Promise<Result | null> {
  const { run, openedAt } = await ctx.runMutation(internal.reconciliation.runs.begin, { currency });
  const newest = await newestTransactionId(currency);
  const readFrom = Date.now();
  await matchTransactions(ctx, run, currency, openedAt);
  const position = (await exactPositions(ctx, currency))[0]!;
  const balance = (await readBalance())(currency);
  const nothingNew = newest === (await newestTransactionId(currency));
  // With new transactions unread, cash that was posted a moment ago would look missing.
  const listedBy = nothingNew ? readFrom : readFrom - OVERLAP_MS;
  const unlisted = await checkJournal(ctx, run, currency, listedBy);
  return ctx.runMutation(internal.reconciliation.reconcile.conclude, {
    run: nextStep(run),
    reading: readingOf(position, balance),
    pending: balance.pending,
    journal: nothingNew ? { atStripe: position.books.atStripe, unlisted } : null,
    isLast,
  });
}

export async function reconcile(ctx: ActionCtx, currency: string): Promise<Result> {
  for (let tries = 1; ; tries++) {
    const isLast = tries === TRIES_FOR_QUIET;
    const result = await runOnce(ctx, currency, isLast).catch((error: unknown) => {
      if (isLast || refusalIn(error)?.code !== "busy") throw error;
    });
    if (result) return result;
  }
}

export const conclude = internalMutation({
  args: {
    run: runValidator,
    reading: availableReadingValidator,
    pending: v.number(),
    /** As it was just before the reading. Null if Stripe's list has grown since. */
    journal: v.union(v.object({ atStripe: v.number(), unlisted: v.number() }), v.null()),
    isLast: v.boolean(),
  },
  handler: async (ctx, { run, reading, pending, journal, isLast }): Promise<Result | null> => {
    await endRun(ctx, run);
    const { currency, at, available } = reading;
    // The currency may have been dropped since the run began, and nothing would clear its alerts.
    requireCurrency(await readSettings(ctx), currency);
    const { atStripe, received } = await readBalances(ctx, currency);
    const measured =
      journal?.atStripe === atStripe ? available + pending - (atStripe - journal.unlisted) : null;
    if (measured === null && !isLast) return null;

    const mismatches = await openMismatches(ctx, currency).take(MISMATCHES_SUMMED);
    for (const mismatch of mismatches.slice(0, LIMITS.pageRows)) {
      // A reversal can be listed before the transfer of ours that explains it.
      if (mismatch.cash && (await findTransaction(ctx, mismatch.cash)))
        await closeMismatch(ctx, mismatch);
    }
    const listed = sum(mismatches, ({ open, kind, amount }) =>
      open && kind !== "unexplained_balance" ? amount : 0,
    );
    let difference = measured ?? sum(mismatches, ({ open, amount }) => (open ? amount : 0));
    if (measured !== null && mismatches.length < MISMATCHES_SUMMED) {
      difference = listed + (await accountForRest(ctx, currency, measured - listed));
    }

    const position = await readPosition(ctx, currency);
    // An opening balance that was posted just now is part of what the reading found.
    await storeAvailable(ctx, {
      ...reading,
      expected: reading.expected + position.books.atStripe - atStripe,
      received: reading.received + position.books.received - received,
    });
    const forecast = await forecastOf(ctx, position, { at, available, pending });
    await storeReading(ctx, { currency, at, available, pending, difference, forecast });
    await reviewAlerts(ctx, currency, { available, forecast, books: position.books });
    return {
      difference,
      unmatched: (await openMismatches(ctx, currency).take(LIMITS.pageRows)).map(viewMismatch),
    };
  },
});

/** What no transaction explains is the opening balance the first time, and after that a fault. */
async function accountForRest(ctx: MutationCtx, currency: string, amount: number): Promise<number> {
  const key = `opening ${currency}`;
  if ((await lastCheckpoint(ctx, key)) === undefined) {
    await post(ctx, currency, [{ kind: "opening", from: "cash", to: "platform", amount }]);
    await saveCheckpoint(ctx, key);
    return 0;
  }
  const known = await findMismatch(ctx, key);
  if (known?.open && amount === 0) await closeMismatch(ctx, known);
  else if (known?.open) await resizeMismatch(ctx, known, { amount });
  else if (amount !== 0) {
    await openMismatch(ctx, {
      kind: "unexplained_balance",
      key,
      stripeId: "balance",
      currency,
      amount,
    });
  }
  return amount;
}
