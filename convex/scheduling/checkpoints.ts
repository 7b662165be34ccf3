import { v, type Infer } from "convex/values";
import type { Doc } from "../_generated/dataModel";
import { internalMutation, type MutationCtx, type QueryCtx } from "../_generated/server";
import { readSettings } from "../settings/settings";
import { nextRun, type JobName } from "./cronTimes";

function stored(ctx: QueryCtx, name: string): Promise<Doc<"checkpoints"> | null> {
  return ctx.db
    .query("checkpoints")
    .withIndex("by_name", (q) => q.eq("name", name))
    .unique();
}

export async function lastCheckpoint(ctx: QueryCtx, name: string): Promise<number | undefined> {
  return (await stored(ctx, name))?.at;
}

/** Where a feed resumes: its checkpoint, or else the day the books opened. */
export async function resumePoint(ctx: QueryCtx, name: string): Promise<number> {
  return (await lastCheckpoint(ctx, name)) ?? (await readSettings(ctx)).openedAt;
}

/** Only moves forward, so a slow run cannot undo a later one. */
export async function saveCheckpoint(
  ctx: MutationCtx,
  name: string,
  at = Date.now(),
): Promise<void> {
  const checkpoint = await stored(ctx, name);
  if (!checkpoint) await ctx.db.insert("checkpoints", { name, at });
  else if (at > checkpoint.at) await ctx.db.patch("checkpoints", checkpoint._id, { at });
}

const feedReadValidator = v.object({
  readId: v.id("feedReads"),
  /** The checkpoint that this read starts from. */
  from: v.number(),
});

type FeedRead = Infer<typeof feedReadValidator>;

// A read of a feed outlives a restore, but what it has stored so far does not. So it leaves a row
// when it begins, and moves the checkpoint only if that row is still there.

export const beginRead = internalMutation({
  args: { name: v.string() },
  handler: async (ctx, { name }): Promise<FeedRead> => {
    const earlier = await ctx.db
      .query("feedReads")
      .withIndex("by_name", (q) => q.eq("name", name))
      .unique();
    if (earlier) await ctx.db.delete("feedReads", earlier._id);
    const readId = await ctx.db.insert("feedReads", { name, startedAt: Date.now() });
    return { readId, from: await resumePoint(ctx, name) };
  },
});

/** False if a restore or a later read has taken this one's place. */
export const finishRead = internalMutation({
  args: feedReadValidator,
  handler: async (ctx, { readId, from }): Promise<boolean> => {
    const read = await ctx.db.get("feedReads", readId);
    if (!read || (await resumePoint(ctx, read.name)) !== from) return false;
    await saveCheckpoint(ctx, read.name, read.startedAt);
    return true;
  },
});

/** Negative until a job's next run is due. */
export async function overdueByMs(ctx: QueryCtx, job: JobName): Promise<number> {
  return Date.now() - nextRun(job, (await resumePoint(ctx, job)) + 1);
}
