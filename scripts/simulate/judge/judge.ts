import type { World } from "../../sandbox/world.ts";
import { judgeBooks, judgeCustomers, judgePayees } from "./accounts.ts";
import { judgeAlerts } from "./alerts.ts";
import { followAllocations, judgeAllocations, judgePortions } from "./carts.ts";
import { followCheckout } from "./checkouts.ts";
import { reader, type Claims, type Reader } from "./claims.ts";
import { judgeEmail } from "./emails/judgeEmail.ts";
import { allMade, movementsOf, originOf, type Evidence } from "./evidence.ts";
import { judgeSafeToWithdraw } from "./funds.ts";
import { Model } from "./model.ts";
import { followOrder } from "./orders.ts";
import { judgePaidClaims } from "./paid.ts";
import { hasBegun, judgeClosing, judgeGrouping } from "./payouts.ts";
import { judgePrices } from "./prices.ts";
import { judgeReasons } from "./reasons.ts";
import { judgeMade } from "./sent.ts";
import { judgeSummaries, judgeSummariesSoFar } from "./summaries.ts";
import { demand } from "./violation.ts";
import { followWarnings, judgeWarnings } from "./warnings.ts";

type Terms = { currencies: string[]; floor: number };

export class Judge {
  readonly model: Model;
  readonly read: Reader;
  /** What Holdback said after the last step. */
  claims: Claims = { orders: [], movements: [], commissions: [], warnings: [] };
  paidUnderMinimum = false;
  emailsWithAmounts = 0;
  private hasChanged = true;
  private emailsJudged = 0;
  private judgedAt = 0;
  private readonly judged = new Set<string>();

  constructor(
    private readonly world: World,
    private readonly terms: Terms,
    onFirstRelease: boolean,
  ) {
    this.model = new Model(world.stripe.records);
    if (onFirstRelease) this.model.upgradedAt = Infinity;
    this.read = reader(world, () => !this.isUpgraded);
    this.watch();
  }

  private watch(): void {
    this.hasChanged = true;
    this.world.engine.observe(({ name, writes }) => {
      // A restore is a direct transaction, which replaces rows without writing them.
      this.hasChanged ||= writes.length > 0 || name === "(direct)";
    });
  }

  private get isUpgraded(): boolean {
    return this.model.upgradedAt !== Infinity;
  }

  noteUpgrade(): void {
    this.model.upgradedAt = this.world.now();
    this.watch();
  }

  get evidence(): Evidence {
    const { model, world, claims, terms } = this;
    const commissions = claims.commissions.filter((commission) => hasBegun(model, commission));
    const { calls } = world.stripe;
    const alerts = world.slack.messages;
    return {
      ...claims,
      commissions,
      model,
      calls,
      alerts,
      incidents: [],
      floor: terms.floor,
      now: world.now(),
    };
  }

  private isNew(id: string): boolean {
    return !this.judged.has(id) && Boolean(this.judged.add(id));
  }

  /** What must hold after every step. */
  async always(): Promise<void> {
    if (this.hasChanged) this.claims = await this.read.claims();
    this.hasChanged = false;
    const { model, claims } = this;
    const now = this.world.now();
    for (const order of claims.orders) {
      followCheckout(model, order, this.judgedAt, now);
      followAllocations(model, order);
    }
    model.catchUp();
    followWarnings(model, claims.warnings, this.judgedAt, now);
    this.judgedAt = now;
    for (const order of claims.orders) {
      followAllocations(model, order);
      followOrder(model, order, now);
    }
    const { evidence } = this;
    judgePrices(evidence);
    judgeGrouping(evidence);
    for (const { subject } of evidence.movements) {
      if (subject.kind !== "payout" || !this.isNew(subject.id)) continue;
      if (judgeClosing(evidence, movementsOf(evidence, subject.id)[0]!))
        this.paidUnderMinimum = true;
    }
    for (const made of allMade(model)) {
      const { movement: id } = originOf(made);
      if (!id || !this.isNew(made.id)) continue;
      const movement = evidence.movements.find((each) => each.id === id);
      demand(movement, "money moved with no movement on record", { made: made.id });
      judgeMade(evidence, made, movement, await this.read.attempts(id));
    }
    judgePaidClaims(evidence);
    if (!this.isUpgraded) return;
    judgePortions(evidence);
    judgeSummariesSoFar(evidence);
    const { emails } = this.world.resend;
    for (const email of emails.slice(this.emailsJudged)) {
      if (judgeEmail(evidence, email)) this.emailsWithAmounts++;
    }
    this.emailsJudged = emails.length;
  }

  /** Resolves to what Holdback says is safe to withdraw, or to 0 if it could not read the balance. */
  async askWhatIsSafe(currency: string): Promise<number> {
    const askedAt = this.world.now();
    type Balances = { safeToWithdraw: number; readAt: string };
    const { status, body } = await this.world.api.try.get<Balances>(
      `/v1/books/balances?currency=${currency}`,
    );
    if (status !== 200 || Date.parse(body.readAt) < askedAt) return 0;
    await this.always();
    judgeSafeToWithdraw(this.evidence, currency, body.safeToWithdraw);
    return body.safeToWithdraw;
  }

  /** What must hold once faults have stopped and the jobs have had time. */
  async atRest(): Promise<void> {
    const { world } = this;
    const incidents = this.model.forgotten.size > 0 ? await this.read.incidents() : [];
    const evidence = { ...this.evidence, incidents };
    const debts = await this.read.debts();
    judgeAllocations(evidence);
    judgeReasons(evidence);
    judgeCustomers(evidence);
    const warnings = await Promise.all(["open", "cleared", "returned"].map(this.read.warnings));
    judgeWarnings(this.model, warnings.flat(), evidence.now);
    for (const currency of this.terms.currencies) {
      judgePayees(evidence, currency, debts);
      const result = await world.api.post("/v1/books/reconcile", { currency });
      const matches = result.difference === 0 && (result.unmatched as unknown[]).length === 0;
      demand(matches, "reconciliation reports a mismatch", result);
      const books = await this.read.balances(currency);
      judgeBooks(evidence, currency, books);
      judgeSafeToWithdraw(evidence, currency, books.safeToWithdraw!);
    }
    judgeSummaries(evidence, await this.read.payouts());
    judgeAlerts(evidence, world.resend.emails, debts);
  }

  /** What must hold once people have also cleared every cause, and every wait has run out. */
  finished(): void {
    const { movements, commissions, model } = this.evidence;
    const left = [
      ...movements.filter(({ endedAt }) => !endedAt),
      ...commissions.filter(
        ({ waitingFor }) => !["floor", "payment", undefined].includes(waitingFor?.reason),
      ),
      ...[...model.payments.values()].flatMap(({ unallocated }) => unallocated),
    ];
    demand(left.length === 0, "money is stranded", { left });
  }
}
