import * as z from "zod";
import { moneyView, payeeMoneyShape } from "../../lib/moneySummary";
import { amount, flag, integer, text, time } from "../../lib/replyFields";

// What many events have in common. It is enough to write their emails from.

/** For the fields that api/document/sharedFields.ts describes. */
export const shared = z.string();

const jobFacts = {
  order: text("Your id for the order."),
  customer: shared,
  provider: shared,
  title: text("The order's title."),
  currency: shared,
  ...moneyView.shape,
};

export const orderFacts = {
  ...jobFacts,
  status: text("The order's status."),
  by: text(
    "Who acted: `customer`, `provider`, `both`, `admin`, `clock` or `stripe`. Null if the event is nobody's step.",
  ).nullable(),
  note: text("The start of what they wrote, or null if they wrote nothing.").nullable(),
  total: amount("What the customer pays for the order."),
  imported: flag("Whether the order began in another system."),
  checkout: text("Your id for the cart that pays for it, or null if none does.").nullable(),
  paymentStatus: text("Stripe's status of its payment, or null if it has none.").nullable(),
  payBy: time("When it expires unpaid, or null if it will not.").nullable(),
  deliverBy: time("When the work is due, or null if no date was set.").nullable(),
  releaseAt: time("When it is released without approval, or null if no clock runs.").nullable(),
  revisionsLeft: integer("How many more revisions the customer can ask for."),
};

export const tipFacts = { ...jobFacts, tipId: text("Your id for the tip.") };

export const payoutFacts = {
  payee: shared,
  brand: shared,
  brandName: shared,
  currency: shared,
  ...payeeMoneyShape,
};

/** Of one payment to a payee. The fields of `money` are totals so far. */
export const paymentFacts = {
  amount: amount("What was paid this time, in any way."),
  sent: amount("The part of `amount` that Stripe sent."),
  sentAhead: amount(
    "The part of `sent` that had gone before, in a transfer that a restore forgot.",
  ),
  debtTaken: amount("The part of `amount` that was kept for the payee's debts."),
};

type Of<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape>>;
export type JobFacts = Of<typeof jobFacts>;
export type OrderFacts = Of<typeof orderFacts>;
export type PaymentFacts = Of<typeof paymentFacts>;
export type TipFacts = Of<typeof tipFacts>;
export type PayoutFacts = Of<typeof payoutFacts>;
