import type { World } from "../world.ts";
import { DEMO_ADMIN, type Brand, type Creator, type Customer, type Payee } from "./cast.ts";

export type OrderSpec = [
  id: string,
  title: string,
  price: number,
  customer: Customer,
  provider: Payee,
  otherFields?: object,
];

export type DemoOrder = {
  charge: string;
  byCustomer(step: string, body?: object): Promise<void>;
  byProvider(step: string, body?: object): Promise<void>;
  rule(ruling: object): Promise<void>;
  tip(amount: number): Promise<void>;
};

export type Steps = {
  /** Resolves to the order's total. */
  placed(spec: OrderSpec): Promise<number>;
  paid(spec: OrderSpec): Promise<DemoOrder>;
  delivered(spec: OrderSpec): Promise<DemoOrder>;
  approved(spec: OrderSpec): Promise<DemoOrder>;
  /** Resolves to the cart's PaymentIntent, which is unpaid. */
  inCart(id: string, specs: [OrderSpec, ...OrderSpec[]]): Promise<string>;
  /** Resolves to the charge. */
  pay(paymentIntentId: string): Promise<string>;
  paidBySession(spec: OrderSpec): Promise<void>;
  /** Another system took its payment, and has sent the provider part of it. */
  imported(spec: OrderSpec, advance: { amount: number; destination: string }): Promise<void>;
  /** Resolves to the sale's charge. */
  sold(id: string, amount: number, brand: Brand, shares: [Creator, number][]): Promise<string>;
  writeOffDebt(amount: number, note: string): Promise<void>;
};

type Payable = { paymentIntentId: string };

/** So that timelines do not show everything happening in one second. */
const STEP_MS = 90_000;

export function stepsIn(world: World): Steps {
  const { api, stripe } = world;

  async function placed([
    id,
    title,
    price,
    customer,
    provider,
    otherFields,
  ]: OrderSpec): Promise<number> {
    const category = provider === "demo-films" ? "video" : undefined;
    const order = { customer, provider, title, currency: "usd", price, category, ...otherFields };
    const { pricing } = await api.put<{ pricing: { total: number } }>(`/v1/orders/${id}`, order);
    return pricing.total;
  }

  async function pay(paymentIntentId: string): Promise<string> {
    const charge = stripe.payIntent(paymentIntentId).id;
    await world.advance(STEP_MS);
    return charge;
  }

  async function checkOut([id, , , actor]: OrderSpec, adopting?: object): Promise<string> {
    const body = { actor, ...adopting };
    return (await api.post<Payable>(`/v1/orders/${id}/checkout`, body)).paymentIntentId;
  }

  async function paid(spec: OrderSpec): Promise<DemoOrder> {
    const [id, , , customer, provider] = spec;
    const post = async (actor: string, step: string, body?: object): Promise<void> => {
      await api.post(`/v1/orders/${id}/${step}`, { actor, ...body });
      await world.advance(STEP_MS);
    };
    await placed(spec);
    return {
      charge: await pay(await checkOut(spec)),
      byCustomer: (step, body) => post(customer, step, body),
      byProvider: (step, body) => post(provider, step, body),
      async rule(ruling) {
        await post(DEMO_ADMIN, "dispute/claim");
        await post(DEMO_ADMIN, "dispute/rule", ruling);
      },
      async tip(amount) {
        const body = { actor: customer, amount };
        await pay((await api.put<Payable>(`/v1/orders/${id}/tips/thanks`, body)).paymentIntentId);
      },
    };
  }

  async function delivered(spec: OrderSpec): Promise<DemoOrder> {
    const order = await paid(spec);
    const note = `${spec[1]}: all done, with the source files at the link.`;
    await order.byProvider("deliver", { note, links: [`https://files.example/${spec[0]}`] });
    return order;
  }

  async function approved(spec: OrderSpec): Promise<DemoOrder> {
    const order = await delivered(spec);
    await order.byCustomer("approve");
    return order;
  }

  const inCart: Steps["inCart"] = async (id, specs) => {
    for (const spec of specs) await placed(spec);
    const [[, , , actor]] = specs;
    const orders = specs.map(([orderId]) => orderId);
    return (await api.put<Payable>(`/v1/checkouts/${id}`, { actor, orders })).paymentIntentId;
  };

  async function paidBySession(spec: OrderSpec): Promise<void> {
    const { id: checkoutSessionId } = stripe.createSession({ amount: await placed(spec) });
    await checkOut(spec, { checkoutSessionId });
    stripe.paySession(checkoutSessionId);
    await world.advance(STEP_MS);
  }

  const imported: Steps["imported"] = async (spec, advance) => {
    const [id, title, price, customer, provider] = spec;
    const amount = await placed([id, title, price, customer, provider, { imported: true }]);
    const { id: source_transaction, payment_intent } = stripe.createPayment({ amount });
    stripe.createTransfer({ ...advance, source_transaction });
    await checkOut(spec, { paymentIntentId: payment_intent, alreadyPaid: advance.amount });
    await world.advance(STEP_MS);
  };

  const sold: Steps["sold"] = async (id, amount, brand, shares) => {
    const charge = stripe.createPayment({ amount });
    const commissions = shares.map(([payee, amount], index) => {
      return { payee, brand, amount, role: index === 0 ? "creator" : "referrer" };
    });
    await api.put(`/v1/sales/${id}`, { paymentIntentId: charge.payment_intent, commissions });
    await world.advance(STEP_MS);
    return charge.id;
  };

  async function writeOffDebt(amount: number, note: string): Promise<void> {
    const debts = await api.get<{ data: { id: string; amount: number }[] }>("/v1/debts");
    const { id } = debts.data.find((debt) => debt.amount === amount)!;
    await api.post(`/v1/debts/${id}/write-off`, { actor: DEMO_ADMIN, note });
  }

  return {
    placed,
    paid,
    delivered,
    approved,
    inCart,
    pay,
    paidBySession,
    imported,
    sold,
    writeOffDebt,
  };
}
