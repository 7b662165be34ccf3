import type { Transaction } from "../sandbox/engine/engine.ts";
import { restClient } from "../sandbox/restClient.ts";
import { startWorld } from "../sandbox/world.ts";
import { LIMITS } from "../../convex/lib/limits.ts";
import { DAY_MS, MINUTE_MS, SECOND_MS } from "../../convex/lib/time.ts";
import type { Peaks } from "./peaks.ts";

export type Stage = Awaited<ReturnType<typeof setStage>>;
export type Commission = { payee: string; brand: string; amount: number; role?: string };

const START = Date.parse("2027-01-04T00:00:00Z");
const FUNDS = 90_000_000;

export const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));

export const documentsRead = (transactions: Transaction[]): number =>
  transactions.reduce((total, { metrics }) => total + metrics.documentsRead.used, 0);

async function setStage() {
  const world = await startWorld({ frozen: true, seed: 1, startAt: START, maxSteps: 1e6 });
  const { engine, stripe } = world;
  const settle = () => world.advance(0);

  let requests = 0;
  const api = restClient(async (path, init) => {
    // A key's allowance refills only as the clock moves.
    if (++requests % (LIMITS.requestBurst / 3) === 0) await world.advance(10 * SECOND_MS);
    return engine.fetch(path, init);
  }, world.apiKey);

  async function addPayee(id: string, fields: object = {}): Promise<string> {
    const stripeAccountId = stripe.createAccount().id;
    await api.put(`/v1/parties/${id}`, { name: `Test ${id}`, stripeAccountId, ...fields });
    return stripeAccountId;
  }

  return {
    ...world,
    api,
    settle,
    addPayee,
    addParty: (id: string, fields: object = {}) =>
      api.put(`/v1/parties/${id}`, { name: `Test ${id}`, ...fields }),
    addBrand: (id: string, fields: object = {}) =>
      api.put(`/v1/brands/${id}`, { name: `Test ${id}`, holdDays: 0, ...fields }),

    /** Takes a payment of twice the commissions, reports it, and gives its charge. */
    async sell(id: string, commissions: Commission[]): Promise<string> {
      const amount = 2 * commissions.reduce((total, each) => total + each.amount, 0);
      const charge = stripe.createPayment({ amount });
      await api.put(`/v1/sales/${id}`, { paymentIntentId: charge.payment_intent, commissions });
      return charge.id;
    },

    /** Moves the clock to the next such UTC time of day. */
    advanceToTime(time: `${string}:${string}`): Promise<number> {
      const [hours = 0, minutes = 0] = time.split(":").map(Number);
      const wait = (hours * 60 + minutes) * MINUTE_MS - (world.now() % DAY_MS);
      return world.advance(wait > 0 ? wait : wait + DAY_MS);
    },

    /** Every query and mutation that ends while `work` runs. */
    async during(work: () => Promise<unknown>): Promise<Transaction[]> {
      const transactions: Transaction[] = [];
      const stop = engine.observe((transaction) => transactions.push(transaction));
      await work().finally(stop);
      return transactions;
    },
  };
}

/** Runs a scene in a new marketplace, with an admin, a 10% fee and a full balance. */
export async function onStage<Value>(
  peaks: Peaks,
  scene: string,
  play: (stage: Stage) => Promise<Value>,
): Promise<Value> {
  const stage = await setStage();
  try {
    stage.engine.observe((transaction) => peaks.record(scene, transaction));
    await stage.addParty("admin", { role: "admin" });
    const providerBands = [{ upTo: null, bps: 1000 }];
    await stage.api.post("/v1/fee-schedules", { currency: "usd", providerBands });
    stage.stripe.topUp(FUNDS);
    const value = await play(stage);
    const failure = stage.engine.errors.find(({ injected }) => !injected);
    if (failure) throw new Error(`${failure.source} failed in ${scene}.`, { cause: failure.error });
    return value;
  } finally {
    await stage.close();
  }
}
