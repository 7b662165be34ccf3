import { Slot } from "./context.ts";

const running = new Slot<{ started: boolean; onSpent(): void }>();

/** A deploy has removed the job's function, or changed the arguments that it takes. */
export class JobNeverStarted extends Error {}

export function markJobStarted(): void {
  const job = running.getStore();
  if (job) job.started = true;
}

/** From now on the job must not run again: its mutation has ended, or its action has begun. */
export function markJobSpent(): void {
  running.getStore()?.onSpent();
}

/** Runs a scheduled job, and tells a failure before its handler from one inside it. */
export async function startJob(call: () => Promise<unknown>, onSpent: () => void): Promise<void> {
  const job = { started: false, onSpent };
  try {
    await running.run(job, call);
  } catch (cause) {
    if (job.started) throw cause;
    throw new JobNeverStarted(`The job could not start. ${String(cause)}`, { cause });
  }
}
