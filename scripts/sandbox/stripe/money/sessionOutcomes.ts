// How a Checkout Session follows its PaymentIntent.
import { emit } from "../core/events.ts";
import type { PaymentIntent, Session } from "../core/objects.ts";
import type { World } from "../core/world.ts";

export const sessionOf = (world: World, intent: string): Session | undefined =>
  world.objects.sessions.find(world.sessionIds.get(intent));

export function markSessionPaid(world: World, intent: PaymentIntent): void {
  const session = sessionOf(world, intent.id);
  if (session) session.payment_status = "paid";
}

/** After a failed debit, the session stays complete and unpaid for good. */
export function emitSessionDebitOutcome(world: World, intent: PaymentIntent): void {
  const session = sessionOf(world, intent.id);
  if (!session) return;
  const outcome = intent.status === "succeeded" ? "succeeded" : "failed";
  emit(world, `checkout.session.async_payment_${outcome}`, session);
}
