// Puts what a folder holds into a new world.
import { realNow, type Clock } from "../engine/clock.ts";
import type { Engine } from "../engine/engine.ts";
import { documentsPath, encodeRow, STORAGE, type Export } from "../engine/exportLayout.ts";
import { RowDoesNotFit } from "../engine/internals.ts";
import type { Row } from "../engine/sortedIndex.ts";
import { isConvexId } from "../engine/tables.ts";
import { causeTrouble } from "../server/bar.ts";
import type { World } from "../world.ts";
import * as backend from "./backend.ts";
import type { Contents, SavedState } from "./read.ts";

const rowsIn = ({ places }: Export): Row[] => [...places.keys()];

export const hasConvexIds = (database: Export): boolean =>
  rowsIn(database).some(({ _id }) => isConvexId(_id));

/** When the folder was last saved, or else the present. It is never before the newest row. */
export function startingTime(database: Export, state: SavedState | undefined): number {
  return rowsIn(database).reduce(
    (time, { _creationTime }) => Math.max(time, Math.ceil(_creationTime as number)),
    state?.manifest.clock.now ?? realNow(),
  );
}

async function restoreRows(engine: Engine, { snapshot, places }: Export): Promise<void> {
  try {
    await engine.restore(snapshot);
  } catch (error) {
    if (!(error instanceof RowDoesNotFit)) throw error;
    const why = backend.describeSchemaError(error.row) ?? (error.cause as Error).message;
    throw new Error(`${places.get(error.row)}: The row does not fit the schema. ${why}`);
  }
}

/** Resolves to the saved admin key, unless there is none or it has been revoked. */
export async function loadEngine(
  { database, state }: Contents,
  { engine, clock }: { engine: Engine; clock: Clock },
): Promise<string | undefined> {
  if (!database) return undefined;
  await restoreRows(engine, database);
  if (state) {
    engine.stored.skipIds(state.manifest.nextIds);
    await engine.resumeJobs(state.jobs);
    // The crons were planned from the last save, so each that was missed since will run once.
    clock.moveTo(realNow() + state.manifest.clock.offset);
  }
  await backend.migrate(engine);
  const apiKey = state?.manifest.apiKey;
  return apiKey && (await backend.isWorkingKey(engine, apiKey)) ? apiKey : undefined;
}

export function loadStandIns(world: World, { manifest, slack, emails, emailKeys }: SavedState) {
  for (const message of slack) world.slack.messages.push(message);
  for (const email of emails) world.resend.emails.push(email);
  for (const use of emailKeys) world.resend.keys.set(use.key, use);
  Object.assign(world.misbehaviour, manifest.misbehaviour);
  causeTrouble(world.stripe, manifest.misbehaviour.trouble);
}

/** Only a sandbox's ids name their table, so a real export is taken as it is. */
function missingTables(database: Export): string[] {
  const values = rowsIn(database).flatMap((row) => Object.values(row));
  const named = new Set(
    values.flatMap((value) => /^\d{10,}([a-zA-Z]+)$/.exec(String(value))?.[1] ?? []),
  );
  return [...named].filter(
    (table) => backend.isOwnTable(table) && !database.tables.some((each) => each.table === table),
  );
}

/** Readies a database that came with nothing else. Resolves to what its owner should be told. */
export async function adoptExport(world: World, database: Export): Promise<string[]> {
  for (const row of rowsIn(database)) world.stripe.skipIdsIn(encodeRow(row));
  await backend.addAdminIfNone(world);
  // A real marketplace would believe the sandbox's events, since they are signed with its secret.
  const removed = hasConvexIds(database) ? await backend.removeEndpoints(world) : [];
  return [
    "This folder held only a database. The simulated Stripe starts empty, and knows none of its payments or accounts.",
    ...removed.map((url) => `Removed the endpoint ${url}, so that it gets no simulated events.`),
    ...(await backend.listEndpoints(world)).map(({ url }) => `Events are still sent to ${url}.`),
    ...missingTables(database).map(
      (table) =>
        `Rows refer to ${table}, but ${table}/documents.jsonl is missing. Reading them will fail.`,
    ),
  ];
}

/** What was in the folder and cannot be used, though the rest can. */
export function describeGaps({ tables, missingFiles }: Export, engine: Engine): string[] {
  const known = engine.stored.tables();
  const unknown = tables.filter(
    ({ component, table }) =>
      table !== STORAGE &&
      !known.some((each) => each.component === component && each.table === table),
  );
  return [
    ...unknown.map((table) => `Holdback has no table for ${documentsPath(table)}, and ignores it.`),
    ...missingFiles.map((file) => `The uploaded file ${file} is missing.`),
  ];
}
