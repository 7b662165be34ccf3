// Checkout in the mode `subscription`. Its payment belongs to its invoice, and not to the session.
import { emit } from "../core/events.ts";
import type { Invoice, PaymentIntent, Plan, Session } from "../core/objects.ts";
import type { World } from "../core/world.ts";
import { confirmIntent } from "./charges.ts";
import { attachMethod, createCustomer } from "./customers.ts";
import { createIntent } from "./intents.ts";
import { amountDue, finalizeInvoice } from "./invoices.ts";
import { addSession, requireOpen, type SessionFields } from "./sessions.ts";
import { firstTotalOf, recurrenceOf, startSubscription } from "./subscriptions.ts";

export function createSubscriptionSession(
  world: World,
  plan: Plan,
  params: SessionFields & { currency: string },
): Session {
  recurrenceOf(plan);
  const session = addSession(world, {
    ...params,
    mode: "subscription",
    amount: firstTotalOf(plan),
  });
  world.plans.set(session.id, plan);
  return session;
}

/** Stripe makes the subscription and its invoice last, so a decline throws and leaves neither. */
export function subscribe(world: World, session: Session, given: string): Invoice {
  const { amount_total: total, currency } = requireOpen(world, session, "subscription");
  const plan = world.plans.get(session.id);
  if (!plan) throw new Error(`The open session ${session.id} has no plan.`);
  session.customer ??= createCustomer(world, { email: session.customer_email }).id;
  const customer = world.objects.customers.get(session.customer);

  const amount = amountDue(total, customer, currency);
  let intent: PaymentIntent | undefined;
  if (amount > 0) {
    intent = createIntent(world, {
      amount,
      currency,
      customer: customer.id,
      description: "Subscription creation",
      allowed_payment_method_types: session.payment_method_types,
      setup_future_usage: "off_session",
    });
    world.sessionIds.set(intent.id, session.id);
    confirmIntent(world, intent, { payment_method: given });
  }
  const method = intent?.payment_method ?? attachMethod(world, given, customer.id).id;
  const { id, invoice } = startSubscription(world, plan, {
    customer: customer.id,
    currency,
    method,
  });
  finalizeInvoice(world, invoice, intent);

  world.plans.delete(session.id);
  session.status = "complete";
  session.payment_status = invoice.status === "paid" ? "paid" : "unpaid";
  session.subscription = id;
  session.invoice = invoice.id;
  session.url = null;
  emit(world, "checkout.session.completed", session);
  return invoice;
}
