import type { Page } from "../../../convex/lib/page.ts";
import type { StripeSimulator, TestPaymentMethod } from "../../sandbox/stripe/index.ts";
import type { World } from "../../sandbox/world.ts";
import type { Repeat, Request } from "../stored.ts";
import { createScheduler } from "./scheduler.ts";

const AT_ONCE = "pm_card_bypassPending";
const AS_ADMIN = { actor: "admin", note: "A made-up note." };

type Listed = { id: string; kind: string; subject: { id: string } };
type Payment = { method?: TestPaymentMethod; currency?: string };
type Terms = Payment & { provider?: string; customer?: string; category?: string; price?: number };
type Commission = { amount: number; brand?: string; role?: string };

export type Market = ReturnType<typeof createMarket>;

/**
 * The steps of the stored story. Each case has a payee of its own name, so that no error can hide
 * in a sum. An order of $200 pays them $180, and a sale is for $300.
 */
export function createMarket(world: World, stripe: StripeSimulator) {
  const { api, engine, resend } = world;
  const scheduler = createScheduler(world);
  const { settle } = scheduler;
  const accounts: Record<string, string> = {};
  const charges: Record<string, string> = {};
  const requests: Repeat[] = [];

  /** Makes a request that may be idempotent, and keeps it. */
  function send<Body>(request: Request, more: Partial<Repeat> = {}): Promise<Body> {
    requests.push({ ...request, ...more });
    return api[request.method]<Body>(request.path, request.body);
  }

  async function addPayee(id: string, { ready = true, email = false } = {}): Promise<void> {
    if (accounts[id]) return;
    accounts[id] = stripe.createAccount({ ready }).id;
    const contact = email ? { email: `${id}@test.example` } : {};
    const fields = { name: `Test ${id}`, stripeAccountId: accounts[id], ...contact };
    await api.put(`/v1/parties/${id}`, fields);
  }

  /** Runs nothing in the background. */
  async function ask(id: string, step: string, actor: string, fields: object = {}) {
    const order = `/v1/orders/${id}`;
    const party = (await api.get(order))[actor] ?? actor;
    const body = { actor: party, ...fields };
    const conflict = step === "refund" ? { amount: 1 } : undefined;
    const sameAs = step === "checkout" ? undefined : `${order}?actor=${party}`;
    const request = { method: "post", path: `${order}/${step}`, body } as const;
    return send<{ paymentIntentId: string }>(request, { sameAs, conflict });
  }

  async function take(id: string, step: string, actor: string, fields: object = {}) {
    await ask(id, step, actor, fields);
    await settle();
  }

  async function placed(id: string, { provider = id, method, ...terms }: Terms = {}) {
    await addPayee(provider);
    const path = `/v1/orders/${id}`;
    const standard = { customer: "customer", title: "A logo", currency: "usd", price: 20_000 };
    const body = { ...standard, provider, ...terms };
    await send({ method: "put", path, body }, { sameAs: path, conflict: { title: "Another" } });
  }

  async function funded(id: string, terms: Terms = {}) {
    await placed(id, terms);
    const { paymentIntentId } = await ask(id, "checkout", "customer");
    charges[id] = stripe.payIntent(paymentIntentId, terms.method ?? AT_ONCE).id;
    await settle();
  }

  async function delivered(id: string, terms: Terms = {}) {
    await funded(id, terms);
    await take(id, "deliver", "provider", { note: "Here it is." });
  }

  const approve = (id: string) => take(id, "approve", "customer");

  async function asAdmin(path: string, fields: object = {}): Promise<void> {
    await api.post(path, { ...AS_ADMIN, ...fields });
  }

  const list = async (path: string) => (await api.get<Page<Listed>>(path)).data;
  const chargeOf = (id: string): string => charges[id]!;

  return {
    ...{ api, engine, stripe, resend, scheduler, settle, accounts, charges, requests },
    ...{ send, addPayee, ask, take, placed, funded, delivered, approve, asAdmin, list, chargeOf },
    until: (time: string) => world.advanceTo(Date.parse(`${time}Z`)),

    async released(id: string, terms: Terms = {}) {
      await delivered(id, terms);
      await approve(id);
    },

    async disputed(id: string) {
      await delivered(id);
      await take(id, "dispute", "customer", { reason: "Not as agreed." });
    },

    adminRefund: (id: string, requestId: string, fields: object = {}) =>
      take(id, "refund", "admin", { requestId, note: AS_ADMIN.note, ...fields }),

    /** The sale "payee.a" pays its commissions to "payee". */
    async sale(id: string, commissions: Commission[], payment: Payment = {}) {
      const [payee = id] = id.split(".");
      await addPayee(payee);
      const { method: payment_method = AT_ONCE, currency = "usd" } = payment;
      const charge = stripe.createPayment({ amount: 30_000, currency, payment_method });
      charges[id] = charge.id;
      const path = `/v1/sales/${id}`;
      const body = {
        paymentIntentId: charge.payment_intent,
        commissions: commissions.map((each) => ({ payee, brand: "brand", ...each })),
      };
      const conflict = { commissions: [{ payee, brand: "brand", amount: 1 }] };
      await send({ method: "put", path, body }, { sameAs: path, conflict });
      await settle();
    },

    async dashboardRefund(id: string, fields: { amount?: number } = {}) {
      const refund = stripe.refund({ charge: chargeOf(id), ...fields });
      await settle();
      return refund.id;
    },

    async chargeback(id: string, outcome?: "won" | "lost", fields: { amount?: number } = {}) {
      const dispute = stripe.openChargeback(chargeOf(id), fields);
      await settle();
      if (outcome) stripe.closeChargeback(dispute.id, outcome);
      await settle();
    },

    emptyBalance: (payee: string) => stripe.payOutAccount(accounts[payee]!),

    pause: (payee: string, paused: boolean) => asAdmin(`/v1/parties/${payee}/pause`, { paused }),

    /** An admin's step on the order's movement that has this status. */
    async repair(id: string, status: string, step: string) {
      const movements = await list(`/v1/movements?status=${status}`);
      await asAdmin(`/v1/movements/${movements.find((m) => m.subject.id === id)?.id}/${step}`);
      await settle();
    },

    async writeOff(payee: string, fields: object = {}) {
      const [debt] = await list(`/v1/debts?payee=${payee}`);
      await asAdmin(`/v1/debts/${debt?.id}/write-off`, fields);
    },

    async explain(kind: string) {
      const reply = await api.post<{ unmatched: Listed[] }>("/v1/books/reconcile", {
        currency: "usd",
      });
      const mismatch = reply.unmatched.find((each) => each.kind === kind);
      await asAdmin(`/v1/books/mismatches/${mismatch?.id}/explain`);
    },
  };
}
