import * as z from "zod";
import type { ActionCtx } from "../_generated/server";
import { read, retryWhileBusy, write, type Reply } from "./core";
import { idOnly, maybe } from "./shapes";

// Answering a chargeback at Stripe.

const chargebackState = z
  .object({
    object: z.literal("dispute"),
    id: z.string(),
    status: z.string(),
    metadata: maybe(z.record(z.string(), z.string())),
  })
  .transform(({ id, status, metadata }) => ({
    id,
    status,
    responseId: metadata?.holdback_response,
  }));

/** `responseId` names the response of ours that Stripe last took. */
export type ChargebackState = z.output<typeof chargebackState>;

export function readChargebackState(id: string): Promise<Reply<ChargebackState>> {
  return read(chargebackState, (stripe) => stripe.disputes.retrieve(id));
}

export function submitEvidence(
  ctx: ActionCtx,
  id: string,
  { evidence, responseId }: { evidence: Record<string, string>; responseId: string },
  idempotencyKey: string,
): Promise<Reply<ChargebackState>> {
  const body = { evidence, metadata: { holdback_response: responseId }, submit: true };
  return write(ctx, { operation: "disputes.update", idempotencyKey }, chargebackState, (stripe) =>
    stripe.disputes.update(id, body, { idempotencyKey }),
  );
}

export function acceptLoss(
  ctx: ActionCtx,
  id: string,
  idempotencyKey: string,
): Promise<Reply<ChargebackState>> {
  return write(ctx, { operation: "disputes.close", idempotencyKey }, chargebackState, (stripe) =>
    stripe.disputes.close(id, {}, { idempotencyKey }),
  );
}

/** It needs no key: a file that is attached to nothing does no harm. */
export function uploadEvidenceFile(
  ctx: ActionCtx,
  name: string,
  data: Uint8Array,
): Promise<Reply<{ id: string }>> {
  const file = { data, name, type: "application/octet-stream" };
  return retryWhileBusy(() =>
    write(ctx, { operation: "files.create" }, idOnly, (stripe) =>
      stripe.files.create({ purpose: "dispute_evidence", file }),
    ),
  );
}
