import { total } from "./violation.ts";

/** Something that happened to one portion. Amounts are that portion's part. */
export type Fact =
  | { kind: "refund"; id: string; amount: number; movement?: string }
  | { kind: "failure"; id: string; amount: number }
  | { kind: "chargeback"; id: string; status: string; amount: number }
  | { kind: "grant"; amount: number; platformBears: boolean }
  | { kind: "repaidOutside"; amount: number }
  | { kind: "ceiling"; amount: number };

/** What has gone back to the customer from one portion, and what must, after facts in their order. */
export class Returns {
  /** With the customer, or on its way to them. */
  returned = 0;
  mostReturned = 0;
  borneByPlatform = 0;
  repaidOutside = 0;

  private ceiling: number;
  /** Admins' refunds, each with what had been refunded before it. */
  private readonly grants: { amount: number; after: number }[] = [];
  private readonly refundedBy = new Set<string>();
  private readonly refunds = new Set<string>();
  private readonly chargebacks = new Map<string, { status: string; amount: number }>();
  /** By chargeback: the refunds made before it, and how much of what was refunded has failed. */
  private readonly before = new Map<string, { refunds: Set<string>; failed: number }>();

  constructor(
    private readonly amount: number,
    facts: Fact[],
  ) {
    this.ceiling = amount;
    for (const fact of facts) {
      this.add(fact);
      this.mostReturned = Math.max(this.mostReturned, this.returned);
    }
  }

  get lost(): number {
    return total([...this.chargebacks.values()], (c) => (c.status === "lost" ? c.amount : 0));
  }

  /** A failed refund stays due, and whatever is sent after it makes it good. */
  get due(): number {
    const grantedSince = (first: number) => total(this.grants.slice(first), (g) => g.amount);
    const granted = this.grants.map(({ after }, index) => after + grantedSince(index));
    const told = Math.max(this.mostReturned, ...granted) - this.repaidByChargeback;
    const settled = this.amount - this.ceiling - this.lost + grantedSince(0);
    return Math.max(told, this.returned, settled);
  }

  private add(fact: Fact): void {
    const { amount } = fact;
    switch (fact.kind) {
      case "refund":
        return this.refund(fact.id, amount, fact.movement);
      case "failure":
        return this.fail(fact.id, amount);
      case "chargeback":
        return this.chargeBack(fact.id, fact.status, amount);
      case "grant":
        this.grants.push({ amount, after: this.mostReturned });
        if (fact.platformBears) this.borneByPlatform += amount;
        return;
      case "repaidOutside":
        this.returned += amount;
        this.repaidOutside += amount;
        return;
      case "ceiling":
        this.ceiling = amount;
    }
  }

  /** What a duplicate of Holdback's own refund adds is the platform's loss, and no payee's. */
  private refund(id: string, amount: number, movement?: string): void {
    const { due } = this;
    this.refunds.add(id);
    this.returned += amount;
    if (!movement) return;
    if (this.refundedBy.has(movement)) this.borneByPlatform += Math.max(0, this.returned - due);
    this.refundedBy.add(movement);
  }

  private fail(id: string, amount: number): void {
    this.returned -= amount;
    for (const earlier of this.before.values())
      if (earlier.refunds.has(id)) earlier.failed += amount;
  }

  private chargeBack(id: string, status: string, amount: number): void {
    // An inquiry takes no money, and refunds can be made until it becomes a chargeback.
    if (this.chargebacks.get(id)?.status.startsWith("warning") ?? true) {
      const failed = this.mostReturned - this.returned;
      this.before.set(id, { refunds: new Set(this.refunds), failed });
    }
    this.chargebacks.set(id, { status, amount });
  }

  /** A customer who wins a chargeback after a refund that failed has been repaid by it. */
  private get repaidByChargeback(): number {
    let repaid = 0;
    for (const [id, { status, amount }] of this.chargebacks) {
      const failed = (this.before.get(id)?.failed ?? 0) - repaid;
      if (status === "lost") repaid += Math.max(0, Math.min(amount, failed));
    }
    return repaid;
  }
}
