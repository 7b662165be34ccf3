// Convex leaves scheduled jobs and running actions alone when it restores a backup.
import { describe, expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";
import { sum } from "../lib/money";

function pauseAndRestore(m, backup) {
  m.setEnv({ HOLDBACK_PAUSED: "true" });
  return m.engine.restore(backup);
}

/** Restores while Stripe is answering the `nth` read of `path` that `work` makes. */
async function restoreDuringRead(m, backup, { path, nth = 1 }, work) {
  const gates = Array.from({ length: nth }, () =>
    m.stripe.faults.gate({ when: "after", method: "GET", path }),
  );
  const working = work();
  for (const gate of gates) {
    await gate.reached;
    if (gate === gates.at(-1)) await pauseAndRestore(m, backup);
    gate.release();
  }
  await working;
}

/** Restores as soon as a transaction of that name has ended. Resolves to whether one did. */
async function restoreAfter(m, backup, name, work) {
  let restoring;
  const stop = m.engine.observe((transaction) => {
    if (transaction.name === name) restoring ??= pauseAndRestore(m, backup);
  });
  await work();
  stop();
  await restoring;
  return restoring !== undefined;
}

async function explainForgotten(m) {
  for (const { id, kind } of (await m.reconcile()).unmatched) {
    if (kind !== "forgotten_transfer") continue;
    await m.api.post(`/v1/books/mismatches/${id}/explain`, { actor: "admin", note: "Restored." });
  }
}

async function runCron(m, name) {
  await m.engine.runCron(name);
  await m.settle();
}

describe("a read of Stripe that began before the restore", () => {
  test("hides no forgotten transfer from the next reconciliation", async () => {
    const m = await marketplace({ commissions: true });
    await m.recordSale();
    const backup = m.engine.snapshot();
    await m.advanceTo("10:30");
    expect(m.transfersTo("creator")).toEqual([6000]);
    const statement = { path: "/v1/balance_transactions", nth: 2 };
    await restoreDuringRead(m, backup, statement, () => m.reconcile());

    await explainForgotten(m);
    m.setEnv({ HOLDBACK_PAUSED: undefined });
    await runCron(m, "commissions");

    expect(m.transfersTo("creator")).toEqual([6000]);
    expect(await m.earnings("creator")).toMatchObject({ due: 0, paid: 6000, debt: 0 });
  });

  test("hides no forgotten refund from the next sweep for lost webhooks", async () => {
    const m = await marketplace({ commissions: true });
    await m.paidOrder();
    const backup = m.engine.snapshot();
    m.stripe.refund({ charge: m.chargeOf() });
    await m.advance({ hours: 4 });
    await restoreDuringRead(m, backup, { path: "/v1/events" }, () => runCron(m, "webhookSweep"));
    expect((await m.order()).status).toBe("funded");

    await runCron(m, "webhookSweep");

    expect((await m.order()).status).toBe("refunded");
  });
});

describe("a payout run that began before the restore", () => {
  /** The backup lacks a refund of half the sale, made two hours ago. */
  async function refundedAfterBackup() {
    const m = await marketplace({ commissions: true });
    const { charge } = await m.recordSale("sale", { commissions: [{ amount: 12_000 }] });
    const backup = m.engine.snapshot();
    m.stripe.refund({ charge, amount: 15_000 });
    await m.advance({ hours: 2 });
    return { m, backup };
  }

  async function expectHalfPaid(m) {
    m.setEnv({ HOLDBACK_PAUSED: undefined });
    await runCron(m, "movementRetries");
    await runCron(m, "commissions");
    expect([m.transfersTo("creator"), m.reversals()]).toEqual([[6000], []]);
  }

  test("pays nothing on a forgotten refund, if it was still catching up", async () => {
    const { m, backup } = await refundedAfterBackup();
    await restoreDuringRead(m, backup, { path: "/v1/disputes" }, () => runCron(m, "commissions"));
    await expectHalfPaid(m);
  });

  test("pays nothing on a forgotten refund, if it had caught up", async () => {
    const { m, backup } = await refundedAfterBackup();
    const payoutRun = () => runCron(m, "commissions");
    expect(await restoreAfter(m, backup, "scheduling/checkpoints:finishRead", payoutRun)).toBe(
      true,
    );
    await expectHalfPaid(m);
  });
});

describe("a restore in the middle of a release, a refund and a payout", () => {
  async function aboutToMoveMoney() {
    const m = await marketplace({ commissions: true });
    await m.deliveredOrder("released");
    await m.paidOrder("cancelled");
    await m.addBrand("brand", { payoutMinimum: { usd: 0 } });
    await m.recordSale();
    await m.advance({ minutes: 1 });
    const backup = m.engine.snapshot();
    const late = m.stripe.createPayment({ amount: 30_000 });

    async function decide() {
      await m.api.try.post("/v1/orders/released/approve", { actor: "customer" });
      await m.api.try.post("/v1/orders/cancelled/cancel", { actor: "provider" });
      await m.api.put("/v1/sales/late", {
        paymentIntentId: late.payment_intent,
        commissions: [{ payee: "creator", brand: "brand", amount: 2000 }],
      });
    }
    async function moveMoney() {
      await decide();
      m.stripe.refund({ charge: late.id, amount: 15_000 });
      m.stripe.faults.inject({ kind: "replyLost", method: "POST", path: "/v1/transfers" });
      await m.advance({ seconds: 1 });
      await runCron(m, "commissions");
      await m.advance({ minutes: 1 });
    }
    return { m, backup, decide, moveMoney };
  }

  test.each([
    "stripe/pace:admit",
    "flows/turns:toSync",
    "flows/turns:toSend",
    "flows/sendMovement:startAttempt",
    "flows/recordAnswer:failure",
    "flows/recordAnswer:success",
    "flows/payoutRun:work",
    "movements/funding/position:read",
    "flows/fundTransfers:share",
    "notify/events/publisher:publish",
  ])("sends nothing twice and fails no job, just after %s", async (name) => {
    const { m, backup, decide, moveMoney } = await aboutToMoveMoney();
    expect(await restoreAfter(m, backup, name, moveMoney)).toBe(true);
    m.stripe.faults.clear();
    await m.advance({ hours: 1 });

    await explainForgotten(m);
    await decide();
    m.setEnv({ HOLDBACK_PAUSED: undefined });
    await runCron(m, "commissions");
    await m.advance({ hours: 1 });

    expect(m.transfersTo("provider")).toEqual([18_000]);
    expect(sum(m.transfersTo("creator"), Number)).toBe(7000);
    expect(m.refunds()).toEqual([15_000, 20_000]);
    await m.expectBooks();
  });

  test("fails no job that names a forgotten movement", async () => {
    const m = await marketplace({ commissions: true });
    await m.deliveredOrder();
    const backup = m.engine.snapshot();
    m.stripe.faults.inject({ kind: "refusal", code: "other", method: "POST" });
    await m.approve();
    await m.advance({ minutes: 30 });
    await pauseAndRestore(m, backup);
    expect(m.engine.pendingJobs()).toMatchObject([{ args: { movementId: expect.any(String) } }]);
    await m.advance({ hours: 1 });

    m.setEnv({ HOLDBACK_PAUSED: undefined });
    await m.approve();
    expect(m.transfersTo("provider")).toEqual([18_000]);
  });
});
