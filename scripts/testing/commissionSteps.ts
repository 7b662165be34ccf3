import type { TestWorld } from "./testWorld.ts";

type Commission = { payee?: string; brand?: string; amount?: number; role?: string };
type NewSale = { amount?: number; commissions?: Commission[] };

const STANDARD_COMMISSION = { payee: "creator", brand: "brand", amount: 6_000 };

const pathOf = (id: string) => `/v1/sales/${encodeURIComponent(id)}`;

export function commissionSteps({ api, stripe, settle }: TestWorld) {
  const sale = (id = "sale") => api.get(pathOf(id));

  return {
    sale,
    addBrand: (id = "brand", fields: object = {}) =>
      api.put(`/v1/brands/${encodeURIComponent(id)}`, { name: `Test ${id}`, ...fields }),

    /** Takes a payment of 30000 and records it, with 6000 for "creator" from "brand" by default. */
    async recordSale(id = "sale", { amount = 30_000, commissions = [{}] }: NewSale = {}) {
      const charge = stripe.createPayment({ amount });
      await api.put(pathOf(id), {
        paymentIntentId: charge.payment_intent,
        commissions: commissions.map((fields) => ({ ...STANDARD_COMMISSION, ...fields })),
      });
      await settle();
      return { ...(await sale(id)), charge: charge.id };
    },
  };
}
