import { cronJobs, type SchedulableFunctionReference } from "convex/server";
import { internal } from "./_generated/api";
import { cronExpression, type JobName } from "./lib/jobs";

// Their times are in lib/jobs.ts, where the health check and payees' dates read them too.
const jobs: Record<JobName, SchedulableFunctionReference> = {
  orderClock: internal.treasury.jobs.orderClock,
  webhookSweep: internal.webhooks.sweep.start,
  movementRetries: internal.treasury.jobs.movementRetries,
  reconciler: internal.treasury.jobs.reconciler,
  commissions: internal.commissions.morning.start,
  books: internal.treasury.monitor.daily,
  disputeEscalation: internal.treasury.jobs.disputeEscalation,
};

const crons = cronJobs();

for (const [name, job] of Object.entries(jobs)) {
  crons.cron(name, cronExpression(name as JobName), job, {});
}

export default crons;
