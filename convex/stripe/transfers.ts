import { v, type Infer } from "convex/values";
import * as z from "zod";
import type { ActionCtx } from "../_generated/server";
import { all, pages, since, write, type Reply } from "./core";
import {
  balanceTransactionValidator,
  maybe,
  metadataValidator,
  origin,
  originValidator,
  reference,
  seconds,
} from "./shapes";

export const transferBodyValidator = v.object({
  amount: v.number(),
  currency: v.string(),
  destination: v.string(),
  source_transaction: v.optional(v.string()),
  /** Only without a source. A sourced transfer inherits its charge's, and Stripe refuses another. */
  transfer_group: v.optional(v.string()),
  source_type: v.optional(v.string()),
  /** It names its order, in case a restore forgets the movement. */
  metadata: metadataValidator.extend({ holdback_order: v.optional(v.string()) }),
});

export const reversalBodyValidator = v.object({ amount: v.number(), metadata: metadataValidator });

const common = {
  id: v.string(),
  amount: v.number(),
  origin: v.optional(originValidator),
  cash: balanceTransactionValidator,
};

export const reversalValidator = v.object({
  object: v.literal("transfer_reversal"),
  ...common,
  transferId: v.string(),
});

export const transferValidator = v.object({
  object: v.literal("transfer"),
  ...common,
  destination: v.string(),
  sourceCharge: v.optional(v.string()),
  orderId: v.optional(v.string()),
  reversed: v.optional(v.number()),
  reversals: v.array(reversalValidator),
});

export type Transfer = Infer<typeof transferValidator>;
export type Reversal = Infer<typeof reversalValidator>;

const fields = z.object({
  id: z.string(),
  amount: z.int(),
  currency: z.string(),
  created: seconds,
  metadata: maybe(z.record(z.string(), z.string())),
  balance_transaction: maybe(reference),
});

function commonOf(raw: z.output<typeof fields>, sign: 1 | -1): Pick<Transfer, keyof typeof common> {
  const { id, amount, currency, created: createdAt } = raw;
  // Any fee, as on a cross-border transfer, is booked when reconciliation sees it.
  const cash = { id: raw.balance_transaction, sourceId: id, currency, createdAt, fee: 0 };
  return {
    id,
    amount,
    origin: origin.parse(raw.metadata),
    cash: { ...cash, amount: sign * amount },
  };
}

export const reversal = fields
  .extend({ object: z.literal("transfer_reversal"), transfer: reference })
  .transform((raw): Reversal => ({
    object: raw.object,
    ...commonOf(raw, 1),
    transferId: raw.transfer,
  }));

export const transfer = fields
  .extend({
    object: z.literal("transfer"),
    destination: reference,
    source_transaction: maybe(reference),
    amount_reversed: maybe(z.int()),
    reversals: maybe(z.object({ data: z.array(reversal) })),
  })
  .transform((raw): Transfer => ({
    object: raw.object,
    ...commonOf(raw, -1),
    destination: raw.destination,
    sourceCharge: raw.source_transaction,
    orderId: raw.metadata?.holdback_order,
    reversed: raw.amount_reversed,
    reversals: raw.reversals?.data ?? [],
  }));

export function createTransfer(
  ctx: ActionCtx,
  body: Infer<typeof transferBodyValidator>,
  idempotencyKey: string,
): Promise<Reply<Transfer>> {
  return write(ctx, { operation: "transfers.create", idempotencyKey }, transfer, (stripe) =>
    stripe.transfers.create(body, { idempotencyKey }),
  );
}

export function createReversal(
  ctx: ActionCtx,
  transferId: string,
  body: Infer<typeof reversalBodyValidator>,
  idempotencyKey: string,
): Promise<Reply<Reversal>> {
  return write(ctx, { operation: "transfers.createReversal", idempotencyKey }, reversal, (stripe) =>
    stripe.transfers.createReversal(transferId, body, { idempotencyKey }),
  );
}

export function listTransfersTo(
  destination: string,
  sinceMs: number,
  transfer_group: string | undefined,
): Promise<Transfer[]> {
  const filter = { destination, transfer_group, created: since(sinceMs) };
  return all(pages(transfer, (stripe, page) => stripe.transfers.list({ ...filter, ...page })));
}

export function listTransfersInGroup(transfer_group: string): Promise<Transfer[]> {
  return all(pages(transfer, (stripe, page) => stripe.transfers.list({ transfer_group, ...page })));
}

export function listReversals(transferId: string): Promise<Reversal[]> {
  return all(pages(reversal, (stripe, page) => stripe.transfers.listReversals(transferId, page)));
}
