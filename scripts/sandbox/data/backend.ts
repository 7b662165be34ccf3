// All that a data folder needs to know about Holdback's backend.
import { validate } from "convex-helpers/validators";
import { DATA_VERSION } from "../../../convex/settings/dataVersion.ts";
import schema from "../../../convex/schema.ts";
import type { Engine } from "../engine/engine.ts";
import type { Export } from "../engine/exportLayout.ts";
import type { Row } from "../engine/sortedIndex.ts";
import { tableOf } from "../engine/tables.ts";
import { restClient } from "../restClient.ts";
import type { World } from "../world.ts";

const SETTINGS_TABLE = "settings";
const RUN_MIGRATIONS = "jobs/upgrade:all";
const NEW_ADMIN = "sandbox-admin";

type TableName = keyof typeof schema.tables;

export const isOwnTable = (name: string): name is TableName => Object.hasOwn(schema.tables, name);

export function refuseNewerData({ snapshot, places }: Export): void {
  const settings = snapshot[""]?.rows.find(({ _id }) => tableOf(_id) === SETTINGS_TABLE);
  const version = settings?.dataVersion;
  if (!settings || typeof version !== "number" || version <= DATA_VERSION) return;
  throw new Error(
    `${places.get(settings)}: A newer Holdback wrote this data. Its dataVersion is ${version}, ` +
      `and this one reads up to ${DATA_VERSION}. Upgrade Holdback.`,
  );
}

/** Why a row does not fit its table. Unlike convex-test's message, this one names the field. */
export function describeSchemaError({ _id, _creationTime, ...fields }: Row): string | undefined {
  const table = tableOf(_id);
  try {
    if (isOwnTable(table)) validate(schema.tables[table].validator, fields, { throw: true });
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

export async function migrate(engine: Engine): Promise<void> {
  await engine.call(RUN_MIGRATIONS);
}

export async function isWorkingKey(engine: Engine, apiKey: string): Promise<boolean> {
  return (await restClient(engine.fetch, apiKey).try.get("/v1/settings")).status !== 401;
}

export async function addAdminIfNone({ api }: World): Promise<void> {
  const { data } = await api.get<{ data: unknown[] }>("/v1/parties?role=admin");
  if (data.length > 0) return;
  await api.put(`/v1/parties/${NEW_ADMIN}`, { name: "Sandbox Admin", role: "admin" });
}

export async function listEndpoints({ api }: World): Promise<{ id: string; url: string }[]> {
  return (await api.get<{ data: { id: string; url: string }[] }>("/v1/endpoints")).data;
}

/** Resolves to their URLs. */
export async function removeEndpoints(world: World): Promise<string[]> {
  const endpoints = await listEndpoints(world);
  for (const { id } of endpoints) await world.api.post(`/v1/endpoints/${id}/remove`);
  return endpoints.map(({ url }) => url);
}
