import type { World } from "../../sandbox/world.ts";
import { judgeBooks, judgeCustomers, judgePayees } from "./accounts.ts";
import { reader, type Claims, type Reader } from "./claims.ts";
import { allMade, movementsOf, originOf, type Hearing } from "./hearing.ts";
import { Model } from "./model.ts";
import { followOrder } from "./orders.ts";
import { judgePages } from "./pages.ts";
import { judgePaidClaims } from "./paid.ts";
import { judgeClosing, judgeGrouping } from "./payouts.ts";
import { judgeReasons } from "./reasons.ts";
import { judgeMade } from "./sent.ts";
import { demand } from "./violation.ts";

type Terms = { currencies: string[]; floor: number };

export class Judge {
  readonly model: Model;
  readonly read: Reader;
  /** What Holdback said after the last step. */
  claims: Claims = { orders: [], movements: [], entries: [] };
  paidUnderMinimum = false;
  private hasChanged = true;
  private readonly judged = new Set<string>();

  constructor(
    private readonly world: World,
    private readonly terms: Terms,
  ) {
    this.model = new Model(world.stripe.records);
    this.read = reader(world);
    world.engine.observe(({ writes }) => void (this.hasChanged ||= writes.length > 0));
  }

  private get hearing(): Hearing {
    const { model, world, claims, terms } = this;
    return { ...claims, model, calls: world.stripe.calls, floor: terms.floor, now: world.now() };
  }

  private isNew(id: string): boolean {
    return !this.judged.has(id) && Boolean(this.judged.add(id));
  }

  /** What must hold after every step. */
  async always(): Promise<void> {
    this.model.catchUp();
    if (this.hasChanged) this.claims = await this.read.claims();
    this.hasChanged = false;
    const { hearing } = this;
    for (const order of hearing.orders) followOrder(this.model, order, hearing.now);
    judgeGrouping(hearing);
    for (const { subject } of hearing.movements) {
      if (subject.kind !== "payout" || !this.isNew(subject.id)) continue;
      if (judgeClosing(hearing, movementsOf(hearing, subject.id)[0]!)) this.paidUnderMinimum = true;
    }
    for (const made of allMade(this.model)) {
      const { movement: id } = originOf(made);
      if (!id || !this.isNew(made.id)) continue;
      const movement = hearing.movements.find((each) => each.id === id);
      demand(movement, "money moved with no movement on record", { made: made.id });
      judgeMade(hearing, made, movement, await this.read.attempts(id));
    }
    judgePaidClaims(hearing);
  }

  /** What must hold once faults have stopped and the jobs have had time. */
  async atRest(): Promise<void> {
    const { world, hearing } = this;
    const debts = await this.read.debts();
    judgeReasons(hearing);
    judgeCustomers(hearing);
    for (const currency of this.terms.currencies) {
      judgePayees(hearing, currency, debts);
      const result = await world.api.post("/v1/books/reconcile", { currency });
      const matches = result.difference === 0 && (result.unmatched as unknown[]).length === 0;
      demand(matches, "reconciliation reports a mismatch", result);
      judgeBooks(hearing, currency, await this.read.balances(currency));
    }
    judgePages(hearing, { slack: world.slack.messages, emails: world.resend.emails }, debts);
  }

  /** What must hold once people have also cleared every cause, and every wait has run out. */
  finished(): void {
    const { movements, entries } = this.claims;
    const left = [
      ...movements.filter(({ endedAt }) => !endedAt),
      ...entries.filter(
        ({ waitingFor }) => !["floor", "payment", undefined].includes(waitingFor?.reason),
      ),
    ];
    demand(left.length === 0, "money is stranded", { left });
  }
}
