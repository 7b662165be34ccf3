import { DAY_MS, HOUR_MS } from "../../convex/lib/time.ts";
import { copyOrders, ORIGINAL } from "./copies.ts";
import { atMost, count, greatest, insist, type Result } from "./figures.ts";
import {
  addOrderParties,
  DELIVERED,
  FUNDED,
  orderOn,
  STORIES,
  take,
  type StepName,
} from "./orders.ts";
import type { Peaks } from "./peaks.ts";
import { documentsRead, onStage, times, type Stage } from "./stage.ts";

/** How many of each fifty orders have got how far. */
const MIX: [number, readonly StepName[]][] = [
  [25, [...DELIVERED, "approve"]],
  [5, [...FUNDED, "cancel"]],
  [5, FUNDED],
  [5, DELIVERED],
  [5, [...DELIVERED, "dispute"]],
  [5, ["place"]],
];
const ORIGINALS = 50;

// prettier-ignore
const PAGES = [
  "orders", "orders?status=released", "orders?customer=customer", "orders?provider=provider&status=funded",
  "disputes", "movements", "incidents", "events", "books/postings", "books/balances?currency=usd",
  "parties/provider/earnings", "overview", "books/month?month=2027-01&currency=usd",
  "search?q=original", "search?q=original-0-1", "search?q=customer",
];

/** `all` includes the background work. `step` is the request, or any one later transaction. */
type Reads = Map<string, { all: number; step?: number }>;

async function readSteps(stage: Stage, reads: Reads): Promise<void> {
  for (const [story, steps] of STORIES.entries()) {
    const order = orderOn(stage, `measured${story}`);
    for (const name of steps) {
      const request = await stage.during(order[name]);
      const later = await stage.during(stage.settle);
      const step = Math.max(documentsRead(request), ...later.map((one) => documentsRead([one])));
      const all = documentsRead([...request, ...later]);
      const known = reads.get(`step ${name}`);
      reads.set(`step ${name}`, {
        all: Math.max(all, known?.all ?? 0),
        step: Math.max(step, known?.step ?? 0),
      });
    }
  }
}

async function readsAt(stage: Stage, orders: number): Promise<Reads> {
  await addOrderParties(stage);
  for (const [kind, [share, steps]] of MIX.entries()) {
    const originals = times(share, (n) => orderOn(stage, `${ORIGINAL}${kind}-${n}`));
    await take(stage, originals, steps);
  }
  // Past the day's reconciliation, and the overlap that the next one reads again.
  await stage.advance(DAY_MS / 2 + HOUR_MS / 2);
  await copyOrders(stage, orders / ORIGINALS - 1);
  const last = await stage.api.get(`/v1/orders/copy${orders / ORIGINALS - 2}-0-0`);
  insist(last.status === "released", "the copied orders can be read");

  const reads: Reads = new Map();
  const measure = async (name: string, work: () => Promise<unknown>) =>
    reads.set(name, { all: documentsRead(await stage.during(work)) });
  for (const cron of stage.engine.cronNames) {
    await measure(`idle cron ${cron}`, () => stage.engine.runCron(cron).then(stage.settle));
  }
  for (const page of PAGES) await measure(`GET /v1/${page}`, () => stage.api.get(`/v1/${page}`));
  await readSteps(stage, reads);
  return reads;
}

export async function orderReads(peaks: Peaks, fewer: number, more: number): Promise<Result> {
  const at = (orders: number) =>
    onStage(peaks, `${count(orders)} orders`, (stage) => readsAt(stage, orders));
  const [small, large] = [await at(fewer), await at(more)];
  const rows = [...large].map(([name, { all, step = 0 }]) => {
    const before = small.get(name)!;
    return { name, before: before.all, all, step: Math.max(step, before.step ?? 0) };
  });
  const growth = greatest(rows, ({ before, all }) => all / before);
  const heaviest = greatest(rows, ({ step }) => step);
  const sizes = `${count(more)} orders against ${count(fewer)}`;
  return {
    figures: [
      atMost(
        `Documents read at ${sizes}, worst ratio`,
        growth.all / growth.before,
        1.1,
        growth.name,
      ),
      atMost("Documents read by an order step", heaviest.step, 40, heaviest.name),
    ],
    details: [
      ["documents read", `at ${count(fewer)}`, `at ${count(more)}`, "in one step"],
      ...rows.map(({ name, before, all, step }) => [name, `${before}`, `${all}`, `${step || ""}`]),
    ],
  };
}
