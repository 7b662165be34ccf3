// Makes format1/fixture by running the release that wrote that format. It needs git and tar:
//   npx tsx scripts/upgrade/make/main.ts
import assert from "node:assert/strict";
import fs from "node:fs";
import { withScratchDir } from "../../convex/offlineCli.ts";
import { writeExport } from "../../sandbox/engine/exportLayout.ts";
import { listen } from "../../sandbox/server/listen.ts";
import type { World } from "../../sandbox/world.ts";
import * as stored from "../stored.ts";
import { summarize } from "../stripeLog.ts";
import { createMarket } from "./market.ts";
import { askEverything, findRepeats } from "./questions.ts";
import { recordStripe } from "./recordStripe.ts";
import { makeSecretsPlain, unpackRelease } from "./release.ts";
import { STARTED_AT, tellStory } from "./story.ts";

const COMMIT = "b8bb74b";

makeSecretsPlain();
const recorder = recordStripe();

async function store(world: World, endpointOrigin: string): Promise<void> {
  const market = createMarket(world, recorder.watch(world.stripe));
  const { keys, ...secrets } = await tellStory(market, endpointOrigin);
  assert.deepEqual(world.engine.errors, []);
  const portable = <Data>(data: Data) =>
    stored.replaceText(data, endpointOrigin, stored.ENDPOINT_ORIGIN);

  const database = world.engine.snapshot();
  for (const part of Object.values(database)) part.rows = portable(part.rows);
  fs.rmSync(stored.FIXTURE_DIR, { recursive: true, force: true });
  await writeExport(stored.DATABASE_DIR, database);
  stored.writeList("jobs", market.scheduler.jobs());
  stored.writeList("stripe", recorder.steps);
  const { accounts, charges, requests } = market;
  stored.writeManifest({
    commit: COMMIT,
    startedAt: STARTED_AT,
    stoppedAt: world.now(),
    keys: { admin: world.apiKey, ...keys },
    ...secrets,
    accounts,
    charges,
    behaviours: world.stripe.behaviours,
    stripe: summarize(world.stripe),
  });
  stored.writeList("answers", portable(await askEverything(world, Object.keys(accounts))));
  stored.writeList("repeats", await findRepeats(world, requests));
  stored.writeOpenApi(await (await fetch(`${world.url}/v1/openapi.json`)).json());
}

await withScratchDir(async (dir) => {
  const startWorld = await unpackRelease(COMMIT, dir);
  const endpoint = await listen();
  endpoint.server.removeAllListeners("request").on("request", (_, response) => response.end());
  const options = { frozen: true, seed: 1, startAt: STARTED_AT, env: stored.STORED_ENV };
  const world = await startWorld(options);
  try {
    await store(world, endpoint.url);
  } finally {
    await world.close();
    await endpoint.close();
  }
});
