import type Stripe from "stripe";
import { allocateIfAllIsTaken, isForRefundedMoney, roomIn, type Return } from "./allocation.ts";
import { Portion } from "./portion.ts";
import type { Fact } from "./returns.ts";
import { Series } from "./series.ts";
import { total } from "./violation.ts";

const SETTLED_CHARGEBACK = ["won", "lost", "warning_closed"];

export type Owner = { id: string; amount: number };

/** One payment, followed through Stripe's own events in the order that they happened. */
export class Payment {
  chargeId: string | undefined;
  paidAt: number | undefined;
  readonly portions: Portion[];
  /** The status of each chargeback and inquiry. */
  readonly chargebacks = new Map<string, string>();
  readonly underReview = new Series();
  /** Whether Holdback has shown a fraud warning as open. */
  readonly warned = new Series();
  /** How many refunds and lost chargebacks wait for an admin. */
  readonly awaitsAllocation = new Series();
  readonly returns: Return[] = [];
  wasLost = false;
  /** One with no `portion` is about the whole payment, and is divided by its allocation. */
  private readonly facts: { fact: Fact; portion?: Portion }[] = [];

  constructor(
    readonly id: string,
    readonly currency: string,
    owners: Owner[],
  ) {
    this.portions = owners.map((owner) => new Portion(this, owner.id, owner.amount));
  }

  private get amounts(): number[] {
    return this.portions.map(({ amount }) => amount);
  }

  get room(): number[] {
    return roomIn(this.amounts, this.returns);
  }

  /** What an admin may put on each order. A failed refund does not compete with its own resend. */
  roomFor(id: string): number[] {
    const index = this.returns.findIndex((each) => each.id === id);
    if (isForRefundedMoney(this.amounts, this.returns, this.returns[index]!)) {
      return roomIn(
        this.amounts,
        this.returns.filter(({ isChargeback }) => isChargeback),
      );
    }
    return this.returns[index]!.stands
      ? this.room
      : roomIn(this.amounts, this.returns.slice(0, index));
  }

  /** A failed refund is still owed, so it needs an owner too. A chargeback that was won does not. */
  get unallocated(): Return[] {
    return this.returns.filter(
      ({ id, stands, parts }) => !parts && (stands || !this.chargebacks.has(id)),
    );
  }

  hear(type: string, object: object, at: number): void {
    if (type === "charge.succeeded" || type === "charge.captured") {
      if (!(object as Stripe.Charge).captured) return;
      this.chargeId = (object as Stripe.Charge).id;
      this.paidAt = at;
    } else if (type === "refund.created") this.refund(object as Stripe.Refund);
    else if (type === "refund.failed") this.fail(object as Stripe.Refund);
    else if (type.startsWith("charge.dispute.")) this.chargeBack(object as Stripe.Dispute);
    else return;
    allocateIfAllIsTaken(this.amounts, this.returns, this.unallocated);
    this.recount(at);
  }

  allocate(id: string, parts: number[], at: number): void {
    this.find(id)!.parts = parts;
    allocateIfAllIsTaken(this.amounts, this.returns, this.unallocated);
    this.recount(at);
  }

  record(portion: Portion, fact: Fact): void {
    this.facts.push({ fact, portion });
  }

  /** What one portion bears of a refund or a lost chargeback. */
  partOf(id: string, portion: Portion): number {
    return this.find(id)?.parts?.[this.portions.indexOf(portion)] ?? 0;
  }

  /** The refunds that a portion bears some of, each with that part. */
  refundsOf(portion: Portion): { id: string; amount: number }[] {
    return this.returns.flatMap(({ id, isChargeback }) => {
      const amount = this.partOf(id, portion);
      return isChargeback || amount === 0 ? [] : { id, amount };
    });
  }

  /** A portion's part of each chargeback that was ever lost. */
  lossesOf(portion: Portion): number[] {
    return this.returns.flatMap(({ id, isChargeback }) =>
      isChargeback ? this.partOf(id, portion) : [],
    );
  }

  factsOf(own: Portion): Fact[] {
    return this.facts.flatMap(({ fact, portion }) => {
      if ("id" in fact) return { ...fact, amount: this.partOf(fact.id, own) };
      return portion === own ? fact : [];
    });
  }

  private find(id: string): Return | undefined {
    return this.returns.find((each) => each.id === id);
  }

  private refund({ id, amount, metadata }: Stripe.Refund): void {
    const { holdback_movement: movement, holdback_order: order } = metadata ?? {};
    const named = this.portions.findIndex(({ owner }) => owner === order);
    const isTheirs = named >= 0 && (movement !== undefined || amount <= this.room[named]!);
    this.addReturn({ id, amount, isChargeback: false }, isTheirs ? named : undefined);
    this.facts.push({ fact: { kind: "refund", id, amount, movement } });
  }

  private fail({ id, amount }: Stripe.Refund): void {
    this.undo(this.find(id)!);
    this.facts.push({ fact: { kind: "failure", id, amount } });
  }

  private chargeBack({ id, status, balance_transactions: cash, ...dispute }: Stripe.Dispute): void {
    // One that is partly won still reads `lost`, for its whole amount.
    const amount = status === "lost" ? -total(cash, (each) => each.amount) : dispute.amount;
    const loss = this.find(id);
    if (loss?.stands && status !== "lost") this.undo(loss);
    else if (!loss && status === "lost") this.addReturn({ id, amount, isChargeback: true });
    this.wasLost ||= status === "lost";
    this.chargebacks.set(id, status);
    this.facts.push({ fact: { kind: "chargeback", id, status, amount } });
  }

  /** An allocation is final, but Holdback cannot make one on a loss that ended before it looked. */
  private undo(ended: Return): void {
    ended.stands = false;
    for (const each of this.returns) if (each.unheard) each.parts = each.unheard = undefined;
  }

  private addReturn(made: Pick<Return, "id" | "amount" | "isChargeback">, named?: number): void {
    const owner = this.portions.length === 1 ? 0 : named;
    const parts = this.portions.map((_, index) => (index === owner ? made.amount : 0));
    this.returns.push({ ...made, stands: true, parts: owner === undefined ? undefined : parts });
  }

  private recount(at: number): void {
    const open = [...this.chargebacks.values()].some((each) => !SETTLED_CHARGEBACK.includes(each));
    this.underReview.set(at, Number(open));
    this.awaitsAllocation.set(at, this.unallocated.length);
    for (const portion of this.portions) portion.recount(at);
  }
}
