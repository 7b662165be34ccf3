import type { Records } from "../../sandbox/stripe/index.ts";
import { SECOND } from "../time.ts";
import { sum } from "./allocation.ts";
import type { DebtClaim } from "./claims.ts";
import type { Terms } from "./fees.ts";
import { Payment, type Owner } from "./payment.ts";
import type { Portion, Share } from "./portion.ts";
import { Series } from "./series.ts";
import { demand } from "./violation.ts";

export type Outcome = "release" | "refund" | "split";

export type Offer = {
  id: string;
  kind: "cancel" | "price" | "deadline";
  by: "customer" | "provider";
  price?: number;
  madeAt: number;
  /** The order's status then. */
  madeIn: string;
  lapsed?: true;
  answer?: string;
};

export type Order = Terms & {
  id: string;
  provider: string;
  currency: string;
  contract?: string;
  commissions: PlannedCommission[];
  placedAt: number;
  /** The one that funded it. */
  portion?: Portion;
  cancelled?: true;
  /** Set while it has ended because nothing is left of its portion. */
  emptied?: true;
  /** It ended with nothing left, whether or not it had been settled. */
  refunded?: boolean;
  /** Set while the clock may release it. */
  releaseAt?: number;
  dispute?: { raisedAt: number; claim?: { admin: string; until: number } };
  disputesRaised: number;
  offers: Offer[];
  /** When the judge first saw it funded. */
  fundedAt?: number;
  settlement?: { outcome: Outcome; at: number; share: Share; tax: Share };
};

export type PlannedCommission = { payee: string; brand: string; amount: number; holdMs: number };

/** One on an order counts as reported when the order is released or split. */
export type Commission = PlannedCommission & {
  portion: Portion;
  share: Share;
  reportedAt: number;
  inReview: Series;
};

export type Tip = { order: Order; portion: Portion; share: Share; cancelled?: true };

/** `inUse` is an index into `accounts`. */
export type Payee = { accounts: string[]; inUse: Series; paused: Series };

/** What an admin recorded about money that Stripe never saw. */
export type Adjustment = {
  kind: "paidOutside" | "repaidOutside" | "writtenOff" | "debit";
  payee: string;
  currency: string;
  amount: number;
  /** The debt that it ended. */
  debt?: DebtClaim;
};

/** What ought to be so, from what the history did and what Stripe recorded. */
export class Model {
  readonly orders = new Map<string, Order>();
  commissions: Commission[] = [];
  readonly tips = new Map<string, Tip>();
  readonly payees = new Map<string, Payee>();
  readonly minimums = new Map<string, Series>();
  readonly paused = new Series();
  readonly adjustments: Adjustment[] = [];
  /** By currency, the tax that admins recorded as remitted. */
  readonly remittances = new Map<string, number>();
  readonly paidOutside = new Set<string>();
  /** By movement and attempt number, when that attempt was given up. */
  readonly givenUp = new Map<string, number>();
  /** Stripe's ids of the transfers, refunds and reversals that a restore forgot. */
  readonly forgotten = new Set<string>();
  readonly clearedWarnings = new Set<string>();
  /** Stretches in which the history froze Holdback between a reading and its use. */
  readonly blindSpots: { from: number; to: number }[] = [];
  readonly payments = new Map<string, Payment>();
  /** Of payments that succeeded, and that Holdback refused to adopt. */
  readonly unclaimed = new Set<Portion>();
  /** The orders that the history last sent to checkout. */
  atCheckout: Order[] = [];
  /** Until then release 0.1.0 ran, which is held only to the promises that it kept. */
  upgradedAt = 0;
  private eventsHeard = 0;

  constructor(readonly stripe: Records) {}

  /** Call before recording anything, so that facts stay in their true order. */
  catchUp(): void {
    this.replay(this.eventsHeard, Infinity, (id) => this.payments.get(id));
    this.eventsHeard = this.stripe.events.length;
  }

  private replay(from: number, to: number, paymentOf: (id: string) => Payment | undefined): void {
    for (const { type, data, created } of this.stripe.events.slice(from, to)) {
      const { id, payment_intent = "" } = data.object as { id: string; payment_intent?: string };
      if (type === "refund.created" && this.isUncaptured(id)) continue;
      paymentOf(payment_intent)?.hear(type, data.object, created * SECOND);
    }
  }

  addPayment(id: string, owners: Owner[]): Payment {
    const { amount_received, currency, ...intent } = this.stripe.get("paymentIntents", id);
    const amount = amount_received || intent.amount;
    const addsUp = sum(owners.map((owner) => owner.amount)) === amount;
    demand(addsUp, "portions do not sum to the payment", { id, amount, owners });
    const payment = new Payment(id, currency, owners);
    this.payments.set(id, payment);
    this.replay(0, this.eventsHeard, (each) => (each === id ? payment : undefined));
    return payment;
  }

  addCommission(planned: PlannedCommission, portion: Portion, share: Share, reportedAt: number) {
    this.commissions.push({ ...planned, portion, share, reportedAt, inReview: new Series() });
  }

  /** A credit is a commission on a payment that Stripe never sees, and that nothing can reduce. */
  addCredit(credit: Omit<PlannedCommission, "holdMs"> & Owner & { currency: string }, at: number) {
    const { id, currency, amount, payee, brand } = credit;
    const payment = Object.assign(new Payment(id, currency, [{ id, amount }]), { paidAt: at });
    const portion = payment.portions[0]!;
    const share = portion.addShare(amount, amount, at);
    this.addCommission({ payee, brand, amount, holdMs: 0 }, portion, share, at);
  }

  /** Whether it is the refund that some API versions make of the rest of a partial capture. */
  isUncaptured(refundId: string): boolean {
    const charge = this.stripe.get("charges", this.stripe.get("refunds", refundId).charge);
    const first = this.stripe.refunds.find((each) => each.charge === charge.id)!;
    return (
      first.id === refundId &&
      first.amount === charge.amount - charge.amount_captured &&
      first.created === charge.created
    );
  }

  forgetSettlement(orderId: string): void {
    this.orders.get(orderId)!.settlement = undefined;
    this.commissions = this.commissions.filter(({ portion }) => portion.owner !== orderId);
  }

  /** Those that name no order, and so count toward any of their payee's pay. */
  forgottenTransfers(payee: string, currency: string): Records["transfers"] {
    const { accounts } = this.payees.get(payee)!;
    return this.stripe.transfers.filter(
      (each) =>
        this.forgotten.has(each.id) &&
        !each.metadata.holdback_order &&
        accounts.includes(each.destination) &&
        each.currency === currency,
    );
  }

  /** Whether a refund has ever succeeded. It can still fail afterwards. */
  hasSucceeded(refundId: string): boolean {
    return this.stripe.events.some(({ data }) => {
      const { id, status } = data.object as { id?: string; status?: string };
      return id === refundId && status === "succeeded";
    });
  }

  get portions(): Portion[] {
    return [...this.payments.values()].flatMap(({ portions }) => portions);
  }

  /** Of the order, sale or tip with this id, oldest first. */
  portionsOf(id: string): Portion[] {
    return this.portions.filter(({ owner }) => owner === id);
  }

  /** The earliest that facts used at `time` can have been read. */
  readSince(time: number): number {
    const spots = this.blindSpots.filter(({ from, to }) => from <= time && time <= to);
    return Math.min(time, ...spots.map(({ from }) => from));
  }
}

export function maturityOf({ portion, reportedAt, holdMs }: Commission): number {
  return Math.max(portion.payment.paidAt ?? Infinity, reportedAt) + holdMs;
}
