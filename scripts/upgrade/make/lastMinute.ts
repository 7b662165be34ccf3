// The minute before the deploy, with jobs run one at a time so that each is caught part-way.
import type { Fault, FaultTarget } from "../../sandbox/stripe/index.ts";
import { REFUNDS, REVERSALS, TRANSFERS } from "../../testing/steps/stripe.ts";
import { sales } from "./commissions.ts";
import type { Market } from "./market.ts";
import { rule } from "./orders.ts";

const RAN: Fault = { kind: "replyLost" };
const NEVER_RAN: Fault = { kind: "connectionDropped" };

export async function prepareLastMinute(m: Market): Promise<void> {
  const states = ["sending-ran", "sending-never-ran", "unconfirmed-ran", "unconfirmed-never-ran"];
  for (const id of [...states, "queued", "platform-paused", "books-blocked"]) await m.delivered(id);
  await m.delivered("debt-reserved.next", { provider: "debt-reserved" });
  await m.disputed("split-in-flight");
  await m.funded("refund-ran");
  await m.funded("refund-never-ran");
  await m.placed("cancelling");
  await m.ask("cancelling", "checkout", "customer");
  await m.addPayee("other-deployment");
  await sales(m, "morning");
  const method = "pm_usBankAccount_success";
  await m.sale("bank-debit.a", [{ amount: 6000 }], { method });
}

async function withoutWebhooks(m: Market, work: () => Promise<unknown>): Promise<void> {
  m.stripe.webhooks.setMode("drop");
  await work();
  await m.settle();
  m.stripe.webhooks.setMode("deliver");
}

function leaveUnconfirmed(
  m: Market,
  fault: Fault,
  call: FaultTarget,
  work: () => Promise<unknown>,
) {
  m.stripe.faults.inject({ ...fault, ...call });
  return withoutWebhooks(m, work);
}

async function inFlight(m: Market): Promise<void> {
  for (const [end, fault] of Object.entries({ ran: RAN, "never-ran": NEVER_RAN })) {
    await leaveUnconfirmed(m, fault, TRANSFERS, () => m.approve(`unconfirmed-${end}`));
    await leaveUnconfirmed(m, fault, REFUNDS, () => m.take(`refund-${end}`, "cancel", "provider"));

    m.stripe.refund({ charge: m.chargeOf(`reversal-${end}.a`) });
    await leaveUnconfirmed(m, fault, REVERSALS, m.settle);

    await leaveUnconfirmed(m, fault, TRANSFERS, () => m.pause(`refunded-in-flight-${end}`, false));
    await m.dashboardRefund(`refunded-in-flight-${end}.a`);
  }
  await leaveUnconfirmed(m, NEVER_RAN, TRANSFERS, () => m.approve("debt-reserved.next"));
  // Whichever of its two movements goes first is left unconfirmed, and blocks the other.
  await leaveUnconfirmed(m, NEVER_RAN, { method: "POST" }, () =>
    rule(m, "split-in-flight", { outcome: "split", price: 10_000 }),
  );

  m.engine.intercept("movements/adopt:found", "killBefore", { times: 2 });
  await withoutWebhooks(m, () => m.approve("sending-ran"));
  await withoutWebhooks(m, () => m.pause("payout-sending", false));
  m.engine.intercept("movements/claim:next", "killAfter");
  await m.approve("sending-never-ran");
}

/** Both causes are gone by the deploy, but the jobs that wake these movements have yet to run. */
async function blockEverything(m: Market): Promise<void> {
  const metadata = { holdback_movement: "of-another-deployment", holdback_attempt: "1" };
  m.stripe.createTransfer({ amount: 700, destination: m.accounts["other-deployment"]!, metadata });
  await m.settle();
  await m.approve("books-blocked");
  await m.asAdmin("/v1/pause", { paused: true });
  await m.approve("platform-paused");
  await m.dashboardRefund("reversal-blocked.a");

  const mismatches = await m.list("/v1/books/mismatches?currency=usd");
  const forgotten = mismatches.find(({ kind }) => kind === "forgotten_transfer");
  await m.asAdmin(`/v1/books/mismatches/${forgotten?.id}/explain`);
  await m.asAdmin("/v1/pause", { paused: false });
}

async function leaveJobsPending(m: Market, payoutRunAt: number): Promise<void> {
  const { run } = m.scheduler;
  m.stripe.refund({ charge: m.chargeOf("reversal-queued.a") });
  await m.stripe.runDue();
  await run("stripe/pace:admit", "charges/refresh:whenStale", "stripe/pace:admit");

  await m.pause("payout-funding", false);
  await run("movements/wake:blocked", "movements/wake:one");
  await run("movements/funding:begin", "movements/funding:measure");

  await m.engine.skip(payoutRunAt - Date.now());
  await m.engine.runCron("commissions");
  await run("commissions/morning:catchUpFirst", "commissions/morning:work");

  await m.scheduler.runAll("notify/lanes:pump");
  await m.engine.runCron("webhookSweep");
  await m.engine.runCron("reconciler");
  await m.ask("queued", "approve", "customer");
  await m.ask("cancelling", "cancel", "customer");
  await m.ask("disputed", "dispute/claim", "admin");
  m.stripe.setAccountReady(m.accounts["not-onboarded"]!, true);
  m.stripe.refund({ charge: m.chargeOf("paid.b"), amount: 15_000 });
  await m.stripe.runDue();
}

export async function lastMinute(m: Market, payoutRunAt: number): Promise<void> {
  await m.scheduler.takeOver();
  await inFlight(m);
  await blockEverything(m);
  await leaveJobsPending(m, payoutRunAt);
}
