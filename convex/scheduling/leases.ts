import type { Doc } from "../_generated/dataModel";
import type { MutationCtx } from "../_generated/server";

function stored(ctx: MutationCtx, name: string): Promise<Doc<"leases"> | null> {
  return ctx.db
    .query("leases")
    .withIndex("by_name", (q) => q.eq("name", name))
    .unique();
}

/** `leftMs` is zero if it has ended. */
export async function readLease(
  ctx: MutationCtx,
  name: string,
): Promise<{ leftMs: number; isHeld: boolean }> {
  const row = await stored(ctx, name);
  const leftMs = Math.max(0, (row?.until ?? 0) - Date.now());
  return { leftMs, isHeld: leftMs > 0 && !row?.resting };
}

/** A lease expires, because the action that holds it may die. Zero ends it now. */
export async function lease(
  ctx: MutationCtx,
  name: string,
  forMs: number,
  { resting }: { resting?: true } = {},
): Promise<void> {
  const row = await stored(ctx, name);
  const until = Date.now() + forMs;
  if (row) await ctx.db.patch("leases", row._id, { until, resting });
  else await ctx.db.insert("leases", { name, until, resting });
}
