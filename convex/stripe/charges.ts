import { v, type Infer } from "convex/values";
import * as z from "zod";
import type { ActionCtx } from "../_generated/server";
import { subjectValidator, type Subject } from "../lib/subject";
import { chargebackValidator, listChargebacks, type Chargeback } from "./chargebacks";
import { read, retryWhileBusy, valueOrNull, write, type Reply } from "./core";
import { listRefunds, refund, REFUND_EXPANSIONS, refundValidator, type Refund } from "./refunds";
import {
  balanceTransaction,
  balanceTransactionValidator,
  idOnly,
  maybe,
  reference,
  seconds,
} from "./shapes";
import { transferValidator } from "./transfers";

/** All that Stripe says about one PaymentIntent. */
export const paymentValidator = v.object({
  /** Absent for a Checkout Session that nobody has tried to pay. */
  paymentIntentId: v.optional(v.string()),
  checkoutSessionId: v.optional(v.string()),
  status: v.string(),
  /** What was received, or until then what is asked. */
  amount: v.number(),
  currency: v.string(),
  livemode: v.boolean(),
  /** Some of it goes straight to a connected account. */
  forwarded: v.boolean(),
  transferGroup: v.optional(v.string()),
  /** The transfers in that group. Read only when a payment is adopted. */
  transfers: v.optional(v.array(transferValidator)),
  /** What Holdback made it for, if Holdback made it. */
  madeFor: v.optional(subjectValidator),
  /** When the read began. */
  readAt: v.number(),
  /** Only a succeeded intent has one: before that, the latest charge may be a failed try. */
  charge: v.optional(
    v.object({
      id: v.string(),
      createdAt: v.number(),
      cash: balanceTransactionValidator,
      /** What Stripe took out of that cash again, because it was never captured. */
      uncaptured: v.array(balanceTransactionValidator),
      /** Oldest first. */
      refunds: v.array(refundValidator),
      chargebacks: v.array(chargebackValidator),
    }),
  ),
});

export type Payment = Infer<typeof paymentValidator>;

const intent = z.object({
  object: z.literal("payment_intent"),
  id: z.string(),
  client_secret: maybe(z.string()),
  status: z.string(),
  amount: z.int(),
  amount_received: z.int(),
  currency: z.string(),
  livemode: z.boolean(),
  metadata: z.record(z.string(), z.string()),
  transfer_group: maybe(z.string()),
  transfer_data: maybe(z.object({})),
  latest_charge: maybe(
    z.object({
      id: z.string(),
      amount: z.int(),
      created: seconds,
      disputed: z.boolean(),
      transfer: maybe(reference),
      transfer_group: maybe(z.string()),
      balance_transaction: maybe(balanceTransaction),
      refunds: z.object({ data: z.array(refund), has_more: z.boolean() }),
    }),
  ),
});

const expand = [
  "latest_charge.balance_transaction",
  ...REFUND_EXPANSIONS.map((field) => `latest_charge.refunds.data.${field}`),
];

/** The secret is kept apart, so that it is never passed to a mutation or stored. */
export type PaymentWithSecret = { payment: Payment; clientSecret: string | null };

type Intent = z.output<typeof intent>;
type RawCharge = NonNullable<Intent["latest_charge"]>;

/**
 * Under API versions before 2025-03-31, a partial capture makes a refund of the rest. That money
 * was never received, so this is no refund. Either the charge's cash has it too, or it moved none.
 */
function refundOfUncaptured(
  charge: RawCharge,
  received: number,
  oldestFirst: Refund[],
): Refund | undefined {
  const wasCredited = charge.balance_transaction?.amount === charge.amount;
  return oldestFirst.find(
    ({ amount, origin, status, cash }) =>
      amount === charge.amount - received &&
      !origin &&
      (wasCredited || (status === "succeeded" && cash.length === 0)),
  );
}

/** Stripe dates a failure only if money had moved. This kind follows all refunds before the chargeback. */
function withFailureTime(refund: Refund, chargebacks: Chargeback[]): Refund {
  const { failedByChargeback, createdAt, failedAt = 0 } = refund;
  const later = chargebacks.filter(
    ({ openedAt, cash }) => cash.length > 0 && openedAt >= createdAt,
  );
  if (!failedByChargeback || later.length === 0) return refund;
  const openedAt = Math.min(...later.map((chargeback) => chargeback.openedAt));
  return { ...refund, failedAt: Math.max(failedAt, openedAt + 1) };
}

