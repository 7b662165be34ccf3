import { formatMoney } from "../../lib/money";
import { joinSentences, returnedOf, unpaidDetail } from "../../lib/moneyWords";
import type { OrderFacts } from "../events/facts";
import type { Notice } from "../notices";
import { aboutOrder, hasPassed, moneyFor, when, type Side } from "./aboutOrder";
import type { Writer } from "./recipients";

// Emails about an order's steps. recipients.ts says who gets which.

type Write = Writer<OrderFacts>;

const payBy = ({ payBy }: OrderFacts): string | null => payBy && `Pay by ${when(payBy)}.`;

export const setUpAccount: Write = (facts) => ({
  ...aboutOrder(
    facts,
    "Set up your payout account",
    joinSentences(
      "You have an order, and the customer cannot pay for it until Stripe can send you money.",
      facts.payBy && `If it is not paid by ${when(facts.payBy)}, it is cancelled.`,
    ),
  ),
  // Onboarding needs more than a link to one order gives.
  ...{ button: "Set up your account", orderId: undefined, next: "/earnings" },
});

export const canPay: Write = (facts) =>
  aboutOrder(
    facts,
    "You can pay now",
    joinSentences("This order is ready for your payment.", payBy(facts)),
  );

export const debitFailed: Write = (facts) =>
  aboutOrder(
    facts,
    "Your bank payment failed",
    joinSentences(
      "Your bank payment failed, so you were not charged by it.",
      facts.status === "awaiting_payment" &&
        joinSentences("The work starts once you have paid.", payBy(facts)),
    ),
  );

/** Some of a payment can have gone back before Holdback hears that it succeeded. */
const heldOf = (facts: OrderFacts): number => facts.total - returnedOf(facts);

/** The people of an imported order have been told that it was paid for. */
const isFundingNews = (facts: OrderFacts): boolean => !facts.imported && heldOf(facts) > 0;

export const paidAndHeld: Write = (facts) =>
  !isFundingNews(facts)
    ? null
    : aboutOrder(
        facts,
        "Paid and held",
        `Your ${formatMoney(heldOf(facts), facts.currency)} is held. It goes to the provider only after the work is delivered.`,
      );

export const startWork: Write = (facts) =>
  !isFundingNews(facts)
    ? null
    : aboutOrder(
        facts,
        "Paid and held",
        joinSentences(
          `This order is funded, so you can start. You earn ${formatMoney(facts.earned, facts.currency)}.`,
          hasPassed(facts.deliverBy)
            ? "Its delivery date has already passed, so the customer can cancel until you deliver. You can offer them a later date."
            : `Deliver by ${when(facts.deliverBy)}.`,
        ),
      );

const objections = ({ revisionsLeft }: OrderFacts): string =>
  revisionsLeft > 0 ? "ask for a revision or dispute it" : "dispute it";

export const review: Write = (facts) =>
  aboutOrder(
    facts,
    "Delivered for your approval",
    `The work is delivered. Approve it, or ${objections(facts)}. Otherwise the money is released on ${when(facts.releaseAt)}.`,
    facts.note,
  );

export const reviewSoon: Write = (facts) =>
  aboutOrder(
    facts,
    "Two days left to review",
    `The work is waiting for you. Unless you ${objections(facts)}, the money is released on ${when(facts.releaseAt)}.`,
  );

export const releasedByClock: Write = (facts) =>
  aboutOrder(
    facts,
    "Released",
    "The time to review the work has run out, so your payment was released.",
  );

export const revise: Write = (facts) =>
  aboutOrder(
    facts,
    "Revision requested",
    `The customer asks for a revision. Deliver it by ${when(facts.deliverBy)}.`,
    facts.note,
  );

const remedy = ({ status }: OrderFacts): string =>
  status === "funded" ? "cancel for a full refund" : "raise a dispute";

export const notDelivered: Write = (facts) =>
  aboutOrder(
    facts,
    "The deadline has passed",
    `The work was due by ${when(facts.deliverBy)}, and has not been delivered. You can wait, offer a later date, or ${remedy(facts)}.`,
  );

export const late: Write = (facts) =>
  aboutOrder(
    facts,
    "The deadline has passed",
    `The work was due by ${when(facts.deliverBy)}. Deliver it, or offer a later date. Until then the customer can ${remedy(facts)}.`,
  );

const DISPUTED =
  "A dispute is open on this order. The money stays held until a person rules on it, or you both agree. You can add a statement and files.";

export const disputed = (): Write => (facts) => aboutOrder(facts, "Disputed", DISPUTED, facts.note);

/** One that had been settled is paid again, which has an email of its own. */
export const reopened = (): Write => (facts) =>
  facts.status === "disputed" ? aboutOrder(facts, "Disputed", DISPUTED, facts.note) : null;

export const statementAdded =
  (side: Side): Write =>
  (facts) =>
    facts.by === side
      ? null
      : aboutOrder(
          facts,
          "A statement was added",
          `The ${facts.by} added a statement to the dispute. You can answer with one of your own.`,
          facts.note,
        );

export const disputeWithdrawn =
  (side: Side): Write =>
  (facts) => {
    if (facts.by === side) return null;
    const { status, releaseAt, deliverBy } = facts;
    const next =
      status === "awaiting_approval"
        ? `Unless the customer objects, the money is released ${hasPassed(releaseAt) ? "within the hour" : `on ${when(releaseAt)}`}.`
        : `The work ${hasPassed(deliverBy) ? "was" : "is"} due by ${when(deliverBy)}.`;
    return aboutOrder(
      facts,
      "Dispute withdrawn",
      `The dispute was withdrawn, and the order goes on. ${next}`,
    );
  };

export const ruled =
  (side: Side): Write =>
  (facts) =>
    aboutOrder(
      facts,
      "Dispute ruled",
      `The dispute has been ruled on, and the ruling is final. ${moneyFor(side, facts)}`,
      facts.note,
    );

export const cancelled =
  (side: Side): Write =>
  (facts) => {
    const { by, status, charged, paymentStatus } = facts;
    const cause =
      by === "clock"
        ? "This order was cancelled, because it was not paid in time."
        : `This order was cancelled by ${by === side ? "you" : `the ${by}`}.`;
    const say = (rest: string): Notice => aboutOrder(facts, "Cancelled", `${cause} ${rest}`);
    if (status === "settling") return say(moneyFor(side, facts));
    if (side === "provider") return by === side ? null : say("It was never funded.");
    if (charged > 0) return say("What you paid for it will be refunded.");
    return by === side && paymentStatus !== "processing" ? null : say(unpaidDetail(paymentStatus));
  };
