import type { MutationCtx, QueryCtx } from "../_generated/server";
import { isNearLimits } from "../lib/batches";
import { oldestFirst } from "../lib/page";
import { readSettings, writeSettings } from "../settings/settings";
import { MIGRATIONS } from "./list";
import type { Migration } from "./migration";

// Each batch commits with its progress, so a run can stop anywhere, and two runs share the work.

export const BATCH_ROWS = 50;

/** Each migration that has yet to finish, as "3. its name". */
export async function pendingMigrations(ctx: QueryCtx): Promise<string[]> {
  const { dataVersion = 0 } = await readSettings(ctx);
  return MIGRATIONS.map(({ name }, index) => `${index + 1}. ${name}`).slice(dataVersion);
}

/** Resolves to where the next batch starts, or to null at the end of the table. */
async function migrateRows(
  ctx: MutationCtx,
  migration: Migration,
  after: number,
): Promise<number | null> {
  const { data: rows, nextCursor } = await oldestFirst(
    { cursor: String(after), limit: BATCH_ROWS },
    (time) =>
      ctx.db
        .query(migration.table)
        .withIndex("by_creation_time", (q) => q.gt("_creationTime", time)),
    (row) => row,
  );
  for (const [index, row] of rows.entries()) {
    if ((await migration.migrate(ctx, row)) === "unfinished") return after;
    // Rows of one instant are passed together, or the next batch would skip some.
    if (rows[index + 1]?._creationTime === row._creationTime) continue;
    after = row._creationTime;
    if (await isNearLimits(ctx)) return after;
  }
  return nextCursor === null ? null : after;
}

/** Resolves to whether there may be more to do. */
export async function migrateBatch(ctx: MutationCtx): Promise<boolean> {
  const { dataVersion = 0 } = await readSettings(ctx);
  const migration = MIGRATIONS[dataVersion];
  if (!migration) return false;

  const progress = await ctx.db.query("migrationProgress").first();
  const after = await migrateRows(ctx, migration, progress?.after ?? 0);
  if (progress) await ctx.db.delete("migrationProgress", progress._id);
  if (after !== null) await ctx.db.insert("migrationProgress", { after });
  else await writeSettings(ctx, { dataVersion: dataVersion + 1 });

  return true;
}
