import { DAY_MS } from "../../../convex/lib/time.ts";
import { TRANSFERS } from "../../testing/steps/stripe.ts";
import { CURRENCIES, type Manifest } from "../stored.ts";
import { clawbacks, firstSales, waitingSales } from "./commissions.ts";
import { lastMinute, prepareLastMinute } from "./lastMinute.ts";
import type { Market } from "./market.ts";
import * as orders from "./orders.ts";

export const STARTED_AT = Date.parse("2026-11-01T12:00Z");

async function setUp({ api, stripe }: Market): Promise<void> {
  await api.put("/v1/settings", { currencies: CURRENCIES });
  await api.put("/v1/parties/admin", { name: "Test admin", role: "admin" });
  await api.put("/v1/parties/staff", { name: "Test staff", role: "staff" });
  await api.put("/v1/parties/customer", { name: "Test customer" });
  await api.put("/v1/parties/emailed-customer", { name: "Test", email: "Customer@test.example" });

  const bands = (bps: number) => [{ upTo: null, bps }];
  for (const schedule of [
    { currency: "usd", providerBands: bands(1500) },
    { currency: "usd", providerBands: bands(1000) },
    { currency: "usd", providerBands: bands(2000), category: "Video" },
    { currency: "eur", providerBands: bands(1000), customerBands: bands(500) },
    { currency: "gbp", providerBands: bands(1000) },
  ]) {
    await api.post("/v1/fee-schedules", schedule);
  }
  const brand = { name: "Test brand", holdDays: 0, payoutMinimum: { usd: 0 } };
  await api.put("/v1/brands/brand", brand);
  await api.put("/v1/brands/slow-brand", { ...brand, holdDays: 7 });
  await api.put("/v1/brands/large-brand", { ...brand, payoutMinimum: { usd: 10_000 } });

  stripe.topUp(1_000_000);
  for (const currency of CURRENCIES) await api.post("/v1/books/reconcile", { currency });
}

async function adoptOldPayment(m: Market): Promise<void> {
  const charge = m.stripe.createPayment({ amount: 20_000 });
  m.charges["adopted-old"] = charge.id;
  await m.until("2026-11-04T12:00");
  await m.engine.skip(57 * DAY_MS);
  await m.placed("adopted-old");
  await m.take("adopted-old", "checkout", "customer", { paymentIntentId: charge.payment_intent });
}

/** An order's transfer and a payout's are refused, until `until`. */
async function refuse(m: Market, state: string, until: string): Promise<void> {
  await m.delivered(`transfer-${state}`);
  m.stripe.faults.inject({ kind: "refusal", code: "made_up", times: Infinity, ...TRANSFERS });
  await m.approve(`transfer-${state}`);
  await m.pause(`payout-${state}`, false);
  await m.until(until);
  m.stripe.faults.clear();
}

async function addKeys({ api }: Market): Promise<Omit<Manifest["keys"], "admin">> {
  const add = (name: string) => api.post<{ id: string; key: string }>("/v1/keys", { name });
  const [standard, revoked] = [await add("server"), await add("old server")];
  await api.post(`/v1/keys/${revoked.id}/revoke`);
  return { standard: standard.key, revoked: revoked.key };
}

async function addEndpoints(m: Market, origin: string): Promise<string> {
  const add = (path: string) =>
    m.api.post<{ id: string; secret: string }>("/v1/endpoints", { url: origin + path });
  await m.api.post(`/v1/endpoints/${(await add("/removed")).id}/remove`);
  return (await add("/events")).secret;
}

async function addSignInLinks(m: Market): Promise<Manifest["signInTokens"]> {
  const { api, engine, resend, settle } = m;
  async function add(): Promise<string> {
    await engine.call("access/links:emailByAddress", { email: "paid@test.example" });
    await settle();
    return /sign-in#(\S+)/.exec(String(resend.emails.at(-1)?.text))![1]!;
  }
  await api.post("/v1/parties/paid/sign-in-link");
  const tokens = { unused: await add(), used: await add() };
  await engine.call("access/sessions:start", { token: tokens.used });
  return tokens;
}

/** Brings a marketplace into every state that can last until a deploy. */
export async function tellStory(m: Market, endpointOrigin: string) {
  await setUp(m);
  await adoptOldPayment(m);
  await orders.forgottenOrder(m);
  await orders.endedOrders(m);
  await orders.refunds(m);
  await orders.chargebacks(m);
  await orders.debts(m);
  await orders.currencies(m);
  await firstSales(m);
  await waitingSales(m);

  await m.until("2027-01-01T12:00");
  await clawbacks(m);

  await m.until("2027-01-02T07:00");
  await m.chargeback("written-off-first.b", "lost");
  await orders.mismatches(m);
  await refuse(m, "failed", "2027-01-03T18:00");
  await orders.openOrders(m);
  await prepareLastMinute(m);
  const [incident] = await m.list("/v1/incidents");
  await m.api.post(`/v1/incidents/${incident?.id}/acknowledge`, { actor: "admin" });

  await m.until("2027-01-04T05:10");
  const endpointSecret = await addEndpoints(m, endpointOrigin);
  await refuse(m, "retrying", "2027-01-04T05:59:30");
  const keys = await addKeys(m);
  const signInTokens = await addSignInLinks(m);
  await lastMinute(m, Date.parse("2027-01-04T06:00Z"));
  return { keys, endpointSecret, signInTokens };
}
