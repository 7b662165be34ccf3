import type { Transaction } from "../sandbox/engine/engine.ts";
import type { Result } from "./figures.ts";
import { addOrderParties, DELIVERED, orderOn, take } from "./orders.ts";
import type { Peaks } from "./peaks.ts";
import { onStage, type Stage } from "./stage.ts";

/** What may be shared, by table. Totals and lanes may be written only by their own workers. */
const SHAREABLE: Record<string, { meaning: string; writers?: string[] }> = {
  monthTotals: {
    meaning: "a month's totals, written by the same fold",
    writers: ["ledger/totals:fold"],
  },
  totals: { meaning: "running totals, written by their fold", writers: ["ledger/totals:fold"] },
  rateLimits: { meaning: "the rate limit of Stripe calls" },
  keyAllowances: {
    meaning: "the rate limit of an API key, written by its count",
    writers: ["auth/keyRate:count"],
  },
  keyRequests: { meaning: "one request, added by it and deleted by the count" },
  leases: {
    meaning: "the rate limits of Slack and email, written by their lanes and the publisher",
    writers: [
      "notify/events/publisher:publish",
      "notify/delivery/lanes:deliverNext",
      "notify/delivery/lanes:report",
    ],
  },
};

async function orderStory(stage: Stage, id: string): Promise<void> {
  const parties = { customer: `${id}-customer`, provider: `${id}-provider` };
  await addOrderParties(stage, parties.customer, parties.provider);
  const steps = [
    ...DELIVERED,
    "requestRevision",
    "deliver",
    "dispute",
    "claim",
    "ruleSplit",
  ] as const;
  await take(stage, [orderOn(stage, id, parties)], steps);
}

async function saleStory(stage: Stage, id: string): Promise<void> {
  await stage.addPayee(`${id}-payee`);
  const charge = await stage.sell(id, [{ payee: `${id}-payee`, brand: "brand", amount: 6000 }]);
  stage.stripe.refund({ charge, amount: 1000 });
  await stage.settle();
  await stage.api.post(`/v1/sales/${id}/void`, { note: "Reported by mistake." });
  await stage.settle();
}

/** The tables in which two stories wrote the same document, each with why it may be shared. */
function sharedBy(first: Transaction[], second: Transaction[]): [string, string | undefined][] {
  const written = (story: Transaction[]) =>
    story.flatMap(({ name, writes }) =>
      writes.map(({ component, table, id }) => ({ name, table, key: `${component} ${id}` })),
    );
  const [a, b] = [written(first), written(second)];
  const inBoth = ({ key }: { key: string }) =>
    a.some((write) => write.key === key) && b.some((write) => write.key === key);
  return [...a, ...b].filter(inBoth).map(({ name, table }) => {
    const { meaning, writers } = SHAREABLE[table] ?? {};
    return [table, writers && !writers.includes(name) ? undefined : meaning];
  });
}

/** Background work is included. The stories have different parties, and sales share a brand. */
export function contention(peaks: Peaks): Promise<Result> {
  return onStage(peaks, "unrelated orders and sales", async (stage) => {
    await stage.addBrand("brand");
    const stories: Transaction[][] = [];
    for (const story of [orderStory, orderStory, saleStory, saleStory]) {
      stories.push(await stage.during(() => story(stage, `story${stories.length}`)));
    }
    const shared = stories.flatMap((first, index) =>
      stories.slice(index + 1).flatMap((second) => sharedBy(first, second)),
    );
    const hot = new Set(shared.flatMap(([table, reason]) => (reason ? [] : [table])));
    const figure = {
      measure: "Documents written by two unrelated orders or sales",
      value: hot.size > 0 ? `some in ${[...hot].join(", ")}` : "only totals and rate limits",
      target: "only totals and rate limits",
      met: hot.size === 0,
    };
    const details = [...new Map(shared)].map(([table, reason = "a hot document"]) => [
      table,
      reason,
    ]);
    return { figures: [figure], details };
  });
}
