import { v, type Infer } from "convex/values";
import * as z from "zod";
import { SECOND_MS } from "../lib/time";

export const seconds = z.number().transform((value) => value * SECOND_MS);

/** Stripe's nulls become absent fields. */
export function maybe<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return schema.nullish().transform((value) => value ?? undefined);
}

export const idOnly = z.object({ id: z.string() });

/** A link to one of Stripe's hosted pages. */
export const link = z.object({ id: maybe(z.string()), url: z.string() });

/** A reference, whether or not it was expanded. */
export const reference = z.union([z.string(), idOnly.transform(({ id }) => id)]);

/** The metadata that ties a Stripe object to the attempt that asked for it. */
export const metadataValidator = v.object({
  holdback_movement: v.string(),
  holdback_attempt: v.string(),
});

export const originValidator = v.object({ movementId: v.string(), attempt: v.number() });
export type Origin = Infer<typeof originValidator>;

export const origin = maybe(z.record(z.string(), z.string())).transform(
  (metadata): Origin | undefined =>
    metadata?.holdback_movement
      ? { movementId: metadata.holdback_movement, attempt: Number(metadata.holdback_attempt) || 0 }
      : undefined,
);

/** A balance transaction: one change to the platform's balance. */
export const balanceTransactionValidator = v.object({
  /** Absent while Stripe has yet to name it. */
  id: v.optional(v.string()),
  sourceId: v.string(),
  currency: v.string(),
  /** Signed, before the fee. */
  amount: v.number(),
  fee: v.number(),
  createdAt: v.number(),
  availableAt: v.optional(v.number()),
  /** Which of Stripe's balances it is in, if that is not the payments balance. */
  otherBalance: v.optional(v.string()),
});

export type BalanceTransaction = Infer<typeof balanceTransactionValidator>;

export const balanceTransaction = z
  .object({
    id: z.string(),
    source: maybe(reference),
    currency: z.string(),
    amount: z.int(),
    fee: z.int(),
    created: seconds,
    available_on: seconds,
    balance_type: maybe(z.string()),
  })
  .transform(({ source, created, available_on, balance_type, ...rest }): BalanceTransaction => ({
    ...rest,
    sourceId: source ?? rest.id,
    createdAt: created,
    availableAt: available_on,
    otherBalance: balance_type === "payments" ? undefined : balance_type,
  }));
