import type * as z from "zod";
import type { EventSubject } from "../../lib/subject";
import * as data from "./data";

// Every event that the marketplace can be sent. `recordEvent` takes no other, and the OpenAPI
// document and the table in docs/events.md are made from this one.

export type EventSpec = {
  about: readonly EventSubject["kind"][];
  when: string;
  data: z.ZodObject;
};

/** Events about the same kinds of subject, with the same data. */
function family<const About extends EventSpec["about"], Data extends z.ZodObject>(
  about: About,
  data: Data,
) {
  return (when: string) => ({ about, when, data });
}

const order = family(["order"], data.order);
const orderAmount = family(["order"], data.orderAmount);
const orderReturn = family(["order"], data.orderReturn);
const dispute = family(["order"], data.dispute);
const offer = family(["order"], data.offer);
const tipAmount = family(["tip"], data.tipAmount);
const tipReturn = family(["tip"], data.tipReturn);
const saleReturn = family(["sale"], data.saleReturn);
const commission = family(["sale", "order", "adjustment"], data.commission);
const movement = family(["order", "sale", "payout", "tip"], data.movement);
const delay = family(["order", "sale", "payout", "tip"], data.delay);
const bankPayout = family(["party"], data.bankPayout);

const REFUND =
  "A refund appeared at Stripe or changed status, whoever made it. `status` is Stripe's.";
const CHARGEBACK = "A chargeback or an inquiry appeared or changed status. `status` is Stripe's.";
const PAID =
  "`amount` was paid: `sent` by Stripe, `debtTaken` kept for debt, and any rest another way.";
const REDUCED = "A refund or a lost chargeback cut the provider's share by `amount`.";
const TAKEN_BACK = "`amount` was reversed from the payee's account, or became their debt.";
const REFUNDED_OUTSIDE = "An admin recorded that `amount` was repaid to the customer another way.";

export const NAMED_EVENTS = {
  "order.placed": order("It was created."),
  "order.awaiting_provider": order("It was placed, and its provider cannot be paid yet."),
  "order.payable": order("It is unpaid, and its provider can be paid now."),
  "order.payment_failed": order("Its bank debit failed."),
  "order.funded": order("Its payment succeeded."),
  "order.delivered": order("The provider delivered."),
  "order.overdue": order("Its delivery date has passed."),
  "order.deadline_moved": order("Both sides agreed on a later date."),
  "order.release_reminder": order("Two days are left to review the work."),
  "order.revision_requested": order("The customer asked for a revision."),
  "order.approved": order("The customer approved. The money has yet to move."),
  "order.auto_released": order("The approval period ended. The money has yet to move."),
  "order.ruled": order("An admin ruled. The money has yet to move."),
  "order.agreed": order(
    "Both sides agreed to cancel, or on a lower price. The money has yet to move.",
  ),
  "order.cancelled": order(
    "It was cancelled, or went unpaid for 7 days. If it was paid for, `order.refunded` follows.",
  ),
  "order.disputed": order("It went into a dispute."),
  "order.dispute_withdrawn": order("It went back to where it was before the dispute."),
  "order.released": order(
    "It ended in the provider's favour, and their pay was sent or kept for debt.",
  ),
  "order.refunded": order(
    "It ended with nothing kept of the payment. Its refund can still be pending.",
  ),
  "order.split": order("It ended in a split. Its refund can still be pending."),
  "order.reopened": order("A lost chargeback that had ended it was won after all."),
  "order.tipped": family(["order"], data.orderTipped)("A tip's payment succeeded."),
  "order.refund": orderReturn(`${REFUND} \`amount\` is this order's part of it.`),
  "order.chargeback": orderReturn(
    `${CHARGEBACK} It comes again if the loss is later allocated to this order.`,
  ),
  "order.paid": family(["order"], data.orderPaid)(PAID),
  "order.share_reduced": orderAmount(REDUCED),
  "order.taken_back": orderAmount(TAKEN_BACK),
  "order.refunded_outside": orderAmount(REFUNDED_OUTSIDE),

  "offer.made": offer("One side made an offer."),
  "offer.accepted": offer(
    "The other side accepted. `order.agreed` or `order.deadline_moved` follows.",
  ),
  "offer.declined": offer("The other side declined."),
  "offer.withdrawn": offer("Its maker withdrew it."),
  "offer.lapsed": offer("Its time ran out, or the order's status changed."),

  "dispute.statement_added": dispute("One side added a statement."),
  "dispute.claimed": dispute("An admin took it up."),
  "dispute.unclaimed": dispute("The admin gave it up."),
  "dispute.escalated": dispute("It is still open, and staff were alerted again."),
  "dispute.ruled": dispute("An admin ruled."),
  "dispute.withdrawn": dispute("Whoever raised it withdrew it."),
  "dispute.overtaken": dispute(
    "The provider cancelled, both sides agreed, or nothing is left of the payment.",
  ),

  "sale.reported": family(["sale"], data.saleReported)("It was reported."),
  "sale.voided": family(["sale"], data.saleVoided)("It was voided."),
  "sale.refund": saleReturn(REFUND),
  "sale.chargeback": saleReturn(CHARGEBACK),

  "tip.payment_failed": family(["tip"], data.tip)("Its bank debit failed."),
  "tip.refund": tipReturn(REFUND),
  "tip.chargeback": tipReturn(CHARGEBACK),
  "tip.paid": family(["tip"], data.tipPaid)(PAID),
  "tip.share_reduced": tipAmount(REDUCED),
  "tip.taken_back": tipAmount(TAKEN_BACK),
  "tip.refunded_outside": tipAmount(REFUNDED_OUTSIDE),

  "commission.held": commission("Its hold began or resumed."),
  "commission.matured": commission("Its hold ended, and it joined a payout."),
  "commission.adjusted": commission("What remains of it changed."),
  "commission.cancelled": commission("Nothing remains of it."),
  "commission.blocked": commission(
    "An admin holds it for review, or its payment has an open chargeback or inquiry, a fraud warning or an unallocated refund, or cannot be read.",
  ),

  "adjustment.made": family(
    ["adjustment"],
    data.adjustment,
  )("An admin credited a payee, or with a negative `amount`, debited them."),

  "payout.opened": family(["payout"], data.payoutOpened)("It began to collect commissions."),
  "payout.closed": family(["payout"], data.payoutClosed)("It is due, and takes no more."),
  "payout.paid": family(["payout"], data.payoutPaid)(PAID),
  "payout.taken_back": family(["payout"], data.payoutAmount)(TAKEN_BACK),

  "transfer.delayed": delay("A transfer to `party` is held up, for a new reason."),
  "refund.delayed": delay("A refund to `party` is held up, for a new reason."),

  "account.incomplete": family(
    ["party"],
    data.accountIncomplete,
  )("The payee must finish setting up their Stripe account. At most once a week."),
  "account.unusable": family(
    ["party"],
    data.accountUnusable,
  )("Stripe will not pay the account, and onboarding cannot fix that."),
  "account.changed": family(
    ["party"],
    data.accountChanged,
  )("The payee was given a Stripe account, or another one."),
  "debt.ended": family(
    ["party"],
    data.debtEnded,
  )("An admin wrote a debt off, or recorded that it was repaid."),

  "bank_payout.sent": bankPayout("Stripe is paying a payee's balance out to their bank."),
  "bank_payout.paid": bankPayout("Stripe reports that it has arrived. It can still fail."),
  "bank_payout.failed": bankPayout(
    "The bank refused it. The money is back in the payee's Stripe balance.",
  ),
  "bank_payout.cancelled": bankPayout("It was cancelled before it left."),
} satisfies Record<string, EventSpec>;

