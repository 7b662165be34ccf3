import { afterAll, expect, test } from "vitest";
import { hasFirstRelease, removeCopies } from "./backends.ts";
import { play } from "./play.ts";

// Histories that once broke a promise, shrunk. Each is replayed under the judge.

afterAll(removeCopies);

const HOUR = 3_600_000;

const released = [
  { do: "place", price: 20_000 },
  { do: "pay" },
  { do: "deliver" },
  { do: "approve" },
  { do: "skip", hours: 72 },
];

const completesLate = (on, hours) => ({
  do: "stripeFault",
  on,
  fault: { kind: "serverError", work: "late", lateByMs: hours * HOUR },
});

async function expectKept(steps, reaching, setup = {}) {
  const { violation, reached } = await play({ setup, steps });
  expect(violation).toBeUndefined();
  expect(reached).toContain(reaching);
}

test("a late duplicate that makes good a failed refund gives the provider nothing back", () =>
  expectKept(
    [
      ...released,
      completesLate("refund", 26),
      { do: "grantRefund", percent: 25 },
      { do: "skip", hours: 21 },
      { do: "newAttempt" },
      { do: "failRefund" },
    ],
    "attempt completed after it was given up",
  ));

test("an inquiry that closed with no webhook, longer ago than Stripe lists events, frees its commission", () =>
  expectKept(
    [
      { do: "sell", amount: 30_000, commissions: [{ payee: 0, brand: 0, percent: 20 }] },
      { do: "chargeback", percent: 100, inquiry: true },
      { do: "webhooks", mode: "drop" },
      { do: "closeChargeback", outcome: "won" },
      { do: "skip", hours: 31 * 24 },
    ],
    "commission: paid",
  ));

test("an order ends when its last answer finds that nothing is owed any more", () =>
  expectKept(
    [
      { do: "place", price: 9842, payee: 1, currency: 0 },
      { do: "pay", method: "pm_card_bypassPending", own: true },
      { do: "deliver" },
      { do: "stripeFault", on: "money", fault: { kind: "serverError", work: "skipped" } },
      { do: "skip", hours: 25 },
      { do: "chargeback", pick: 5, percent: 110, inquiry: false },
      { do: "chargeback", pick: 0, percent: 18, inquiry: true },
    ],
    "order: refunded",
  ));

test("a failed refund that is sent again for one order takes nothing from the other seller", () =>
  expectKept(
    [
      { do: "place", price: 6000, payee: 0 },
      { do: "place", price: 4000, payee: 1 },
      { do: "checkOut", size: 2 },
      { do: "payForm" },
      { do: "dashboardRefund", percent: 55 },
      { do: "failRefund" },
      { do: "refundNaming", percent: 92 },
      { do: "allocate", first: 1 },
    ],
    "admin: allocate",
  ));

test("a late duplicate of a refund reduces the tax that is kept", () =>
  expectKept(
    [
      { do: "place", price: 12_607, tax: 7 },
      { do: "pay" },
      { do: "dispute", by: "admin" },
      { do: "claim" },
      completesLate("refund", 26),
      { do: "rule", outcome: "split", percent: 91 },
      { do: "skip", hours: 21 },
      { do: "newAttempt" },
    ],
    "attempt completed after it was given up",
  ));

test("a chargeback that closes unheard is found, though the job misses its daily hour", () =>
  expectKept(
    [
      { do: "skip", hours: 20 },
      { do: "sell", amount: 39_761, commissions: [{ payee: 0, brand: 0, percent: 30 }] },
      { do: "webhooks", mode: "drop" },
      { do: "chargeback", percent: 47 },
      { do: "skip", hours: 721 },
      { do: "closeChargeback", outcome: "lost" },
      { do: "skip", hours: 745 },
    ],
    "stripe: chargeback lost",
  ));

test.skipIf(!hasFirstRelease())(
  "a transfer that Stripe completed late under 0.1.0 shows as a debt after the upgrade",
  () =>
    expectKept(
      [
        ...released.slice(0, 3),
        completesLate("transfer", 26),
        { do: "approve" },
        { do: "dashboardRefund", percent: 100 },
        { do: "skip", hours: 21 },
        { do: "skip", hours: 24 },
        { do: "upgrade" },
      ],
      "attempt completed after it was given up",
      { behaviours: { sourceCapAfterFullRefund: "whole" } },
    ),
);

test("a payout says all that is being taken back, while a smaller reversal is unconfirmed", () =>
  expectKept(
    [
      { do: "sell", amount: 22_222, commissions: [{ payee: 0, brand: 0, percent: 10 }] },
      { do: "skip", hours: 49 },
      { do: "stripeFault", on: "reversal", fault: { kind: "serverError", work: "skipped" } },
      { do: "dashboardRefund", percent: 5 },
      { do: "dashboardRefund", percent: 26 },
    ],
    "reversal: unconfirmed",
  ));

test("a commission that is owed again says that it waits for a fraud warning, not a chargeback", () =>
  expectKept(
    [
      { do: "sell", amount: 30_000, commissions: [{ payee: 0, brand: 0, percent: 20 }] },
      { do: "skip", hours: 49 },
      { do: "fraudWarning" },
      { do: "chargeback", percent: 30 },
      { do: "closeChargeback", outcome: "lost" },
      { do: "winLate" },
    ],
    "waits for: fraud_warning",
  ));

const cartWithOneRefunded = [
  { do: "place", price: 50_000 },
  { do: "place", price: 25_000 },
  { do: "checkOut", size: 2 },
  { do: "payForm", method: "pm_card_bypassPending" },
  { do: "cancel", by: "provider" },
];

test("a chargeback that is more than an unallocated refund leaves waits for an admin", () =>
  expectKept(
    [
      ...cartWithOneRefunded,
      { do: "dashboardRefund", percent: 30 },
      { do: "chargeback", percent: 60 },
      { do: "closeChargeback", outcome: "lost" },
    ],
    "cart: a refund or loss waits for an admin",
  ));

test("a failed refund goes to the one order that had money when it was made", () =>
  expectKept(
    [
      ...cartWithOneRefunded,
      { do: "dashboardRefund", percent: 58 },
      { do: "failRefund" },
      { do: "dashboardRefund", percent: 100 },
    ],
    "cart: a refund or loss waits for an admin",
  ));

test("a refund that a chargeback failed unheard is owed on top of one that stood beside it", () =>
  expectKept(
    [
      { do: "webhooks", mode: "drop" },
      { do: "place", price: 60_000 },
      { do: "pay" },
      { do: "dashboardRefund", percent: 78 },
      { do: "topUp", amount: 10_000 },
      { do: "dashboardRefund", percent: 50 },
      { do: "chargeback", percent: 22 },
      { do: "closeChargeback", outcome: "lost" },
    ],
    "refund: needs_review",
    { float: 0 },
  ));

test("a second payment that went back after the backup does not fund its order and end it", () =>
  expectKept(
    [
      { do: "webhooks", mode: "drop" },
      { do: "place", price: 50_000 },
      { do: "place", price: 1000 },
      { do: "checkOut", size: 3 },
      { do: "stripeFault", on: "checkout", fault: { kind: "connectionDropped" } },
      { do: "cancel", by: "customer", pick: 0 },
      { do: "checkOut", size: 3, own: false },
      { do: "payForm", method: "pm_card_visa" },
      { do: "payForm", pick: 0 },
      { do: "backUp" },
      { do: "skip", hours: 73 },
      { do: "restore", running: "books" },
    ],
    "order: funded",
  ));
