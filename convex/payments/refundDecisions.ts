import type { MutationCtx } from "../_generated/server";
import { fingerprintsOf, restoreRequest, type NaturalKey } from "../idempotency/requests";
import { post } from "../ledger/post";
import { update } from "../lib/db";
import type { AdminRefund } from "../stripe/adminRefunds";
import { leftToRefund, summaryOf, type Portion } from "./amounts";
import { postReturns } from "./postings";
import { returnsOf } from "./records";
import { summaryFor } from "./shares";

// What was decided about refunding a customer. The amount still to send follows from these.

/** Decides that all of the portion above `keepAtMost` goes back. */
export async function refundAbove(
  ctx: MutationCtx,
  portion: Portion,
  keepAtMost: number,
): Promise<void> {
  await update(ctx, "portions", portion, { keepAtMost });
  await postReturns(ctx, portion);
}

export function markUnneeded(ctx: MutationCtx, portion: Portion): Promise<void> {
  return update(ctx, "portions", portion, { unneeded: true });
}

export async function addAdminRefund(
  ctx: MutationCtx,
  portion: Portion,
  {
    requestId,
    amount,
    platformBears,
  }: { requestId: string; amount: number; platformBears: boolean },
): Promise<void> {
  const { mostRefunded, lostInsteadOfRefund } = summaryOf(portion);
  const refund = {
    requestId,
    amount,
    upTo: mostRefunded + lostInsteadOfRefund + amount,
    borneByPlatform: platformBears ? amount : 0,
    tookAll: amount === leftToRefund(portion),
  };
  await update(ctx, "portions", portion, { adminRefunds: [...portion.adminRefunds, refund] });
  await postReturns(ctx, portion);
}

type RefundRequest = { requestId: string; amount?: number; platformBears: boolean };

/** Naming all that is `left` asks for the same refund as naming no amount. */
export function adminRefundRequest(
  orderId: string,
  { requestId, amount, platformBears }: RefundRequest,
  left: number | undefined,
): NaturalKey {
  const takesAll = amount === undefined || amount === left;
  const equivalent = takesAll
    ? [amount === undefined ? left : undefined, platformBears]
    : undefined;
  return { key: ["refund", orderId, requestId], terms: [amount, platformBears], equivalent };
}

/** For one whose request is not on record, as after a restore. */
export async function rememberAdminRefund(
  ctx: MutationCtx,
  { subject }: Portion,
  { requestId, amount, borneByPlatform, tookAll }: AdminRefund,
): Promise<void> {
  const asked = { requestId, amount, platformBears: borneByPlatform > 0 };
  const request = adminRefundRequest(subject.id, asked, tookAll ? amount : undefined);
  await restoreRequest(ctx, request.key, await fingerprintsOf(request));
}

export async function repayOutside(
  ctx: MutationCtx,
  portion: Portion,
  amount: number,
  note: string,
): Promise<void> {
  const paidOutside = [...portion.paidOutside, { amount, at: Date.now() }];
  const summary = summaryFor({ ...portion, paidOutside }, await returnsOf(ctx, portion.charge));
  await update(ctx, "portions", portion, { paidOutside, summary });
  const accounts = { from: "owed_customers", to: "paid_outside" } as const;
  await post(ctx, portion.currency, [
    { kind: "outside_payment", ...accounts, amount, subject: portion.subject, note },
  ]);
  await postReturns(ctx, portion);
}
