import type { Patch } from "./backends.ts";

/** A mistake that a payments engineer could make. */
export type Bug = {
  name: string;
  patches: Patch[];
  /** The rule that must catch it, where another could do so for a lesser reason. */
  rule?: string;
  /** A seed that has caught it. It is tried first, which only saves time. */
  seed?: number;
};

export const BUGS: Bug[] = [
  {
    name: "the recovery job resets an old attempt blindly",
    seed: 377,
    patches: [
      {
        file: "flows/recoverMovement.ts",
        replace: `await awaitConfirmation(ctx, movement, await attemptInFlight(ctx, movement), "engine");`,
        by: `await updateMovement(ctx, movement, { status: "unconfirmed" });
      await replaceAttempt(ctx, movement, await attemptInFlight(ctx, movement));`,
      },
    ],
  },
  {
    name: "a timeout earns a new key",
    seed: 21,
    patches: [
      {
        file: "movements/send/toStripe.ts",
        replace: `if (!isRejection(failure)) return`,
        by: `if (failure.status !== 0 && !isRejection(failure)) return`,
      },
    ],
  },
  {
    name: "a ruling needs no claim",
    seed: 36,
    patches: [
      {
        file: "orders/disputes/claims.ts",
        replace: `if (!isMine && !admin.approverId)\n    refuse("claim_required"`,
        by: `if (false) refuse("claim_required"`,
      },
    ],
  },
  {
    name: "payouts are grouped by payee alone",
    seed: 5,
    patches: [
      {
        file: "commissions/payouts.ts",
        replace: `.eq("open", true).eq("currency", currency).eq("brandId", brandId)`,
        by: `.eq("open", true)`,
      },
    ],
  },
  {
    name: "a key is replayed after Stripe has forgotten it",
    seed: 179,
    rule: "a movement was made twice",
    patches: [
      {
        file: "movements/recovery/unconfirmed.ts",
        replace: `unconfirmedForMs(attempt) < RESEND_MS`,
        by: `unconfirmedForMs(attempt) < 10 * RESEND_MS`,
      },
    ],
  },
  {
    name: "a failure to record is taken for a refusal",
    seed: 308,
    patches: [
      {
        file: "flows/sendMovement.ts",
        replace: `answer: "unknown",
      error: \`not_recorded`,
        by: `answer: "refused",
      error: \`not_recorded`,
      },
    ],
  },
  {
    name: "the charge is not read again before sending",
    seed: 1764,
    patches: [
      {
        file: "flows/sendMovement.ts",
        replace: `if (queued.charge) await syncPayment(ctx, queued.charge);`,
        by: ``,
      },
    ],
  },
  {
    name: "the payout run does not catch up on refunds",
    seed: 26,
    patches: [
      {
        file: "flows/payoutRun.ts",
        replace: `if (await catchUp(ctx).catch(outage)) return;`,
        by: `const { beginRead, finishRead } = internal.scheduling.checkpoints;
    await ctx.runMutation(finishRead, await ctx.runMutation(beginRead, { name: "refunds and chargebacks" }));`,
      },
    ],
  },
  {
    name: "a share is rounded to the nearest unit",
    seed: 3,
    patches: [
      {
        file: "payments/amounts.ts",
        replace: `proportion(share, kept(portion, total), total)`,
        by: `Math.round((share * kept(portion, total)) / total)`,
      },
    ],
  },
  {
    name: "an open chargeback does not hold a payee's money",
    seed: 213,
    patches: [
      {
        file: "payments/amounts.ts",
        replace: `return summaryOf(portion).openChargebacks > 0;`,
        by: `return false;`,
      },
    ],
  },
  {
    name: "a refused reversal is forgotten",
    seed: 9,
    patches: [
      {
        file: "movements/endings.ts",
        replace: `await openDebt(ctx, { payeeId, brandId, currency, subject, obligationId, amount, reason });`,
        by: ``,
      },
    ],
  },
  {
    name: "a payout that was short of funds is never looked at again",
    seed: 23,
    patches: [
      {
        file: "jobs/sweeps.ts",
        replace: `[internal.flows.fundTransfers.begin, { again: true }],`,
        by: ``,
      },
    ],
  },
  {
    name: "an alert is dropped while Slack is down",
    seed: 47,
    patches: [
      {
        file: "notify/delivery/lanes.ts",
        replace: `result.outcome === "rejected" || (await shouldGiveUp(ctx, { ...row, ...tried }))`,
        by: `true`,
      },
    ],
  },
  {
    name: "a chargeback's cash is not posted to its account",
    seed: 1,
    patches: [
      {
        file: "payments/chargebacks.ts",
        replace: `accountFor(charge, each, "chargebacks")`,
        by: `accountFor(charge, each, "held_orders")`,
      },
    ],
  },
  {
    name: "a refund is allocated to the wrong order",
    seed: 3,
    patches: [
      {
        file: "payments/allocation.ts",
        replace: `[{ portionId: named._id, amount: row.amount }]`,
        by: `[{ portionId: portions[0]!._id, amount: row.amount }]`,
      },
    ],
  },
  {
    name: "all pending money is counted against held orders",
    seed: 1,
    rule: "money that is not the platform's was spent",
    patches: [
      {
        file: "movements/funding/position.ts",
        replace: `committed: committed.get(at) ?? 0`,
        by: `committed: net.amounts.get(at) ?? 0`,
      },
    ],
  },
  {
    name: "tax is offered for withdrawal",
    seed: 1,
    rule: "money that is not the platform's is offered for withdrawal",
    patches: [{ file: "ledger/spendable.ts", replace: ` - owed(tax_payable)`, by: `` }],
  },
  {
    name: "an admin's refund rests on an old read",
    seed: 33,
    patches: [
      {
        file: "commands/refunds.ts",
        replace: `syncPayment(ctx, charge),`,
        by: `Promise.resolve(),`,
      },
    ],
  },
  {
    name: "one unreadable payment stops every commission",
    seed: 35,
    rule: "a fault on one payment or payee delays another's money",
    patches: [
      {
        file: "payments/staleness.ts",
        replace: `.eq("unreadable", undefined)`,
        by: `.eq("unreadable", true)`,
      },
      {
        file: "flows/catchUp.ts",
        replace: `const error = await syncIfStale(ctx, chargeId);`,
        by: `const { syncPayment } = await import("./syncPayment");
      const error = await syncPayment(ctx, await ctx.runQuery(internal.flows.syncPayment.get, { chargeId }));`,
      },
    ],
  },
  {
    name: "a write-off belongs to the whole payout",
    seed: 9,
    rule: "a payee's money does not add up",
    patches: [
      {
        file: "obligations/obligations.ts",
        replace: `const covered = Math.min(obligation.forgiven, gapOf(obligation));`,
        by: `const [other] = obligation.partOf ? await writtenOffParts(ctx, obligation.partOf, 1) : [];
  if (other && other._id !== obligation._id && gapOf(obligation) > 0) {
    await update(ctx, "obligations", obligation, { forgiven: other.forgiven });
    await update(ctx, "obligations", other, { forgiven: 0 });
  }
  const covered = Math.min(obligation.forgiven, gapOf(obligation));`,
      },
    ],
  },
  {
    name: "a partly won chargeback counts as wholly lost",
    seed: 1,
    patches: [
      {
        file: "payments/chargebacks.ts",
        replace: `status === "lost" && withdrawn === 0`,
        by: `status === "lost"`,
      },
    ],
  },
  {
    name: "a job that outlives a restore moves its checkpoint",
    seed: 84,
    rule: "a payee's money does not add up",
    patches: [
      {
        file: "scheduling/checkpoints.ts",
        replace: `if (!read || (await resumePoint(ctx, read.name)) !== from) return false;
    await saveCheckpoint(ctx, read.name, read.startedAt);`,
        by: `await saveCheckpoint(ctx, read?.name ?? "statement usd", read?.startedAt);`,
      },
      {
        file: "reconciliation/runs.ts",
        replace: `if ((await ctx.db.get("reconciliations", id))?.steps !== steps) {`,
        by: `if (!(await ctx.db.get("reconciliations", id))) return;
  if (false) {`,
      },
      {
        file: "reconciliation/runs.ts",
        replace: `await ctx.db.delete("reconciliations", run.id);`,
        by: ``,
      },
    ],
  },
  {
    name: "an email says that money kept for a debt was sent",
    seed: 6,
    rule: "an email misstates money",
    patches: [
      {
        file: "movements/summary.ts",
        replace: `debtTaken, sent: stripeId ? amount - debtTaken : 0`,
        by: `debtTaken: 0, sent: amount`,
      },
    ],
  },
  {
    name: "a summary says that money kept for a debt was sent",
    seed: 71,
    rule: "a summary of money disagrees with Stripe",
    patches: [
      {
        file: "obligations/moved.ts",
        replace: `await update(ctx, "obligations", whole, { moved });`,
        by: `moved.transferred += keptForDebt;
  await update(ctx, "obligations", whole, { moved });`,
      },
    ],
  },
];
