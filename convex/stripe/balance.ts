import { v, type Infer } from "convex/values";
import * as z from "zod";
import { madeFor } from "./charges";
import { pages, read, since, valueOf } from "./core";
import {
  balanceTransaction,
  balanceTransactionValidator,
  idOnly,
  maybe,
  reference,
} from "./shapes";
import { reversal, reversalValidator, transfer, transferValidator } from "./transfers";

/** The payments balance, which is the only one that transfers and payouts draw on. */
export type Balance = {
  /** When Stripe answered. */
  at: number;
  available: number;
  pending: number;
  /** The parts of `available`. A transfer draws on one of them. */
  sourceTypes?: Record<string, number>;
};

const amounts = z.array(
  z.object({
    amount: z.int(),
    currency: z.string(),
    source_types: maybe(z.record(z.string(), z.int())),
  }),
);
const balance = z.object({ object: z.literal("balance"), available: amounts, pending: amounts });

/** One call answers for every currency. */
export async function readBalance(): Promise<(currency: string) => Balance> {
  const reply = valueOf(await read(balance, (stripe) => stripe.balance.retrieve()));
  const at = Date.now();
  return (currency) => {
    const [available, pending] = [reply.available, reply.pending].map((rows) =>
      rows.find((row) => row.currency === currency),
    );
    const totals = { available: available?.amount ?? 0, pending: pending?.amount ?? 0 };
    return { at, ...totals, sourceTypes: available?.source_types };
  };
}

/** A balance transaction, with enough of its source to tell whose it is. */
export const listedTransactionValidator = v.object({
  id: v.string(),
  type: v.string(),
  cash: balanceTransactionValidator,
  paymentIntentId: v.optional(v.string()),
  /** It is a charge of a payment that Holdback made. */
  isOwnCharge: v.optional(v.boolean()),
  moved: v.optional(v.union(transferValidator, reversalValidator)),
});

export type ListedTransaction = Infer<typeof listedTransactionValidator>;

const source = z.looseObject({
  object: z.string(),
  payment_intent: maybe(reference),
  metadata: maybe(z.record(z.string(), z.string())),
});

const listedTransaction = z
  .looseObject({ id: z.string(), type: z.string(), source: maybe(z.union([z.string(), source])) })
  .transform((raw): ListedTransaction => {
    const expanded = typeof raw.source === "object" ? raw.source : undefined;
    const isMoved = expanded?.object === "transfer" || expanded?.object === "transfer_reversal";
    return {
      id: raw.id,
      type: raw.type,
      cash: balanceTransaction.parse(raw),
      paymentIntentId: expanded?.payment_intent,
      isOwnCharge: expanded?.object === "charge" && !!madeFor(expanded.metadata ?? {}),
      moved: isMoved ? z.union([transfer, reversal]).parse(expanded) : undefined,
    };
  });

export function transactionsSince(
  currency: string,
  sinceMs: number,
): AsyncIterable<ListedTransaction[]> {
  const filter = { currency, created: since(sinceMs), expand: ["data.source"] };
  return pages(listedTransaction, (stripe, page) =>
    stripe.balanceTransactions.list({ ...filter, ...page }),
  );
}

export async function newestTransactionId(currency: string): Promise<string | undefined> {
  const list = z.object({ data: z.array(idOnly) });
  const reply = await read(list, (stripe) =>
    stripe.balanceTransactions.list({ currency, limit: 1 }),
  );
  return valueOf(reply).data[0]?.id;
}
