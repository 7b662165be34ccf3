import type { MutationCtx } from "../_generated/server";
import type { Caller } from "./caller";

export async function recordAudit(
  ctx: MutationCtx,
  caller: Caller,
  action: string,
  request: { id?: unknown; note?: unknown; [field: string]: unknown },
): Promise<void> {
  const { id, note, ...details } = request;
  await ctx.db.insert("audit", {
    actor: caller.label,
    action,
    target: typeof id === "string" ? id : undefined,
    note: typeof note === "string" ? note : undefined,
    details: JSON.stringify(details),
  });
}
