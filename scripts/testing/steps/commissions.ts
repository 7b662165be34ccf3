import type { CommissionView, SaleView } from "../../../convex/commissions/view.ts";
import type { MovementView } from "../../../convex/movements/view.ts";
import type { TestWorld } from "../testWorld.ts";

export type CommissionSteps = ReturnType<typeof commissionSteps>;

type Commission = { payee?: string; brand?: string; amount?: number; role?: string };
type NewSale = { amount?: number; commissions?: Commission[] };

const STANDARD_COMMISSION = { payee: "creator", brand: "brand", amount: 6_000 };

const pathOf = (id: string) => `/v1/sales/${encodeURIComponent(id)}`;

export function commissionSteps({ api, stripe, settle, coastTo }: TestWorld) {
  const sale = (id = "sale") => api.get<SaleView>(pathOf(id));

  async function commission(saleId = "sale"): Promise<CommissionView> {
    const [first] = (await sale(saleId)).commissions;
    if (!first) throw new Error(`Sale "${saleId}" has no commission.`);
    return first;
  }

  return {
    sale,
    /** A sale's first commission. */
    commission,
    /** The statement of the payout that a sale's first commission is in. */
    statement: async (saleId = "sale") =>
      api.get<{ movements: MovementView[] }>(`/v1/payouts/${(await commission(saleId)).payoutId}`),

    /** Coasts to just after the next payout run. */
    runPayouts: () => coastTo("06:01"),

    addBrand: (id = "brand", fields: object = {}) =>
      api.put(`/v1/brands/${encodeURIComponent(id)}`, { name: `Test ${id}`, ...fields }),

    /** Credits "creator" for "brand", or debits them, and returns the reply even if it is a refusal. */
    adjust(id: string, amount: number, fields: object = {}) {
      const terms = { payee: "creator", brand: "brand", currency: "usd", amount, note: "A bonus." };
      return api.try.put(`/v1/adjustments/${id}`, { actor: "admin", ...terms, ...fields });
    },

    importCsv: (csv: string, fields: object = {}) =>
      api.try.post("/v1/adjustments/import", { actor: "admin", csv, ...fields }),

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
