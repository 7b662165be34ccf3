import { parseArgs } from "node:util";
import { conflicts } from "./conflicts.ts";
import { contention } from "./contention.ts";
import { table, type Figure, type Result } from "./figures.ts";
import { listReads } from "./lists/listReads.ts";
import { lostReplies } from "./lostReplies.ts";
import { orderCalls } from "./orderCalls.ts";
import { payoutDay } from "./payoutDay.ts";
import { Peaks } from "./peaks.ts";
import { orderReads } from "./reads.ts";
import { releaseCalls } from "./release.ts";
import { signInWait } from "./signInWait.ts";
import { waitingReads } from "./waiting.ts";
import { crowd } from "./worst/crowd.ts";
import { deepDebts } from "./worst/deepDebts.ts";
import { longDispute } from "./worst/longDispute.ts";
import { longPayout } from "./worst/longPayout.ts";
import { longContract, wideCart } from "./worst/wideCart.ts";
import { longImport } from "./worst/longImport.ts";
import { manyRefunds } from "./worst/manyRefunds.ts";
import { migrations } from "./worst/migrations.ts";
import { wideSale } from "./worst/wideSale.ts";

const USAGE = `Usage: npm run bench [-- --quick] [-- --only <scene>]

Counts what Holdback reads, writes and asks of Stripe, and fails if a count misses its target.

  --quick         smaller sizes, without the worst cases
  --only <scene>  one scene, by the name under which it is printed`;

type Scene = (peaks: Peaks) => Promise<Result | void>;

function scenes(quick: boolean): Record<string, Scene> {
  return {
    reads: (peaks) => orderReads(peaks, 1000, quick ? 2000 : 10_000),
    lists: (peaks) => listReads(peaks, quick ? 2 : 10),
    orderCalls,
    release: releaseCalls,
    payoutDay: (peaks) => payoutDay(peaks, quick ? 1000 : 10_000),
    waiting: (peaks) => waitingReads(peaks, quick ? 1000 : 10_000),
    contention,
    conflicts,
    lostReplies: (peaks) => lostReplies(peaks, quick ? 120 : 600),
    signInWait: (peaks) => signInWait(peaks, quick ? 100 : 2000),
    longPayout: (peaks) => longPayout(peaks, quick ? 2000 : 20_000),
    ...(!quick && {
      wideSale,
      wideCart,
      longContract,
      deepDebts,
      longDispute,
      longImport,
      manyRefunds,
      migrations,
      crowd,
    }),
  };
}

function chooseScenes(): [string, Scene][] {
  const options = {
    quick: { type: "boolean" },
    only: { type: "string" },
    help: { type: "boolean" },
  } as const;
  const { quick = false, only, help } = parseArgs({ options }).values;
  if (help) return [];
  const all = Object.entries(scenes(quick));
  const chosen = all.filter(([name]) => only === undefined || name === only);
  if (chosen.length > 0) return chosen;
  throw new Error(`--only must be one of ${all.map(([name]) => name).join(", ")}.`);
}

async function run(chosen: [string, Scene][]): Promise<boolean> {
  const peaks = new Peaks();
  const figures: Figure[] = [];
  for (const [name, scene] of [...chosen, ["largest", async () => peaks.result()] as const]) {
    console.log(name);
    const result = await scene(peaks);
    figures.push(...(result?.figures ?? []));
    if (result?.details) console.log(table(result.details));
  }
  const rows = figures.map(({ measure, value, target, met }) => [
    met ? "ok" : "MISSED",
    measure,
    value,
    target,
  ]);
  console.log(`\n${table([["", "Measure", "Result", "Target"], ...rows])}`);
  return figures.every(({ met }) => met);
}

let chosen: [string, Scene][];
try {
  chosen = chooseScenes();
} catch (error) {
  console.error(`${(error as Error).message}\n\n${USAGE}`);
  process.exit(2);
}
if (chosen.length === 0) console.log(USAGE);
else if (!(await run(chosen))) process.exitCode = 1;
