import { LIMITS } from "../../convex/lib/limits.ts";
import type { Page } from "../../convex/lib/page.ts";
import { MINUTE_MS } from "../../convex/lib/time.ts";
import { chunksOf } from "../../convex/lib/batches.ts";
import { atMost, count, insist, type Result } from "./figures.ts";
import { DELIVERED, orderOn, take } from "./orders.ts";
import type { Peaks } from "./peaks.ts";
import { onStage, times, type Stage } from "./stage.ts";

/** Prepares that many transfers to one payee, and returns a function that sends them. */
type Prepare = (stage: Stage, transfers: number) => Promise<() => Promise<unknown>>;

const ofOrders: Prepare = async (stage, transfers) => {
  await stage.addParty("customer");
  const orders = times(transfers, (n) => orderOn(stage, `order${n}`));
  await take(stage, orders, DELIVERED);
  await stage.advanceToTime("01:16");
  return () => take(stage, orders, ["approve"]);
};

const ofPayouts: Prepare = async (stage, transfers) => {
  const all = times(transfers, (n) => ({ payee: "provider", brand: `brand${n}`, amount: 6000 }));
  for (const { brand } of all) await stage.addBrand(brand);
  for (const [n, commissions] of chunksOf(all, LIMITS.commissionsPerSale).entries())
    await stage.sell(`sale${n}`, commissions);
  await stage.advanceToTime("05:59");
  return () => stage.advanceToTime("06:00");
};

async function listCalls(stage: Stage, transfers: number, prepare: Prepare): Promise<number> {
  const { api, stripe } = stage;
  await stage.addPayee("provider");
  const send = await prepare(stage, transfers);
  stripe.webhooks.setMode("drop");
  const creation = { method: "POST", path: "/v1/transfers" } as const;
  stripe.faults.inject({ kind: "replyLost", ...creation, times: Infinity });

  await send();
  await stage.advance(2 * MINUTE_MS);

  insist(stripe.records.transfers.length === transfers, "each transfer was made once");
  for (const status of ["queued", "sending", "unconfirmed"]) {
    const { data } = await api.get<Page<unknown>>(`/v1/movements?status=${status}`);
    insist(data.length === 0, `no transfer is still ${status}`);
  }
  const first = stripe.calls.findIndex(({ path }) => path === creation.path);
  return stripe.calls
    .slice(first)
    .filter(({ method, path }) => method === "GET" && /^\/v1\/\w+s$/.test(path)).length;
}

/** Every transfer loses its reply and its webhook, so that only a lookup can confirm it. */
export async function lostReplies(peaks: Peaks, transfers: number): Promise<Result> {
  const calls = (prepare: Prepare) =>
    onStage(peaks, "lost replies", (stage) => listCalls(stage, transfers, prepare));
  const [orders, payouts] = [await calls(ofOrders), await calls(ofPayouts)];
  const measure = `List calls to recover ${count(transfers)} lost replies`;
  const note = `${count(orders)} for orders, ${count(payouts)} for payouts`;
  return { figures: [atMost(measure, Math.max(orders, payouts), transfers, note)] };
}
