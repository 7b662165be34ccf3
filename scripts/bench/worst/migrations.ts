import { MIGRATIONS } from "../../../convex/migrations/list.ts";
import { BATCH_ROWS } from "../../../convex/migrations/run.ts";
import { DATA_VERSION } from "../../../convex/settings/dataVersion.ts";
import { readSettings } from "../../../convex/settings/settings.ts";
import { readExport } from "../../sandbox/engine/exportLayout.ts";
import type { Row } from "../../sandbox/engine/sortedIndex.ts";
import { tableOf } from "../../sandbox/engine/tables.ts";
import { startWorld } from "../../sandbox/world.ts";
import { DATABASE_DIR, readManifest, STORED_ENV } from "../../upgrade/stored.ts";
import { STRIPE_ID } from "../copies.ts";
import { insist } from "../figures.ts";
import type { Peaks } from "../peaks.ts";
import { times } from "../stage.ts";

const COPIES = 17;

/** All copies share these. Each has a full page already, or no migration goes through it. */
// prettier-ignore
const SHARED = [
  "settings", "parties", "apiKeys", "endpoints", "totals", "earnings", "yearlyPaid", "checkpoints", "leases",
  "readings", "events", "seenEvents", "stripeWrites", "files", "_storage",
];

/** The same rows under new ids: ours, Stripe's and the marketplace's. */
function copyOf(rows: Row[], copy: number): Row[] {
  const ids = new Set(rows.map(({ _id }) => _id));
  const externalIds = new Set(rows.map(({ externalId }) => externalId));
  function rename(field: string, value: unknown): unknown {
    if (field === "_creationTime") return Number(value) - copy;
    if (field === "version") return Number(value) + copy * 100;
    if (typeof value !== "string") return value;
    if (ids.has(value))
      return value.replace(/^\d+/, (n) => `${Number(n) + copy * 1e6}`.padStart(n.length, "0"));
    const isExternal = ["externalId", "id"].includes(field) && externalIds.has(value);
    return isExternal || field === "key" || STRIPE_ID.test(value) ? `${value}x${copy}` : value;
  }
  return JSON.parse(JSON.stringify(rows, rename));
}

/** Migrates what release 0.1.0 stored, copied until each migration has a full page. */
export async function migrations(peaks: Peaks): Promise<void> {
  const database = readExport(DATABASE_DIR);
  const { rows } = database[""]!;
  const copied = rows.filter(({ _id }) => !SHARED.includes(tableOf(_id)));
  rows.push(...times(COPIES, (n) => copyOf(copied, n + 1)).flat());
  for (const { table } of MIGRATIONS.filter(({ table }) => table !== "settings")) {
    const { length } = rows.filter(({ _id }) => tableOf(_id) === table);
    insist(length >= BATCH_ROWS, `${table} fills a page`);
  }

  const { keys, stoppedAt } = readManifest();
  const past = { database, jobs: [], apiKey: keys.admin, replay: async () => {} };
  const world = await startWorld({ frozen: true, startAt: stoppedAt, env: STORED_ENV, past });
  try {
    let scene = "";
    world.engine.observe((transaction) => peaks.record(scene, transaction));
    for (;;) {
      const { dataVersion = 0 } = await world.run(readSettings);
      if (dataVersion === DATA_VERSION) return;
      scene = `migration ${dataVersion + 1}`;
      await world.engine.call("jobs/upgrade:batch");
    }
  } finally {
    await world.close();
  }
}
