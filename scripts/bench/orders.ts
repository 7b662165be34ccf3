import type { Stage } from "./stage.ts";

export type Order = ReturnType<typeof orderOn>;
export type StepName = Exclude<keyof Order, "chargeId">;

type Options = { customer?: string; provider?: string; text?: string; links?: string[] };

/** Each step of one order. None waits for the background work that it starts. */
export function orderOn({ api, stripe }: Stage, id: string, options: Options = {}) {
  const { customer = "customer", provider = "provider", text = "A few words.", links } = options;
  const path = `/v1/orders/${id}`;
  const step = (name: string, actor: string, body: object = {}) =>
    api.post(`${path}/${name}`, { actor, ...body });
  let [paymentIntentId, chargeId] = ["", ""];

  return {
    chargeId: () => chargeId,
    place: () =>
      api.put(path, { customer, provider, title: "A logo", currency: "usd", price: 20_000 }),
    async checkout() {
      paymentIntentId = String((await step("checkout", customer)).paymentIntentId);
    },
    async pay() {
      chargeId = stripe.payIntent(paymentIntentId).id;
    },
    deliver: () => step("deliver", provider, { note: text, links }),
    requestRevision: () => step("request-revision", customer, { note: text }),
    approve: () => step("approve", customer),
    cancel: () => step("cancel", provider),
    dispute: () => step("dispute", customer, { reason: text, links }),
    addStatement: () => step("dispute/statements", provider, { note: text, links }),
    withdraw: () => step("dispute/withdraw", customer),
    claim: () => step("dispute/claim", "admin"),
    ruleRelease: () => step("dispute/rule", "admin", { outcome: "release", notes: text }),
    ruleRefund: () => step("dispute/rule", "admin", { outcome: "refund", notes: text }),
    ruleSplit: () => step("dispute/rule", "admin", { outcome: "split", notes: text, price: 5000 }),
    refund: () => step("refund", "admin", { requestId: "first", amount: 1000, note: text }),
  };
}

export const FUNDED = ["place", "checkout", "pay"] as const;
export const DELIVERED = [...FUNDED, "deliver"] as const;

/** Between them, these take every step that a person or a payment can. */
export const STORIES: StepName[][] = [
  [...DELIVERED, "requestRevision", "deliver", "approve", "refund"],
  [...DELIVERED, "dispute", "addStatement", "withdraw", "cancel"],
  [...DELIVERED, "dispute", "claim", "ruleRelease"],
  [...DELIVERED, "dispute", "claim", "ruleRefund"],
  [...DELIVERED, "dispute", "claim", "ruleSplit"],
];

/** Takes orders through the same steps, side by side. */
export async function take(stage: Stage, orders: Order[], steps: readonly StepName[]) {
  for (const step of steps) {
    for (const order of orders) await order[step]();
    await stage.settle();
  }
}

export async function addOrderParties(stage: Stage, customer = "customer", provider = "provider") {
  await stage.addParty(customer, { email: `${customer}@test.example` });
  return stage.addPayee(provider, { email: `${provider}@test.example` });
}