async function toCharge(
  charge: RawCharge,
  { amount_received: amount, currency }: Intent,
  readAt: number,
  hasChargeback: boolean,
): Promise<NonNullable<Payment["charge"]>> {
  const { id, created: createdAt, refunds: newest } = charge;
  const refunds = (newest.has_more ? await listRefunds(id) : newest.data).reverse();
  const uncaptured = refundOfUncaptured(charge, amount, refunds);
  const chargebacks = charge.disputed || hasChargeback ? await listChargebacks(id) : [];
  // Under asynchronous capture the balance transaction, and so the fee, comes later.
  const expected = { sourceId: id, currency, amount, fee: 0, createdAt: readAt };
  return {
    id,
    createdAt,
    cash: charge.balance_transaction ?? expected,
    uncaptured: uncaptured?.cash ?? [],
    refunds: refunds
      .filter((refund) => refund !== uncaptured)
      .map((refund) => withFailureTime(refund, chargebacks)),
    chargebacks,
  };
}

const MADE_FOR = ["order", "checkout", "tip"] as const;

export function madeFor(metadata: Record<string, string>): Subject | undefined {
  const kind = MADE_FOR.find((each) => metadata[`holdback_${each}`] !== undefined);
  return kind && { kind, id: metadata[`holdback_${kind}`]! };
}

export type NewPayment = {
  subject: Subject;
  amount: number;
  currency: string;
  transferGroup: string;
  customer?: string;
};

async function toPayment(
  raw: Intent,
  readAt: number,
  hasChargeback = false,
): Promise<PaymentWithSecret> {
  const { status, currency, livemode } = raw;
  const charge = status === "succeeded" ? raw.latest_charge : undefined;
  const payment: Payment = {
    paymentIntentId: raw.id,
    status,
    amount: charge ? raw.amount_received : raw.amount,
    currency,
    livemode,
    forwarded: Boolean(raw.transfer_data ?? charge?.transfer),
    transferGroup: charge?.transfer_group ?? raw.transfer_group,
    madeFor: madeFor(raw.metadata),
    readAt,
    charge: charge && (await toCharge(charge, raw, readAt, hasChargeback)),
  };
  return { payment, clientSecret: raw.client_secret ?? null };
}

/**
 * One call, unless the charge is disputed or has many refunds. Null if Stripe has no such id.
 * Stripe does not say whether `disputed` covers inquiries or outlives a win, hence `hasChargeback`.
 */
export async function readPayment(
  paymentIntentId: string,
  hasChargeback = false,
): Promise<PaymentWithSecret | null> {
  const readAt = Date.now();
  const reply = await read(intent, (stripe) =>
    stripe.paymentIntents.retrieve(paymentIntentId, { expand }),
  );
  const found = valueOrNull(reply);
  return found && toPayment(found, readAt, hasChargeback);
}

/** Charges the platform's own account. There is no way to name a destination or a fee. */
export async function createPayment(
  ctx: ActionCtx,
  { subject, amount, currency, transferGroup, customer }: NewPayment,
  idempotencyKey: string,
): Promise<Reply<PaymentWithSecret>> {
  const readAt = Date.now();
  const metadata = { [`holdback_${subject.kind}`]: subject.id };
  const body = { amount, currency, customer, transfer_group: transferGroup, metadata };
  const reply = await retryWhileBusy(() =>
    write(ctx, { operation: "paymentIntents.create", idempotencyKey }, intent, (stripe) =>
      stripe.paymentIntents.create(body, { idempotencyKey }),
    ),
  );
  return reply.ok ? { ok: true, value: await toPayment(reply.value, readAt) } : reply;
}

export function cancelPayment(ctx: ActionCtx, id: string): Promise<Reply<{ id: string }>> {
  return write(ctx, { operation: "paymentIntents.cancel" }, idOnly, (stripe) =>
    stripe.paymentIntents.cancel(id),
  );
}
