import type { TestWorld } from "./testWorld.ts";

type Order = { id: string; customer: string; provider: string; status: string };

const STANDARD_ORDER = {
  customer: "customer",
  provider: "provider",
  title: "A logo",
  currency: "usd",
  price: 20_000,
};

const pathOf = (id: string) => `/v1/orders/${encodeURIComponent(id)}`;

/** Each step acts as the party whose turn it is, waits for quiet, and returns the order. */
export function orderSteps({ api, stripe, settle }: TestWorld) {
  const charges = new Map<string, string>();
  const order = (id = "order") => api.get<Order>(pathOf(id));

  async function settled(id: string): Promise<Order> {
    await settle();
    return order(id);
  }

  async function act(id: string, step: string, role: "customer" | "provider", body: object = {}) {
    await api.post(`${pathOf(id)}/${step}`, { actor: (await order(id))[role], ...body });
    return settled(id);
  }

  async function placeOrder(id = "order", fields: object = {}) {
    await api.put(pathOf(id), { ...STANDARD_ORDER, ...fields });
    return settled(id);
  }

  async function pay(id = "order") {
    const actor = (await order(id)).customer;
    const checkout = await api.post<{ paymentIntentId: string }>(`${pathOf(id)}/checkout`, {
      actor,
    });
    charges.set(id, stripe.payIntent(checkout.paymentIntentId).id);
    return settled(id);
  }

  const deliver = (id = "order") => act(id, "deliver", "provider", { note: "Here it is." });

  async function paidOrder(id = "order", fields: object = {}) {
    await placeOrder(id, fields);
    return pay(id);
  }

  return {
    order,
    placeOrder,
    pay,
    deliver,
    approve: (id = "order") => act(id, "approve", "customer"),
    dispute: (id = "order", reason = "Not as agreed.") =>
      act(id, "dispute", "customer", { reason }),
    paidOrder,
    async deliveredOrder(id = "order", fields: object = {}) {
      await paidOrder(id, fields);
      return deliver(id);
    },
    /** The id of the charge that `pay` made. */
    chargeOf(id = "order"): string {
      const charge = charges.get(id);
      if (!charge) throw new Error(`Order "${id}" has not been paid.`);
      return charge;
    },
  };
}
