// How the stored marketplace's work ends, and what Stripe must then hold. make/ tells how it began.
import type { Page } from "../../../convex/lib/page.ts";
import { readWhole } from "../observe.ts";
import type { DeployedWorld } from "../upgradedWorld.ts";

const AS_ADMIN = { actor: "admin", note: "Looked into it." };

const each = (amount: number, names: string[]) =>
  Object.fromEntries(names.map((name) => [name, amount]));

/** Transfers less reversals, by payee. An order pays $180, and sales A, B and C $60, $50 and $40. */
// prettier-ignore
export const PAID: Record<string, number> = {
  ...each(18_000, [
    "adopted-old", "auto-released", "awaiting-payment", "books-blocked", "chargeback-lost",
    "chargeback-open", "chargeback-won", "debt-repaid-outside", "debt-written-off", "disputed",
    "euro", "forgotten", "inquiry", "no-account", "outside-reversal", "payee-paused",
    "pending-at-stripe", "platform-paused", "queued", "released", "revision-requested",
    "sending-never-ran", "sending-ran", "transfer-failed", "transfer-retrying",
    "unconfirmed-never-ran", "unconfirmed-ran", "withdrawn",
  ]),
  ...each(0, [
    "all-refunded", "cancelled", "cancelling", "converted-held", "converted-released", "overtaken",
    "paid-outside", "refund-failed", "refund-never-ran", "refund-paid-outside", "refund-pending",
    "refund-ran", "refunded", "transfer-cancelled", "voided",
  ]),
  // The fee on "Video" is 20%.
  ...each(16_000, ["video", "funded"]),
  ...each(9000, ["split", "split-in-flight"]),
  // A quarter was refunded. The platform bore the second refund.
  "part-refunded": 13_500,
  // A second order, less the debt of $45.
  ...each(18_000 + 18_000 - 4500, ["debt-open", "debt-reserved"]),
  "debt-netted": 18_000 + 1800 + 18_000 - 4500,
  // Not Holdback's transfers.
  mismatch: 300 + 400,
  "other-deployment": 700,

  ...each(6000, [
    "altered", "bank-debit", "frozen", "not-onboarded", "paid-under-chargeback", "payout-failed",
    "payout-funding", "payout-retrying", "payout-sending", "short-of-euros",
  ]),
  // A was refunded, and taken back.
  ...each(5000, [
    "refunded-in-flight-never-ran", "refunded-in-flight-ran", "reversal-blocked",
    "reversal-never-ran", "reversal-queued", "reversal-ran",
  ]),
  morning: 6000 + 5000,
  paid: 6000 + 5000 / 2,
  held: 6000 / 2,
  "under-minimum": 6000 + 4000,
  "under-floor": 30 + 70,
  // Both commissions became a debt, which a new one of $100 repaid.
  "two-commissions": 7000 + 10_000 - 7000,
  // B was reversed. Winning it repaid $50 of A's debt, and sent nothing.
  "debt-still-open": 15_000 - 5000,
  // B was reversed and is repaid. A was never taken back, so winning it sends nothing.
  "both-lost": 15_000,
};

/** The release got these wrong, and corrections.test.ts follows each. */
export const CORRECTED = [
  "reversed-first",
  "written-off-first",
  "refund-disputed-held",
  "refund-disputed-released",
];

/** What has reached the customer, by order. */
// prettier-ignore
export const REFUNDED: Record<string, number> = {
  ...each(20_000, [
    "all-refunded", "overtaken", "refund-failed", "refund-never-ran", "refund-pending",
    "refund-ran", "transfer-cancelled",
  ]),
  ...each(10_000, ["split", "split-in-flight"]),
  ...each(5000, [
    "debt-netted", "debt-open", "debt-repaid-outside", "debt-reserved", "debt-written-off",
  ]),
  "part-refunded": 5000 + 1000,
};

type Listed = { id: string; payee: { id: string } | null; subject: { id: string } };

async function list({ api }: DeployedWorld, path: string): Promise<Listed[]> {
  return ((await readWhole(api, path)) as Page<Listed>).data;
}

export async function explainMismatches(world: DeployedWorld): Promise<void> {
  // Only the two that were stored, so that a new one still fails the test.
  const stored = (await list(world, "/v1/books/mismatches?currency=usd")).slice(0, 2);
  for (const { id } of stored) await world.api.post(`/v1/books/mismatches/${id}/explain`, AS_ADMIN);
}

async function removeCauses(world: DeployedWorld): Promise<void> {
  const { api, stripe, manifest } = world;
  await explainMismatches(world);
  stripe.topUp(10_000, "eur");
  stripe.setAccountReady(manifest.accounts["no-account"]!, true);
  await api.post("/v1/parties/payee-paused/pause", { ...AS_ADMIN, paused: false });
  const pending = stripe.records.refunds.find(({ status }) => status === "pending");
  stripe.settleRefund(pending!.id);

  const retried = ["refund-failed", "outside-reversal", "transfer-failed", "payout-failed"];
  for (const status of ["needs_review", "permanently_failed"]) {
    for (const { id, payee, subject } of await list(world, `/v1/movements?status=${status}`)) {
      if (!retried.includes((payee ?? subject).id)) continue;
      await api.post(`/v1/movements/${id}/retry`, AS_ADMIN);
    }
  }
}

async function winChargebacks({ win }: DeployedWorld): Promise<void> {
  const open = ["chargeback-open", "inquiry", "frozen.a", "paid-under-chargeback.a"];
  const lost = ["chargeback-lost", "debt-still-open.b", "both-lost.a", "both-lost.b"];
  for (const id of [...open, ...lost, "reversed-first.b", "written-off-first.b"]) await win(id);
}

async function finishOrders(world: DeployedWorld): Promise<void> {
  const { api } = world;
  await world.pay("awaiting-payment");
  await world.paidOrder("debt-open.next", { provider: "debt-open" });
  const undelivered = ["awaiting-payment", "debt-open.next", "adopted-old", "funded", "inquiry"];
  for (const id of [...undelivered, "revision-requested"]) {
    await world.deliver(id);
    await world.approve(id);
  }
  await world.approve("withdrawn");
  await world.approve("refund-disputed-held");
  await api.post("/v1/orders/disputed/dispute/claim", { actor: "admin" });
  const ruling = { actor: "admin", outcome: "release", notes: "Read both sides." };
  await api.post("/v1/orders/disputed/dispute/rule", ruling);
}

async function earnMore({ recordSale }: DeployedWorld): Promise<void> {
  for (const commission of [
    { payee: "under-minimum", amount: 4000, brand: "large-brand" },
    { payee: "under-floor", amount: 70 },
    { payee: "two-commissions", amount: 10_000 },
  ]) {
    await recordSale(`${commission.payee}.next`, { commissions: [commission] });
  }
}

/** Does what people must do, and waits for the last hold to end. */
export async function finishAllWork(world: DeployedWorld): Promise<void> {
  await world.settle();
  await removeCauses(world);
  await winChargebacks(world);
  await finishOrders(world);
  await earnMore(world);
  await world.coastTo("2027-01-08T07:00");
  for (const payee of ["debt-still-open", "other-deployment"]) {
    for (const { id } of await list(world, `/v1/debts?payee=${payee}`)) {
      await world.api.post(`/v1/debts/${id}/write-off`, AS_ADMIN);
    }
  }
}
