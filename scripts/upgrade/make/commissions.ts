import type { Market } from "./market.ts";

/** What each of a payee's sales earns them. */
const EARNS = { a: 6000, b: 5000, c: 4000 };

export async function sales(m: Market, payee: string, names = "ab"): Promise<void> {
  for (const [name, amount] of Object.entries(EARNS)) {
    if (names.includes(name)) await m.sale(`${payee}.${name}`, [{ amount }]);
  }
}

/** Paid by the first payout run, unless the payee is paused. */
export async function firstSales(m: Market): Promise<void> {
  await m.addPayee("paid", { email: true });
  await sales(m, "paid");
  for (const payee of ["reversed-first", "written-off-first", "debt-still-open", "both-lost"]) {
    await sales(m, payee, "abc");
  }
  for (const state of ["queued", "blocked", "ran", "never-ran"]) {
    await sales(m, `reversal-${state}`);
  }
  await sales(m, "paid-under-chargeback", "a");
  await m.sale("two-commissions.a", [
    { amount: 6000, role: "creator" },
    { amount: 1000, role: "referrer" },
  ]);
  await m.sale("short-of-euros.a", [{ amount: 6000 }], { currency: "eur" });
  m.stripe.payOutPlatform(m.stripe.records.balance("eur").available, "eur");

  for (const state of ["ran", "never-ran"]) {
    await sales(m, `refunded-in-flight-${state}`);
    await m.pause(`refunded-in-flight-${state}`, true);
  }
  for (const state of ["failed", "retrying", "sending", "funding"]) {
    await sales(m, `payout-${state}`, "a");
    await m.pause(`payout-${state}`, true);
  }
}

/** Commissions that no payout run pays. */
export async function waitingSales(m: Market): Promise<void> {
  await m.sale("held.a", [{ amount: 6000, brand: "slow-brand" }]);
  await m.dashboardRefund("held.a", { amount: 15_000 });
  await m.sale("under-minimum.a", [{ amount: 6000, brand: "large-brand" }]);
  await m.sale("under-floor.a", [{ amount: 30 }]);
  await m.addPayee("not-onboarded", { ready: false, email: true });
  for (const payee of ["not-onboarded", "frozen", "refunded", "voided"]) await sales(m, payee, "a");
  await m.chargeback("frozen.a");
  await m.dashboardRefund("refunded.a");
  const sale = "/v1/sales/voided.a";
  const body = { note: "Reported by mistake." };
  await m.send({ method: "post", path: `${sale}/void`, body }, { sameAs: sale });
}

/** After the first payout run. B's chargeback is reversed, and A's loss finds an empty balance. */
export async function clawbacks(m: Market): Promise<void> {
  for (const payee of ["reversed-first", "debt-still-open", "both-lost"]) {
    await m.chargeback(`${payee}.b`, "lost");
    m.emptyBalance(payee);
  }
  await m.dashboardRefund("reversed-first.a");
  await m.writeOff("reversed-first");
  await m.dashboardRefund("debt-still-open.a");
  await m.chargeback("both-lost.a", "lost");
  await m.writeOff("both-lost");

  m.emptyBalance("written-off-first");
  await m.dashboardRefund("written-off-first.a");
  await m.writeOff("written-off-first");
  // Tomorrow's payout gives B's reversal a balance to draw on.
  await m.sale("written-off-first.d", [{ amount: 5000 }]);

  m.emptyBalance("two-commissions");
  await m.dashboardRefund("two-commissions.a");
  await m.chargeback("paid-under-chargeback.a");
}
