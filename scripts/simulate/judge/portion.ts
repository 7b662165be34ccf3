import type { Payment } from "./payment.ts";
import { Returns, type Fact } from "./returns.ts";
import { Series } from "./series.ts";

/**
 * A part of a portion: `amount` while all of `of` is kept. A payee's share is spared the refunds
 * that the platform bears. Tax and an order's commissions follow what is `reallyKept`.
 */
export type Share = { amount: number; of: number; follows: "kept" | "reallyKept"; owed: Series };

/** The part of a payment that belongs to one order, sale or tip. It sees no other's refunds. */
export class Portion {
  readonly kept = new Series();
  readonly owedToCustomer = new Series();
  returns: Returns;
  private readonly shares: Share[] = [];

  constructor(
    readonly payment: Payment,
    readonly owner: string,
    readonly amount: number,
  ) {
    this.returns = new Returns(amount, []);
  }

  addShare(amount: number, of: number, at: number, follows: Share["follows"] = "kept"): Share {
    const share = { amount, of, follows, owed: new Series() };
    this.shares.push(share);
    this.recount(at);
    return share;
  }

  voidShares(at: number, shares = this.shares): void {
    for (const share of shares) share.amount = 0;
    this.recount(at);
  }

  keepAtMost(amount: number, at: number): void {
    this.record({ kind: "ceiling", amount }, at);
  }

  /** An admin's refund counts from the moment it is granted. */
  grant(amount: number, platformBears: boolean, at: number): void {
    this.record({ kind: "grant", amount, platformBears }, at);
  }

  repayOutside(amount: number, at: number): void {
    this.record({ kind: "repaidOutside", amount }, at);
  }

  private record(fact: Fact, at: number): void {
    this.payment.record(this, fact);
    this.recount(at);
  }

  /** Counts from the start, because a late allocation changes what came before. */
  recount(at: number): void {
    if (this.payment.paidAt === undefined) return;
    this.returns = new Returns(this.amount, this.payment.factsOf(this));
    const { lost, due, returned, borneByPlatform } = this.returns;
    const left = this.amount - lost;
    const bases = {
      kept: Math.max(0, left - due + borneByPlatform),
      reallyKept: Math.max(0, left - due),
    };
    this.kept.set(at, bases.kept);
    this.owedToCustomer.set(at, Math.max(0, Math.min(due, left) - returned));
    for (const { amount, of, follows, owed } of this.shares) {
      owed.set(at, of === 0 ? 0 : Math.floor((amount * Math.min(bases[follows], of)) / of));
    }
  }
}
