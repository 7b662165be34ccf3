import type { MutationCtx } from "../_generated/server";
import { assert } from "../lib/errors";
import { updateDispute } from "../orders/disputes/effects";
import { addNote } from "../orders/notes";
import type { Order } from "../orders/records";
import { endHold, finalStatus, settle, termsOfStep } from "../orders/settlement";
import { requireStep, type Step } from "../orders/step";
import { transitionOrder } from "../orders/transition";
import type { Portion } from "../payments/amounts";
import { movePortion } from "../payments/postings";
import { changeOrderCommissions } from "./changeCommissions";
import { closeGap, refundCustomer } from "./moveMoney";
import { returnPayment } from "./returnPayment";

// Carries out one row of the order's state table (orders/machine.ts). Every step comes here,
// whether a person, the clock or Stripe takes it.

export async function takeStep(
  ctx: MutationCtx,
  order: Order,
  portion: Portion | null,
  step: Step,
): Promise<void> {
  const row = requireStep(order, step);
  const { person, text = "", links, files } = step;

  // Decide.
  const dispute = row.dispute && (await updateDispute(ctx, order, portion, row.dispute, step));
  const terms = row.settles && termsOfStep(order, row.settles, step);
  assert(portion || !terms, "an order that is settled has a portion");
  const settled = portion && terms && (await settle(ctx, order, portion, terms, step.event));
  const changes = {
    ...step.changes,
    ...dispute,
    ...(settled && { settlement: settled.settlement }),
  };
  await transitionOrder(ctx, order, portion, { row, step, changes });

  if (row.note && person) await addNote(ctx, order, person, { kind: row.note, text, links, files });

  // Move the money.
  if (row.settles ?? row.payment) await changeOrderCommissions(ctx, order, portion);
  if (!portion) return;
  if (row.payment === "return") await returnPayment(ctx, portion);
  if (row.payment === "stop_holding") {
    const owedBack = await endHold(ctx, order, portion);
    if (owedBack) await closeGap(ctx, owedBack);
  }
  if (row.payment === "hold_again") await movePortion(ctx, portion, "held_orders");
  if (!settled) return;
  if (settled.settlement.outcome !== "release")
    await refundCustomer(ctx, portion, { decided: true });
  if (settled.obligation) await closeGap(ctx, settled.obligation, { portion });
  await completeIfPaid(ctx, order, portion);
}

export async function completeIfPaid(
  ctx: MutationCtx,
  order: Order,
  portion: Portion,
): Promise<void> {
  const to = await finalStatus(ctx, order, portion);
  if (to) await takeStep(ctx, order, portion, { event: "complete", who: "stripe", to });
}
