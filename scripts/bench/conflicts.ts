import { trackReads, type Read } from "../sandbox/engine/readSets.ts";
import type { Row } from "../sandbox/engine/sortedIndex.ts";
import { insist, type Result } from "./figures.ts";
import { addOrderParties, orderOn, STORIES } from "./orders.ts";
import type { Peaks } from "./peaks.ts";
import { onStage, type Stage } from "./stage.ts";

const RATE_LIMITS = ["keyRequests", "keyAllowances"];

type Footprint = {
  /** By its requests: the REST calls, and Stripe's webhooks. */
  reads: (Read & { by: string })[];
  /** By all its work. Each row as it was before, and as it was after. */
  writes: { table: string; row: Row }[];
};

/** Takes an order with parties of its own through each story. */
async function footprints(stage: Stage): Promise<Footprint[]> {
  const { engine } = stage;
  for (const n of STORIES.keys()) await addOrderParties(stage, `customer${n}`, `provider${n}`);
  await stage.settle();

  const all: Footprint[] = [];
  const known = new Map(engine.snapshot()[""]!.rows.map((row) => [row._id, row]));
  const reading: Read[] = [];
  let isInRequest = false;
  trackReads(engine.backend, (read) => reading.push(read));
  engine.observe(({ name, writes }) => {
    const own = all.at(-1)!;
    const reads = reading.splice(0).map((read) => ({ ...read, by: name }));
    if (isInRequest || name.startsWith("webhooks/")) own.reads.push(...reads);
    for (const { component, table, id } of writes) {
      const after = engine.stored.rowsOf(component, table).find(({ _id }) => _id === id);
      for (const row of [known.get(id), after]) if (row) own.writes.push({ table, row });
      if (after) known.set(id, after);
    }
  });

  for (const [n, steps] of STORIES.entries()) {
    all.push({ reads: [], writes: [] });
    const parties = { customer: `customer${n}`, provider: `provider${n}` };
    const order = orderOn(stage, `order${n}`, parties);
    for (const step of steps) {
      isInRequest = true;
      await order[step]();
      isInRequest = false;
      await stage.settle();
    }
  }
  return all;
}

function overlap({ reads }: Footprint, { writes }: Footprint): Footprint["reads"] {
  return reads.filter((read) =>
    writes.some(({ table, row }) => table === read.table && read.covers(row)),
  );
}

/** Convex retries a mutation if anything that it read has been written meanwhile. */
export function conflicts(peaks: Peaks): Promise<Result> {
  return onStage(peaks, "what unrelated orders read", async (stage) => {
    const orders = await footprints(stage);
    const own = overlap(orders[0]!, orders[0]!);
    const kinds = new Set(own.map(({ index }) => index === "by_id"));
    insist(kinds.size === 2, "an order reads rows and ranges that its own work writes");

    const shared = orders.flatMap((reader) =>
      orders.flatMap((writer) => (reader === writer ? [] : overlap(reader, writer))),
    );
    const hot = shared.filter(({ table }) => !RATE_LIMITS.includes(table));
    const names = [...new Set(hot.map(({ table, index }) => `${table}.${index}`))];
    const target = "none, apart from rate limits";
    const figure = {
      measure: "Rows or ranges that an order's request reads and another's work writes",
      value: names.join(", ") || target,
      target,
      met: names.length === 0,
    };
    const lines = new Set(shared.map(({ table, index, by }) => `${table}.${index} ${by}`));
    return { figures: [figure], details: [...lines].map((line) => line.split(" ")) };
  });
}
