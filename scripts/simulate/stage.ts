import type { BackgroundError } from "../sandbox/engine/engine.ts";
import type { Snapshot } from "../sandbox/engine/internals.ts";
import type { Reply } from "../sandbox/restClient.ts";
import type { Behaviours } from "../sandbox/stripe/index.ts";
import type { World } from "../sandbox/world.ts";
import { SCHEDULE } from "./judge/fees.ts";
import { Judge } from "./judge/judge.ts";
import type { Model } from "./judge/model.ts";
import { Series } from "./judge/series.ts";

/** Each is a provider and a creator, so that debt crosses between orders and commissions. */
export const PAYEES = ["ada", "ben", "cyd"] as const;
/** A payee whom no step picks, and so no fault touches. */
export const BYSTANDER = "dee";
export const BRANDS = ["north", "south"] as const;
export const ADMINS = ["admin1", "admin2"] as const;

export type Setup = {
  holdDays: number;
  approvalDays: number;
  minimum: number;
  floor: number;
  /** The platform's own money at Stripe, in each currency. */
  float: number;
  currencies: string[];
  startHour: number;
  smallPages: boolean;
  behaviours: Partial<Behaviours>;
};

export type Backup = {
  database: Snapshot;
  /** The names of the attempts that it holds. */
  attempts: Set<string>;
  /** The ids of what Stripe had made by then. */
  made: Set<string>;
  cancelledOrders: number;
  /** What Holdback has accepted since, which the marketplace repeats after a restore. */
  requests: Parameters<Stage["send"]>[];
};

/** What a step acts on. */
export type Stage = {
  world: World;
  setup: Setup;
  judge: Judge;
  model: Model;
  /** Counts a fault or a state as reached. */
  reach(name: string): void;
  /** A name that this history has not used. */
  fresh(prefix: string): string;
  /** Resolves to the reply's body if Holdback accepted the request. */
  send<Body = object>(method: "put" | "post", path: string, body: object): Promise<Body | null>;
  webhookMode?: string;
  /** Lets a call that is being held continue, and waits for the job that made it. */
  endStall?: () => Promise<void>;
  isStalled?: boolean;
  /** Each starts a fault on one payment or payee, which lasts until the ending. */
  lastingFaults: (() => void)[];
  backup?: Backup;
  /** Says which failures are those of jobs that an upgrade stranded. */
  isStranded?(failure: BackgroundError): boolean;
};

export async function openStage(
  world: World,
  setup: Setup,
  reach: Stage["reach"],
  onFirstRelease: boolean,
): Promise<Stage> {
  const { api, stripe } = world;
  const { holdDays, approvalDays, minimum, floor, currencies } = setup;
  const judge = new Judge(world, setup, onFirstRelease);
  const { model } = judge;

  const terms = { holdDays, approvalDays, defaultMinimum: minimum, transferFloor: floor };
  await api.put("/v1/settings", { ...terms, currencies });
  await api.put("/v1/parties/customer", { name: "customer" });
  for (const name of ADMINS) await api.put(`/v1/parties/${name}`, { name, role: "admin" });
  for (const name of [...PAYEES, BYSTANDER]) {
    const stripeAccountId = stripe.createAccount().id;
    await api.put(`/v1/parties/${name}`, { name, stripeAccountId });
    model.payees.set(name, {
      accounts: [stripeAccountId],
      inUse: new Series(),
      paused: new Series(),
    });
  }
  for (const name of BRANDS) {
    await api.put(`/v1/brands/${name}`, { name });
    model.minimums.set(name, new Series(minimum));
  }
  for (const currency of currencies) {
    await api.post("/v1/fee-schedules", { currency, ...SCHEDULE });
    // The first reconciliation takes any difference as the opening balance, so it comes first.
    await api.post("/v1/books/reconcile", { currency });
    if (setup.float > 0) stripe.topUp(setup.float, currency);
  }

  if (!onFirstRelease) await giveAddresses(world);

  let names = 0;
  const stage: Stage = {
    ...{ world, setup, judge, model, reach, lastingFaults: [] },
    fresh: (prefix) => `${prefix}${++names}`,
    async send<Body>(method: "put" | "post", path: string, body: object) {
      model.catchUp();
      const reply: Reply<Body> = await world.api.try[method]<Body>(`/v1/${path}`, body);
      if (reply.status !== 200) return null;
      stage.backup?.requests.push([method, path, body]);
      return reply.body;
    },
  };
  return stage;
}

/** Release 0.1.0's emails misstated money, so nobody has an address until the upgrade. */
export async function giveAddresses({ api }: World): Promise<void> {
  for (const name of ["customer", ...PAYEES, BYSTANDER]) {
    await api.put(`/v1/parties/${name}`, { name, email: `${name}@marketplace.example` });
  }
}

/** Steps name their target by its place among the candidates, so that any step can be left out. */
export function choose<Item>(items: readonly Item[], pick = 0): Item | undefined {
  return items[pick % items.length];
}

export const percentOf = (amount: number, percent: number): number =>
  Math.max(1, Math.floor((amount * percent) / 100));

export type PayeePick = number | typeof BYSTANDER;

export const payeeNamed = (pick: PayeePick | undefined): string =>
  pick === BYSTANDER ? pick : choose(PAYEES, pick)!;
