import type { Fault as Crash } from "../../sandbox/engine/faults.ts";
import type { Fault, FaultTarget, WebhookMode } from "../../sandbox/stripe/index.ts";
import { choose, PAYEES, type Stage } from "../stage.ts";
import { DAY, HOUR, MINUTE } from "../time.ts";
import { atStripe } from "./stripe.ts";

export const CALLS = {
  money: { method: "POST", path: /^\/v1\/(transfers|refunds)/ },
  transfer: { method: "POST", path: "/v1/transfers" },
  refund: { method: "POST", path: "/v1/refunds" },
  reversal: { method: "POST", path: "/v1/transfers/*/reversals" },
  checkout: { method: "POST", path: /^\/v1\/payment_intents/ },
  payment: { method: "GET", path: /^\/v1\/payment_intents/ },
  lookUp: { method: "GET", path: /^\/v1\/(transfers|refunds)/ },
  balance: { method: "GET", path: /^\/v1\/balance/ },
  feeds: { method: "GET", path: /^\/v1\/(events|balance_transactions)/ },
  statement: { method: "GET", path: "/v1/balance_transactions" },
  read: { method: "GET" },
} satisfies Record<string, FaultTarget>;

export type CallKind = keyof typeof CALLS;

/** Convex ends an action after ten minutes. Only a request that is already sent can take longer. */
const LONGEST_STALL = { GET: 9 * MINUTE, POST: 2 * HOUR };

const AFTER_PAYOUT_RUN = 6 * HOUR + 15 * MINUTE;

function last({ lastingFaults }: Stage, start: () => void): void {
  lastingFaults.push(start);
  start();
}

