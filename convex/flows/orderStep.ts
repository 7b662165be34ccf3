import type { MutationCtx } from "../_generated/server";
import { assert } from "../lib/errors";
import { keepForOrder } from "../obligations/paidAhead";
import { updateDispute } from "../orders/disputes/effects";
import { isHeld } from "../orders/machine";
import { addNote } from "../orders/notes";
import { countIfAlreadyPaid, type ProviderSide } from "../orders/obligation";
import { portionOfPaidOrder, type Order } from "../orders/records";
import { endHold, finalStatus, settle, termsOfStep } from "../orders/settlement";
import { requireStep, type Step } from "../orders/step";
import { transitionOrder } from "../orders/transition";
import type { Portion } from "../payments/amounts";
import { movePortion } from "../payments/postings";
import { announceEnded } from "./announce";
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
  if (row.payment === "stop_holding")
    await settleUp(ctx, await endHold(ctx, order, portion), portion);
  if (row.payment === "hold_again") await movePortion(ctx, portion, "held_orders");
  if (!settled) return;
  if (settled.settlement.outcome !== "release")
    await refundCustomer(ctx, portion, { decided: true });
  await settleUp(ctx, settled.provider, portion);
  await completeIfPaid(ctx, order, portion);
}

/** Pays the provider what they lack, or takes back what they have too much. */
async function settleUp(
  ctx: MutationCtx,
  provider: ProviderSide | undefined,
  portion: Portion,
): Promise<void> {
  if (!provider) return;
  const { obligation, sentAhead, forReview } = provider;
  await closeGap(ctx, obligation, { portion, forReview });
  for (const movement of sentAhead) await announceEnded(ctx, movement, portion);
}

/** For a transfer that has just been explained. An order that is held counts it when it is decided. */
export async function countForgottenTransfers(ctx: MutationCtx, order: Order): Promise<void> {
  if (isHeld(order)) return keepForOrder(ctx, order);
  if (!order.settlement && order.status !== "refunded") return;
  const portion = await portionOfPaidOrder(ctx, order);
  await settleUp(ctx, await countIfAlreadyPaid(ctx, order, portion), portion);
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
