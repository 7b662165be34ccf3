import { v } from "convex/values";
import type { Doc } from "../_generated/dataModel";
import { internalMutation, type MutationCtx, type QueryCtx } from "../_generated/server";
import { readSettings } from "./settings";

function stored(ctx: QueryCtx, name: string): Promise<Doc<"checkpoints"> | null> {
  return ctx.db
    .query("checkpoints")
    .withIndex("by_name", (q) => q.eq("name", name))
    .unique();
}

export async function lastReached(ctx: QueryCtx, name: string): Promise<number | undefined> {
  return (await stored(ctx, name))?.at;
}

/** Where a feed resumes: its checkpoint, or else the day the books opened. */
export async function resumePoint(ctx: QueryCtx, name: string): Promise<number> {
  return (await lastReached(ctx, name)) ?? (await readSettings(ctx)).openedAt;
}

/** Only moves forward, so a slow run cannot undo a later one. */
export async function reach(ctx: MutationCtx, name: string, at = Date.now()): Promise<void> {
  const checkpoint = await stored(ctx, name);
  if (!checkpoint) await ctx.db.insert("checkpoints", { name, at });
  else if (at > checkpoint.at) await ctx.db.patch("checkpoints", checkpoint._id, { at });
}

export const record = internalMutation({
  args: { name: v.string(), at: v.number() },
  handler: (ctx, { name, at }): Promise<void> => reach(ctx, name, at),
});
