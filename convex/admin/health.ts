import * as z from "zod";
import { internalQuery, type QueryCtx } from "../_generated/server";
import { publicQuery } from "../auth/operation";
import { HOUR_MS, isoOrNull, MINUTE_MS } from "../lib/time";
import * as reply from "../lib/replyFields";
import { pendingMigrations } from "../migrations/run";
import { oldestPending } from "../notify/delivery/outbox";
import { staleSinceOf } from "../payments/staleness";
import { CHARGE_KINDS } from "../payments/tables";
import { lastCheckpoint, resumePoint } from "../scheduling/checkpoints";
import { JOBS, nextRun, type JobName } from "../scheduling/cronTimes";
import { readSettings } from "../settings/settings";

/** One run of an hourly job may fail, and a daily one has time for its own retries. */
const JOB_GRACE_MS = HOUR_MS + 15 * MINUTE_MS;
const OUTBOX_GRACE_MS = HOUR_MS;
const STALE_GRACE_MS = 2 * HOUR_MS;

const checkView = reply.object("HealthCheck", "One thing that must keep working.", {
  name: reply.text("The check's name, as `/health` gives it."),
  lastSuccessAt: reply.time("When it last succeeded, or null if that is not known.").nullable(),
  failsAt: reply.time("It is failing if this is past. Null while nothing is waiting.").nullable(),
});

type Check = z.infer<typeof checkView>;

function check(
  name: string,
  waitingSince: number | undefined,
  graceMs: number,
  succeededAt?: number,
): Check {
  const failsAt = waitingSince === undefined ? undefined : waitingSince + graceMs;
  return { name, lastSuccessAt: isoOrNull(succeededAt), failsAt: isoOrNull(failsAt) };
}

async function readChecks(ctx: QueryCtx): Promise<Check[]> {
  const checks: Check[] = [];
  for (const job of Object.keys(JOBS) as JobName[]) {
    const dueAt = nextRun(job, (await resumePoint(ctx, job)) + 1);
    checks.push(check(job, dueAt, JOB_GRACE_MS, await lastCheckpoint(ctx, job)));
  }
  // A marketplace's own endpoint being down is not Holdback being unwell.
  for (const lane of ["slack", "email"]) {
    const oldest = await oldestPending(ctx, lane);
    checks.push(check(`${lane}Outbox`, oldest?.dueAt, OUTBOX_GRACE_MS));
  }
  const ofOrders = CHARGE_KINDS.filter((kind) => kind !== "sale");
  checks.push(check("orderCharges", await staleSinceOf(ctx, ofOrders), STALE_GRACE_MS));
  checks.push(check("saleCharges", await staleSinceOf(ctx, ["sale"]), STALE_GRACE_MS));
  // It fails at once, because no money moves meanwhile.
  const isPending = (await pendingMigrations(ctx)).length > 0;
  checks.push(check("migrations", isPending ? (await readSettings(ctx)).openedAt : undefined, -1));
  return checks;
}

export const checks = internalQuery({
  args: {},
  handler: (ctx): Promise<Check[]> => readChecks(ctx),
});

export const details = publicQuery({
  who: "reader",
  summary: "Each health check, with when it last succeeded and when it will count as failing.",
  args: {},
  returns: reply.object("Health", "How the deployment's background work stands.", {
    checks: z.array(checkView).describe("Every check, failing or not."),
  }),
  handler: async (ctx) => ({ checks: await readChecks(ctx) }),
});