/** A movement of Holdback's own has the event `transfer.`, `refund.` or `reversal.` and its status. */
export const MOVEMENT_EVENT_STATUSES = {
  queued: movement("Is waiting to be sent."),
  sending: movement("Is on its way to Stripe."),
  done: movement("Was made, or was netted against the payee's debt."),
  blocked: movement("Waits for what `blockedBy` names, and resumes automatically."),
  retrying: movement("Was refused, and will be tried again."),
  unconfirmed: movement("May or may not have been made. Holdback is finding out."),
  permanently_failed: movement("Was refused every time, and waits for an admin."),
  needs_review: movement(
    "Is owed again after a failed refund or an outside reversal, and waits for an admin.",
  ),
  cancelled: movement("Is no longer owed."),
  paid_outside: movement("Was paid another way."),
  became_debt: movement("Is a reversal that could not be made, so the payee owes it."),
} satisfies Record<string, EventSpec>;

const MOVEMENT_KINDS = ["transfer", "refund", "reversal"] as const;

/** Every type of event, with those of movements spelled out. */
export function allEvents(): [type: string, spec: EventSpec][] {
  const ofMovements = MOVEMENT_KINDS.flatMap((kind) =>
    Object.entries(MOVEMENT_EVENT_STATUSES).map(([status, spec]): [string, EventSpec] => [
      `${kind}.${status}`,
      { ...spec, when: `A ${kind} of Holdback's own reached this status. ${spec.when}` },
    ]),
  );
  return [...Object.entries(NAMED_EVENTS), ...ofMovements];
}

type MovementEventType =
  `${(typeof MOVEMENT_KINDS)[number]}.${keyof typeof MOVEMENT_EVENT_STATUSES}`;
type Catalogue = typeof NAMED_EVENTS & Record<MovementEventType, ReturnType<typeof movement>>;

export type EventType = keyof Catalogue;

export type NewEvent<Type extends EventType> = {
  type: Type;
  subject: { kind: Catalogue[Type]["about"][number]; id: string };
  actor?: string;
  data: DataOf<Type>;
};

export type DataOf<Type extends EventType> = z.infer<Catalogue[Type]["data"]>;

/** The events whose data has these facts. */
export type EventsWith<Facts> = {
  [Type in EventType]: DataOf<Type> extends Facts ? Type : never;
}[EventType];

/** What such an event has besides them. It may have a `status` of its own. */
export type OwnData<Type extends EventType, Facts> = Omit<DataOf<Type>, keyof Facts> & {
  status?: string;
};
