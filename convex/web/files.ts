import { v } from "convex/values";
import type { Doc } from "../_generated/dataModel";
import { internalMutation, internalQuery, type QueryCtx } from "../_generated/server";
import { refuse } from "../lib/errors";
import { sum } from "../lib/money";
import { ASSETS, PAGE } from "./paths";

/** A tab that is still open loads the rest of its own version as the person moves around. */
const KEPT_VERSIONS = 3;
const ROW_BYTES = 512 * 1024;
/** One transaction writes a version and reads the one that it drops, within 16 MiB each way. */
const MOST_BYTES = 8 * 1024 * 1024;
const MOST_ROWS = 1000;

function keptVersions(ctx: QueryCtx): Promise<Doc<"webVersions">[]> {
  return ctx.db.query("webVersions").order("desc").take(KEPT_VERSIONS);
}

/** One transaction, so a visitor gets the old version or the new one, and never a mixture. */
export const publish = internalMutation({
  args: { hash: v.string(), files: v.array(v.object({ path: v.string(), bytes: v.bytes() })) },
  handler: async (ctx, { hash, files }): Promise<void> => {
    if (!files.some(({ path }) => path === PAGE)) {
      refuse("invalid_input.bad_value", "The web app has no index.html.");
    }
    const rows = files.flatMap(({ path, bytes }) =>
      Array.from({ length: Math.ceil(bytes.byteLength / ROW_BYTES) || 1 }, (_, index) => ({
        path,
        bytes: bytes.slice(index * ROW_BYTES, (index + 1) * ROW_BYTES),
      })),
    );
    const size = sum(rows, ({ bytes }) => bytes.byteLength);
    if (size > MOST_BYTES || rows.length > MOST_ROWS) {
      refuse(
        "too_large.file_too_large",
        `The web app can be at most ${MOST_BYTES} bytes in ${MOST_ROWS} files.`,
      );
    }

    const versions = await keptVersions(ctx);
    if (versions[0]?.hash === hash) return;
    const versionId = await ctx.db.insert("webVersions", { hash });
    for (const row of rows) await ctx.db.insert("webFiles", { versionId, ...row });

    const dropped = versions[KEPT_VERSIONS - 1];
    if (!dropped) return;
    const oldRows = await ctx.db
      .query("webFiles")
      .withIndex("by_version_and_path", (q) => q.eq("versionId", dropped._id))
      .take(MOST_ROWS);
    for (const { _id } of oldRows) await ctx.db.delete("webFiles", _id);
    await ctx.db.delete("webVersions", dropped._id);
  },
});

/** A file's parts, or none if there is no such file. */
export const read = internalQuery({
  args: { path: v.string() },
  handler: async (ctx, { path }): Promise<ArrayBuffer[]> => {
    const versions = await keptVersions(ctx);
    for (const { _id } of path.startsWith(ASSETS) ? versions : versions.slice(0, 1)) {
      const rows = await ctx.db
        .query("webFiles")
        .withIndex("by_version_and_path", (q) => q.eq("versionId", _id).eq("path", path))
        .take(MOST_BYTES / ROW_BYTES);
      if (rows.length > 0) return rows.map(({ bytes }) => bytes);
    }
    return [];
  },
});
