import type { Records } from "../../sandbox/stripe/index.ts";
import { SECOND } from "../time.ts";
import { Payment, type Share } from "./payment.ts";
import { Series } from "./series.ts";

export type Outcome = "release" | "refund" | "split";

export type Order = {
  id: string;
  provider: string;
  currency: string;
  price: number;
  placedAt: number;
  payment?: Payment;
  paymentIntentId?: string;
  cancelled?: true;
  /** Set while the clock may release it. */
  releaseAt?: number;
  dispute?: { raisedAt: number; claim?: { admin: string; until: number } };
  disputesRaised: number;
  settlement?: { outcome: Outcome; at: number; share: Share };
};

export type Commission = {
  sale: string;
  payee: string;
  brand: string;
  amount: number;
  payment: Payment;
  share: Share;
  reportedAt: number;
  holdMs: number;
};

/** `inUse` is an index into `accounts`. */
export type Payee = { accounts: string[]; inUse: Series; paused: Series };

/** What an admin recorded about money that Stripe never saw. */
export type Adjustment = {
  kind: "paidOutside" | "repaidOutside" | "writtenOff";
  payee: string;
  currency: string;
  amount: number;
};

/** What ought to be so, from what the history did and what Stripe recorded. */
export class Model {
  readonly orders = new Map<string, Order>();
  readonly commissions: Commission[] = [];
  readonly payees = new Map<string, Payee>();
  readonly minimums = new Map<string, Series>();
  readonly paused = new Series();
  readonly adjustments: Adjustment[] = [];
  readonly paidOutside = new Set<string>();
  /** By movement and attempt number, when that attempt was given up. */
  readonly givenUp = new Map<string, number>();
  /** Stretches in which the history froze Holdback between a reading and its use. */
  readonly blindSpots: { from: number; to: number }[] = [];
  readonly payments = new Map<string, Payment>();
  private eventsHeard = 0;

  constructor(readonly stripe: Records) {}

  /** Call before recording anything, so that facts stay in their true order. */
  catchUp(): void {
    for (const { type, data, created } of this.stripe.events.slice(this.eventsHeard)) {
      const { payment_intent: id = "" } = data.object as { payment_intent?: string };
      if (id) this.payment(id).hear(type, data.object, created * SECOND);
    }
    this.eventsHeard = this.stripe.events.length;
  }

  payment(paymentIntentId: string): Payment {
    const { amount, currency } = this.stripe.get("paymentIntents", paymentIntentId);
    const payment = this.payments.get(paymentIntentId) ?? new Payment(amount, currency);
    this.payments.set(paymentIntentId, payment);
    return payment;
  }

  /** The payment of the order or sale with this id. */
  paymentBehind(id: string): Payment | undefined {
    return (this.orders.get(id) ?? this.commissions.find(({ sale }) => sale === id))?.payment;
  }

  /** The earliest that facts used at `time` can have been read. */
  readSince(time: number): number {
    const spots = this.blindSpots.filter(({ from, to }) => from <= time && time <= to);
    return Math.min(time, ...spots.map(({ from }) => from));
  }
}

export function maturityOf({ payment, reportedAt, holdMs }: Commission): number {
  return Math.max(payment.paidAt ?? Infinity, reportedAt) + holdMs;
}
