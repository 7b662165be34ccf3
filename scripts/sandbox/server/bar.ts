import type { MutationCtx } from "../../../convex/_generated/server";
import type { OrderStatus } from "../../../convex/orders/machine.ts";
import type { ResendStandIn } from "../standins/resend.ts";
import type { SlackStandIn } from "../standins/slack.ts";
import type { Fault, StripeSimulator } from "../stripe/index.ts";

// What the bar at the foot of the sandbox's pages shows and does.

export const TROUBLES = ["none", "refuse", "loseReply", "serverError", "outage"] as const;
export type Trouble = (typeof TROUBLES)[number];

export const TEST_METHODS = [
  "pm_card_visa",
  "pm_card_chargeDeclined",
  "pm_card_refundFail",
  "pm_usBankAccount_success",
  "wallet_closed",
] as const;
export type TestMethod = (typeof TEST_METHODS)[number];

const FAULTS: Partial<Record<Trouble, Fault>> = {
  refuse: { kind: "refusal", code: "transfers_not_allowed" },
  loseReply: { kind: "replyLost" },
  serverError: { kind: "serverError", work: "skipped" },
};

const TOUR_ORDER = "demo-tour";
const PEOPLE_SHOWN = 50;

export type Misbehaviour = { trouble: Trouble; webhooks: "deliver" | "drop" };

export type BarState = Misbehaviour & {
  now: string;
  messages: number;
  people: { id: string; name: string; part: "admin" | "staff" | "payee" | "other" }[];
  hasOrders: boolean;
  tour: { id: string; status: OrderStatus; customer: string; provider: string } | null;
};

export type BarSources = {
  slack: SlackStandIn;
  resend: ResendStandIn;
  run<T>(work: (ctx: MutationCtx) => Promise<T>): Promise<T>;
};

/** Applies the fault to every transfer, refund and reversal until it is called again. */
export function causeTrouble(stripe: StripeSimulator, trouble: Trouble): void {
  const fault = FAULTS[trouble];
  stripe.faults.clear();
  stripe.setOutage(trouble === "outage");
  if (!fault) return;
  const path = /^\/v1\/(transfers|refunds)/;
  stripe.faults.inject({ ...fault, method: "POST", path, times: Infinity });
}

/** Pays as Stripe.js would. `id` is the charge's, and `status` the PaymentIntent's. */
export function payWith(
  stripe: StripeSimulator,
  intent: string,
  method: TestMethod,
): { id: string | null; status: string } {
  if (method === "wallet_closed")
    return { id: null, status: stripe.closeWalletDialog(intent).status };
  const { id } = stripe.payIntent(intent, method);
  return { id, status: stripe.records.get("paymentIntents", intent).status };
}

async function readPeopleAndOrders({
  db,
}: MutationCtx): Promise<Pick<BarState, "people" | "hasOrders" | "tour">> {
  const first = await db.query("parties").take(PEOPLE_SHOWN);
  // Staff are listed even if they are not among the first parties.
  const staff = await db
    .query("parties")
    .withIndex("by_role", (q) => q.gte("role", "admin"))
    .take(PEOPLE_SHOWN);
  const parties = [...staff, ...first.filter(({ role }) => !role)];
  const order = await db
    .query("orders")
    .withIndex("by_external_id", (q) => q.eq("externalId", TOUR_ORDER))
    .unique();
  const customer = order && (await db.get("parties", order.customerId));
  const provider = order && (await db.get("parties", order.providerId));
  return {
    people: parties.map(({ externalId: id, name, role, stripeAccountId }) => ({
      id,
      name,
      part: role ?? (stripeAccountId ? "payee" : "other"),
    })),
    hasOrders: (await db.query("orders").first()) !== null,
    tour: order &&
      customer &&
      provider && {
        id: TOUR_ORDER,
        status: order.status,
        customer: customer.externalId,
        provider: provider.externalId,
      },
  };
}

export async function readBar(
  { run, slack, resend }: BarSources,
  misbehaviour: Misbehaviour,
): Promise<BarState> {
  return {
    ...(await run(readPeopleAndOrders)),
    ...misbehaviour,
    messages: slack.messages.length + resend.emails.length,
    now: new Date().toISOString(),
  };
}
