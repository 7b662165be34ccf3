// What a subscription bills. The Subscription object itself is not simulated.
import { invalid, noSuch, StripeRefusal } from "../core/errors.ts";
import type { Invoice, Plan, PlanItem, Recurring, Subscription } from "../core/objects.ts";
import { DAY_SECONDS, nowSeconds } from "../core/time.ts";
import type { World } from "../core/world.ts";
import { payInvoice } from "./invoiceCollection.ts";
import { addItem, addLine, createInvoice } from "./invoices.ts";

/** A trial makes the recurring items free, and the one-time items are due at once. */
export function firstTotalOf({ items, trialDays }: Plan): number {
  const due = items.filter(({ recurring }) => !(recurring && trialDays));
  return due.reduce((total, { amount }) => total + amount, 0);
}

export function recurrenceOf({ items }: Plan): Recurring {
  const [first, ...others] = items.flatMap(({ recurring }) => recurring ?? []);
  const param = "line_items";
  if (!first)
    throw invalid("You must provide at least one recurring price in `subscription` mode.", {
      param,
    });
  if (others.some((other) => other.interval !== first.interval || other.count !== first.count))
    throw invalid("Checkout does not support multiple prices with different billing intervals.", {
      param,
    });
  return first;
}

/** Counted from the anchor, so that a plan that began on the 31st returns to it after February. */
function endOfPeriods(anchor: number, { interval, count }: Recurring, periods: number): number {
  const steps = count * periods;
  if (interval === "day" || interval === "week")
    return anchor + steps * (interval === "week" ? 7 : 1) * DAY_SECONDS;
  const date = new Date(anchor * 1000);
  const month = date.getUTCMonth() + steps * (interval === "year" ? 12 : 1);
  const lastDay = new Date(Date.UTC(date.getUTCFullYear(), month + 1, 0)).getUTCDate();
  return date.setUTCMonth(month, Math.min(date.getUTCDate(), lastDay)) / 1000;
}

/** Gives the subscription's id, and its first invoice as a draft. */
export function startSubscription(
  world: World,
  { items, trialDays = 0, metadata = {} }: Plan,
  payer: Pick<Subscription, "customer" | "currency" | "method">,
): { id: string; invoice: Invoice } {
  const subscription: Subscription = {
    ...payer,
    id: world.newId("sub"),
    items: items
      .filter(({ recurring }) => recurring)
      .map((item) => ({ ...item, id: world.newId("si") })),
    metadata,
    anchor: nowSeconds() + trialDays * DAY_SECONDS,
    periodsBilled: 0,
  };
  world.subscriptions.set(subscription.id, subscription);
  const oneTime = items.filter(({ recurring }) => !recurring);
  const invoice = bill(world, subscription, "subscription_create", {
    isTrial: trialDays > 0,
    oneTime,
  });
  return { id: subscription.id, invoice };
}

/** Bills the next period now. A decline leaves the invoice open. */
export function renewSubscription(world: World, id: string, method?: string): Invoice {
  const subscription = world.subscriptions.get(id);
  if (!subscription) throw noSuch("subscription", id);
  const invoice = bill(world, subscription, "subscription_cycle", { isTrial: false, oneTime: [] });
  try {
    payInvoice(world, invoice, method ?? subscription.method);
  } catch (error) {
    if (!(error instanceof StripeRefusal && error.details.type === "card_error")) throw error;
  }
  return invoice;
}

function bill(
  world: World,
  subscription: Subscription,
  billing_reason: Invoice["billing_reason"],
  { isTrial, oneTime }: { isTrial: boolean; oneTime: PlanItem[] },
): Invoice {
  const { id, customer, currency, metadata, anchor, periodsBilled } = subscription;
  const after = (periods: number) => endOfPeriods(anchor, recurrenceOf(subscription), periods);
  const period = isTrial
    ? { start: nowSeconds(), end: anchor }
    : { start: after(periodsBilled), end: after(periodsBilled + 1) };
  if (!isTrial) subscription.periodsBilled++;

  const parent = {
    type: "subscription_details",
    quote_details: null,
    subscription_details: { subscription: id, metadata },
  };
  return createInvoice(world, { customer, currency, billing_reason, parent }, (invoice) => {
    for (const { amount, description } of oneTime) addItem(world, invoice, { amount, description });
    for (const { id: subscription_item, amount, description, quantity } of subscription.items) {
      const details = { invoice_item: null, proration: false, proration_details: null };
      addLine(world, invoice, {
        amount: isTrial ? 0 : amount,
        description,
        metadata,
        period,
        quantity,
        parent: {
          type: "subscription_item_details",
          invoice_item_details: null,
          subscription_item_details: { ...details, subscription: id, subscription_item },
        },
      });
    }
  });
}
