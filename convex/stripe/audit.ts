import { v, type Infer } from "convex/values";
import { internal } from "../_generated/api";
import { internalMutation, type ActionCtx, type MutationCtx } from "../_generated/server";
import { Tray } from "../lib/tray";
import { stripeWriteFields } from "./tables";

export const writeValidator = v.object(stripeWriteFields);
type Write = Infer<typeof writeValidator>;

export const writeTray = new Tray<Write>();

export async function auditWrite(ctx: ActionCtx, write: Write): Promise<void> {
  if (writeTray.add(ctx, write)) return;
  // Losing the audit row must not lose the reply.
  await ctx.runMutation(internal.stripe.audit.record, write).catch(console.error);
}

export async function storeWrite(ctx: MutationCtx, write: Write): Promise<void> {
  await ctx.db.insert("stripeWrites", write);
}

export const record = internalMutation({
  args: writeValidator,
  handler: (ctx, write): Promise<void> => storeWrite(ctx, write),
});
