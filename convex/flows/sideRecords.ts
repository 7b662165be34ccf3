import { v, type Infer } from "convex/values";
import { internal } from "../_generated/api";
import { internalMutation, type ActionCtx, type MutationCtx } from "../_generated/server";
import { keyRequestValidator, requestTray, storeRequest } from "../auth/keyRate";
import { clearIncidents } from "../notify/incidents/clear";
import { workingTaskTray } from "../notify/incidents/stripeAlerts";
import { storeWrite, writeTray, writeValidator } from "../stripe/audit";

// An action's bookkeeping, on which no money depends. Convex bills by the function call, so these
// records travel with a mutation that the action runs anyway, and get their own only if none does.

export const sideRecordsValidator = v.object({
  requests: v.array(keyRequestValidator),
  writes: v.array(writeValidator),
  workingTasks: v.array(v.string()),
});
type SideRecords = Infer<typeof sideRecordsValidator>;

const TRAYS = [requestTray, writeTray, workingTaskTray];

function take(ctx: ActionCtx): SideRecords | undefined {
  const records = {
    requests: requestTray.take(ctx),
    writes: writeTray.take(ctx),
    workingTasks: workingTaskTray.take(ctx),
  };
  return Object.values(records).some((items) => items.length > 0) ? records : undefined;
}

/** Runs `work`, and then stores the records that none of its mutations has carried. */
export async function collectSideRecords<Result>(
  ctx: ActionCtx,
  work: () => Promise<Result>,
): Promise<Result> {
  if (requestTray.isOpen(ctx)) return work();
  for (const tray of TRAYS) tray.open(ctx);
  try {
    return await work();
  } finally {
    const side = take(ctx);
    for (const tray of TRAYS) tray.close(ctx);
    // Losing them must not lose the result.
    if (side) await ctx.runMutation(internal.flows.sideRecords.store, side).catch(console.error);
  }
}

/** `mutate` hands them to a mutation that calls `storeSideRecords`. If it throws, they are kept. */
export async function carrySideRecords<Result>(
  ctx: ActionCtx,
  mutate: (side: SideRecords | undefined) => Promise<Result>,
): Promise<Result> {
  const side = take(ctx);
  try {
    return await mutate(side);
  } catch (error) {
    if (side) {
      requestTray.add(ctx, ...side.requests);
      writeTray.add(ctx, ...side.writes);
      workingTaskTray.add(ctx, ...side.workingTasks);
    }
    throw error;
  }
}

export async function storeSideRecords(ctx: MutationCtx, side?: SideRecords): Promise<void> {
  for (const request of side?.requests ?? []) await storeRequest(ctx, request);
  for (const write of side?.writes ?? []) await storeWrite(ctx, write);
  for (const task of new Set(side?.workingTasks)) await clearIncidents(ctx, task);
}

export const store = internalMutation({
  args: sideRecordsValidator,
  handler: (ctx, side): Promise<void> => storeSideRecords(ctx, side),
});
