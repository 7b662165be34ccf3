import { JobNeverStarted } from "../../sandbox/engine/jobStart.ts";
import type { Step } from "../history.ts";
import { allMade, attemptName, originOf } from "../judge/evidence.ts";
import { demand } from "../judge/violation.ts";
import { ADMINS, giveAddresses, type Backup, type Stage } from "../stage.ts";
import { MINUTE, SECOND } from "../time.ts";
import { faultSteps } from "./faults.ts";

// A restore and an upgrade, each done as docs/deployment.md says.

/** A job that can be running during a restore, and the call in which it is held. */
const JOBS = {
  // Its first call only asks for the newest line.
  books: { name: "reconciliation/daily:daily", on: "statement", second: true },
  payouts: { name: "flows/payoutRun:start", on: "lookUp" },
  webhooks: { name: "webhooks/sweep:start", on: "feeds" },
} as const;

const RECONCILIATIONS = 3;
/** Long enough for the hourly jobs to redo their work. */
const CRONS_HAVE_RUN = 70 * MINUTE;

/** Steps that the judge can follow if a restore forgets them. Any other spoils the backup. */
export function survivesRestore(step: Step): boolean {
  const steps: Step["do"][] = [
    "backUp",
    "skip",
    "wait",
    "morning",
    "stall",
    "webhooks",
    "approve",
    "cancel",
    "dashboardRefund",
    "payeeWithdraws",
  ];
  return steps.includes(step.do);
}

async function attemptsOnRecord({ judge }: Stage): Promise<Set<string>> {
  const names = new Set<string>();
  for (const { id } of (await judge.read.claims()).movements) {
    for (const { number } of await judge.read.attempts(id)) names.add(attemptName(id, number));
  }
  return names;
}

const cancelledOrders = ({ model }: Stage): number =>
  [...model.orders.values()].filter(({ cancelled }) => cancelled).length;

function noteForgotten({ model, reach }: Stage, backup: Backup): void {
  for (const made of allMade(model)) {
    const { movement, attempt } = originOf(made);
    if (!movement || backup.made.has(made.id)) continue;
    if (backup.attempts.has(attemptName(movement, attempt))) continue;
    model.forgotten.add(made.id);
    reach(`restore: forgot a ${made.object}`);
  }
}

async function explainForgottenTransfers(stage: Stage, currency: string): Promise<void> {
  type Result = { unmatched: { id: string; kind: string }[] };
  for (let round = 0; round < RECONCILIATIONS; round++) {
    const { unmatched } = await stage.world.api.post<Result>("/v1/books/reconcile", { currency });
    const forgotten = unmatched.filter(({ kind }) => kind === "forgotten_transfer");
    if (forgotten.length === 0) return;
    for (const { id } of forgotten) {
      const body = { actor: ADMINS[0], note: "Restored a backup." };
      await stage.world.api.post(`/v1/books/mismatches/${id}/explain`, body);
    }
  }
}

/**
 * An order whose whole payment has gone back ends as soon as Holdback reads that, so a decision
 * that the restore forgot is never taken again.
 */
async function forgetDecisionsOnEmptyOrders({ judge, model }: Stage): Promise<void> {
  for (const { id, status, outcome } of (await judge.read.claims()).orders) {
    if (status === "refunded" && !outcome) model.forgetSettlement(id);
  }
}

async function repeat(stage: Stage, request: Backup["requests"][number]): Promise<void> {
  if (await stage.send(...request)) return;
  const [, id = ""] = request[1].split("/");
  const { status } = await stage.world.api.get(`/v1/orders/${id}`);
  demand(status === "refunded", "a step cannot be repeated after a restore", { request, status });
}

export const deploymentSteps = {
  /** Ends every fault first, so that Stripe completes nothing late that the backup lacks. */
  async backUp(stage: Stage, _step: object) {
    const { world, model } = stage;
    await faultSteps.heal(stage, { all: true });
    await world.advance(0);
    stage.backup = {
      database: world.engine.snapshot(),
      attempts: await attemptsOnRecord(stage),
      made: new Set(allMade(model).map(({ id }) => id)),
      cancelledOrders: cancelledOrders(stage),
      requests: [],
    };
  },

  async restore(stage: Stage, { running }: { running?: keyof typeof JOBS }) {
    const { backup, world, judge, setup } = stage;
    stage.backup = undefined;
    // An order that expired could be paid by now, and the judge cannot take an expiry back.
    if (!backup || backup.cancelledOrders !== cancelledOrders(stage)) return;
    if (running) {
      await stage.endStall?.();
      const { name, ...call } = JOBS[running];
      faultSteps.stall(stage, { ...call, when: "after", minutes: 9 });
      await world.engine.schedule({ name, args: {}, dueAt: world.now() });
      await world.advance(0);
      await judge.always();
    }

    world.setEnv({ HOLDBACK_PAUSED: "true" });
    await world.engine.restore(backup.database);
    stage.reach(
      stage.isStalled ? "restore: with a job in mid-call" : "restore: with no job in mid-call",
    );
    await stage.endStall?.();
    await world.advance(2 * SECOND);
    noteForgotten(stage, backup);
    for (const currency of setup.currencies) await explainForgottenTransfers(stage, currency);
    for (const request of backup.requests) await repeat(stage, request);
    await world.advance(2 * SECOND);
    world.setEnv({ HOLDBACK_PAUSED: undefined });
    await world.advance(CRONS_HAVE_RUN);
    await forgetDecisionsOnEmptyOrders(stage);
  },

  /** With `byCrons`, nobody runs the migrations, and Stripe's webhooks arrive while they are pending. */
  async upgrade(stage: Stage, { byCrons }: { byCrons?: boolean }) {
    const { world, judge } = stage;
    await stage.endStall?.();
    const oldJobs = world.engine.unfinishedJobs();
    await world.upgrade();
    // A deploy strands each job whose function has moved. The crons redo their work.
    const names = new Set(oldJobs.flatMap(({ target, args }) => [target.udfPath, args.action]));
    stage.isStranded = ({ source, error }) => error instanceof JobNeverStarted && names.has(source);
    if (byCrons) {
      faultSteps.releaseWebhooks(stage, {});
      await world.advance(CRONS_HAVE_RUN / 2);
    } else await world.engine.call("jobs/upgrade:all");
    judge.noteUpgrade();
    await giveAddresses(world);
    stage.reach(byCrons ? "upgrade: migrated by the crons" : "upgrade: migrated at once");
    if (judge.claims.movements.some(({ endedAt }) => !endedAt))
      stage.reach("upgrade: with money on its way");
  },
};
