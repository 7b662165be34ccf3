import { callPublic } from "../../sandbox/server/publicFunctions.ts";
import type { World } from "../../sandbox/world.ts";
import type { Outcome } from "./model.ts";

// What Holdback says of itself, read as an admin's page reads it. None of it is taken on trust.

export type Waiting = { reason: string; until: string | null };

export type MoneyClaim = Record<
  | "charged"
  | "refunded"
  | "refundPending"
  | "refundFailed"
  | "refundedOutside"
  | "chargedBack"
  | "earned"
  | "transferred"
  | "keptForDebt"
  | "paidOutside"
  | "due"
  | "reversed"
  | "becameDebt"
  | "takingBack",
  number
>;

export type OrderClaim = {
  id: string;
  status: string;
  outcome: Outcome | null;
  pricing: { total: number; providerNet: number; customerFee: number; providerFee: number };
  providerShare: number;
  payment: {
    paymentIntentId: string;
    /** The order's portion, and the whole payment. */
    amount: number;
    total: number;
    refunds: { id: string; amount: number }[];
    chargebacks: { id: string; lost: number }[];
  } | null;
  money: MoneyClaim;
  tips: { id: string; paymentIntentId: string; money: MoneyClaim }[];
  offer: { id: string } | null;
  dispute: { raisedBy: string } | null;
};

export type MovementClaim = {
  id: string;
  kind: "transfer" | "refund" | "reversal";
  subject: { kind: "order" | "sale" | "payout" | "tip"; id: string };
  payee: { id: string } | null;
  amount: number;
  debtTaken: number;
  currency: string;
  status: string;
  waitingFor: Waiting | null;
  stripeId: string | null;
  createdAt: string;
  endedAt: string | null;
  repairs: string[];
};

export type AttemptClaim = { number: number; outcome: string; firstSentAt: string };

export type CommissionClaim = {
  id: string;
  sale: string | null;
  order: string | null;
  adjustment: string | null;
  payee: string;
  brand: string;
  currency: string;
  remaining: number;
  status: string;
  waitingFor: Waiting | null;
  payoutId: string | null;
};

export type DebtClaim = {
  id: string;
  payee: { id: string; name: string };
  subject: { kind: string; id: string } | null;
  reason: string;
  currency: string;
  amount: number;
  outstanding: number;
};

export type PayoutClaim = { id: string; money: MoneyClaim };

export type IncidentClaim = { kind: string; detail: string; amount: number; currency: string };

export type WarningClaim = { id: string; paymentIntentId: string };

export type Claims = {
  orders: OrderClaim[];
  movements: MovementClaim[];
  commissions: CommissionClaim[];
  /** The open fraud warnings. */
  warnings: WarningClaim[];
};

export type Reader = ReturnType<typeof reader>;

/** Where release 0.1.0 kept the queries that have moved. */
const FIRST_RELEASE_NAMES: Record<string, string> = {
  "commissions/queries:listCommissions": "commissions/queries:listEntries",
  "obligations/queries:list": "movements/queries:debts",
};

export function reader(world: World, isOnFirstRelease: () => boolean) {
  const identity = { subject: "admin1", issuer: "https://auth.marketplace.example" };
  function ask<Value>(today: string, args: object) {
    const name = (isOnFirstRelease() && FIRST_RELEASE_NAMES[today]) || today;
    return callPublic(world.engine, { kind: "query", name, args, identity }) as Promise<Value>;
  }

  /** Newest first. */
  async function list<Item>(name: string, filter: object = {}): Promise<Item[]> {
    const items: Item[] = [];
    let cursor: string | undefined;
    do {
      type Page = { data: Item[]; nextCursor: string | null };
      const page = await ask<Page>(name, { ...filter, limit: 100, cursor });
      items.push(...page.data);
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
    return items;
  }

  const tipIds = new Map<string, string>();

  /** A tip's movements name its row, and the judge knows it by the id that the history gave it. */
  async function movements(): Promise<MovementClaim[]> {
    const all = await list<MovementClaim>("movements/queries:list");
    for (const { subject } of all.filter((each) => each.subject.kind === "tip")) {
      const { id } = subject;
      subject.id = tipIds.get(id) ?? (await ask<{ id: string }>("orders/tips:get", { id })).id;
      tipIds.set(id, subject.id);
    }
    return all;
  }

  const warnings = async (status: string): Promise<WarningClaim[]> =>
    world.stripe.records.fraudWarnings.length > 0
      ? list("payments/fraudWarningQueries:list", { status })
      : [];

  return {
    claims: async (): Promise<Claims> => ({
      // Release 0.1.0 had no tips.
      orders: (await list<OrderClaim>("orders/queries:list")).map((order) => ({
        ...order,
        tips: order.tips ?? [],
      })),
      movements: await movements(),
      commissions: await list("commissions/queries:listCommissions"),
      warnings: await warnings("open"),
    }),
    warnings,
    incidents: () => list<IncidentClaim>("notify/incidents/queries:list"),
    payouts: () => list<PayoutClaim>("commissions/queries:listPayouts"),
    debts: () => list<DebtClaim>("obligations/queries:list"),
    attempts: async (id: string) =>
      (await ask<{ attempts: AttemptClaim[] }>("movements/queries:get", { id })).attempts,
    balances: (currency: string) =>
      ask<Record<string, number>>("reports/books:balances", { currency }),
  };
}