export const faultSteps = {
  stripeFault({ world }: Stage, step: { on: CallKind; fault: Fault; times?: number }) {
    world.stripe.faults.inject({ ...step.fault, ...CALLS[step.on], times: step.times });
  },

  /** Stripe answers 500 for one payment, just after saying that it has changed. */
  breakPayment(stage: Stage, { pick }: { pick?: number }) {
    const { stripe } = stage.world;
    const paid = [...stage.model.payments.values()].filter(({ chargeId }) => chargeId);
    const payment = choose(paid.toReversed(), pick);
    if (!payment) return;
    const call = {
      method: "GET",
      path: `/v1/payment_intents/${payment.id}`,
      times: Infinity,
    } as const;
    last(stage, () => stripe.faults.inject({ kind: "serverError", work: "skipped", ...call }));
    atStripe(() => stripe.refund({ charge: payment.chargeId, amount: 1 }));
    stage.reach("lasting fault: one payment cannot be read");
  },

  /** Stripe answers 500 for one payee's account, and whatever handles their money throws. */
  breakPayee(stage: Stage, step: { payee: number }) {
    const { world, judge, model } = stage;
    const payee = choose(PAYEES, step.payee)!;
    const path = `/v1/accounts/${model.payees.get(payee)!.accounts.at(-1)}`;
    const when = ({ movementId, payoutId }: { movementId?: unknown; payoutId?: unknown }) =>
      judge.claims.movements.some((each) => each.id === movementId && each.payee?.id === payee) ||
      judge.claims.commissions.some((each) => each.payoutId === payoutId && each.payee === payee);
    last(stage, () => {
      world.stripe.faults.inject({ kind: "serverError", work: "skipped", path, times: Infinity });
      world.engine.intercept(/^flows\//, "throwBefore", { times: Infinity, when });
    });
    stage.reach("lasting fault: one payee's jobs throw");
  },

  outage({ world }: Stage, { on }: { on: boolean }) {
    world.stripe.setOutage(on);
  },

  /** Fails a function of the backend, or kills the action that calls it. */
  crash(stage: Stage, { name, how, times }: { name: string; how: Crash; times?: number }) {
    const [path = "", command] = name.split(" ");
    const when = (args: { name?: unknown }): boolean => {
      if (command !== undefined && args.name !== command) return false;
      stage.reach(`crash: ${how}`);
      return true;
    };
    stage.world.engine.intercept(path, how, { times, when });
  },

  /** Holds a job's next call to Stripe, or its `second`, while other jobs and the next steps continue around it. */
  stall(
    stage: Stage,
    step: { on: CallKind; when: "before" | "after"; minutes: number; second?: boolean },
  ) {
    if (stage.endStall) return;
    const { world, model } = stage;
    const call = CALLS[step.on];
    const first = step.second ? world.stripe.faults.gate({ ...call, when: "after" }) : undefined;
    void first?.reached.then(first.release);
    const gate = world.stripe.faults.gate({ ...call, when: step.when });
    const spot = { from: Infinity, to: Infinity };
    let held: Promise<void>[] = [];
    let endsAt: number | undefined;

    async function end(): Promise<void> {
      endsAt = stage.endStall = stage.isStalled = undefined;
      first?.release();
      gate.release();
      await Promise.all(held);
      spot.to = world.now() + MINUTE;
    }
    stage.endStall = end;
    world.engine.addSource("stall", { nextDueAt: () => endsAt, runDue: end });

    void gate.reached.then(() => {
      held = world.engine.setAside();
      // With no job running, the call is a person's, and the history is waiting for it.
      if (held.length === 0) return end();
      stage.isStalled = true;
      stage.reach("overlap: a job held in mid-call");
      endsAt = world.now() + Math.min(step.minutes * MINUTE, LONGEST_STALL[call.method]);
      if (call.method === "GET") model.blindSpots.push(Object.assign(spot, { from: world.now() }));
    });
  },

  async overlap(stage: Stage, { cron }: { cron: number }) {
    const { engine } = stage.world;
    const name = choose(engine.cronNames, cron)!;
    const runs = await Promise.allSettled([engine.runCron(name), engine.runCron(name)]);
    for (const run of runs) if (run.status === "rejected") console.error(run.reason);
    stage.reach("overlap: a cron run twice at once");
  },

  webhooks(stage: Stage, { mode }: { mode: WebhookMode }) {
    stage.world.stripe.webhooks.setMode(mode);
    stage.webhookMode = typeof mode === "string" ? mode : "late";
  },

  releaseWebhooks(stage: Stage, _step: object) {
    const { webhooks } = stage.world.stripe;
    if (webhooks.held().length > 1) stage.reach("webhooks: reordered");
    webhooks.release(webhooks.held().reverse());
  },

  silence(
    stage: Stage,
    step: {
      service: "slack" | "resend";
      failure: "down" | "rateLimited" | "dropped" | "replyLost";
      times: number;
    },
  ) {
    stage.world[step.service].fail(step.failure, step.times);
    stage.reach(`${step.service} failing`);
  },

  /** Ends every fault but the lasting ones, and with `all` those too. */
  async heal(stage: Stage, { all }: { all?: boolean }) {
    const { stripe, engine, slack, resend } = stage.world;
    stripe.setOutage(false);
    engine.clearIntercepts();
    await stage.endStall?.();
    stripe.faults.clear();
    stripe.makeNextRefundsPending(0);
    faultSteps.webhooks(stage, { mode: "deliver" });
    faultSteps.releaseWebhooks(stage, {});
    slack.recover();
    resend.recover();
    if (all) stage.lastingFaults = [];
    for (const start of stage.lastingFaults) start();
  },

  async wait({ world }: Stage, { minutes }: { minutes: number }) {
    await world.advance(minutes * MINUTE);
  },

  /** The deployment stops for a while, and so misses its crons. */
  async skip(stage: Stage, { hours }: { hours: number }) {
    const { world, model } = stage;
    await stage.endStall?.();
    const from = world.now();
    // A payout run that is waiting for fresh charges continues from what it read before.
    const isMidRun = world.engine
      .pendingJobs()
      .some(({ target }) => target.udfPath.endsWith("whenFresh"));
    if (isMidRun) model.blindSpots.push({ from, to: from + hours * HOUR + HOUR });
    await world.engine.skip(hours * HOUR);
  },

  /** Runs the clock, with every cron, until the next payout run has ended. */
  async morning({ world }: Stage, _step: object) {
    await world.advance(DAY - ((world.now() - AFTER_PAYOUT_RUN) % DAY));
  },
};
