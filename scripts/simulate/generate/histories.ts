import { createHash } from "node:crypto";
import fc from "fast-check";
import type { Behaviours, SetupBehaviours } from "../../sandbox/stripe/core/behaviours.ts";
import type { History } from "../history.ts";
import type { Setup } from "../stage.ts";
import { HOUR, MINUTE } from "../time.ts";
import { episodes } from "./episodes.ts";
import { webhooks } from "./faults.ts";
import { forFirstRelease } from "./firstRelease.ts";
import { one, upTo } from "./steps.ts";

const LEAST_STEPS = 50;

const behaviours = fc.record<Omit<Behaviours, keyof SetupBehaviours>>({
  sourceCapAfterPartialRefund: one("remainder", "whole"),
  sourceCapAfterFullRefund: one("zero", "whole"),
  uncapturedAmount: one("released", "refunded", "creditedAndRefunded"),
  reversalFreesSourceCap: fc.boolean(),
  disputedSource: one("allow", "refuse"),
  paidOutSource: one("refuse", "goNegative"),
  conflictingTransferGroup: one("refuse", "ignore"),
  balanceTransactionLagMs: one(0, 10 * MINUTE),
  idempotencyKeysAfter24Hours: one("pruned", "kept"),
  balanceInsufficientStored: fc.boolean(),
  eventListLagMs: one(0, HOUR),
  restrictedPayeeCode: one(
    "insufficient_capabilities_for_transfer",
    "transfers_not_allowed",
    "capability_not_active",
    "account_invalid",
  ),
  reversalShortfallCode: one("balance_insufficient", "insufficient_funds", null),
  connectedReserves: one(false, false, true),
  reversalDrawsOnPending: fc.boolean(),
  reversalTransactionSource: one("transfer", "reversal"),
  chargebackFailsPendingRefunds: fc.boolean(),
  bankDebitSourceType: fc.constant("card"),
  refundsDrawOnPrefunding: fc.constant(true),
  outOfBandPaymentListed: fc.constant(true),
});

const setups = fc.record<Setup>({
  holdDays: one(0, 1, 1, 2, 3, 30),
  approvalDays: one(1, 1, 2, 3, 7),
  minimum: one(0, 0, 1_000, 5_000),
  floor: one(50, 50, 500),
  float: one(0, 30_000, 500_000, 500_000),
  currencies: one(["usd"], ["usd"], ["usd"], ["usd"], ["usd", "eur"], ["jpy"], ["usd", "jpy"]),
  startHour: upTo(23),
  smallPages: one(false, false, false, true),
  behaviours,
});

/** In one history of six, release 0.1.0 takes the first steps. */
const upgrades = fc.oneof(
  { weight: 5, arbitrary: fc.constant(undefined) },
  fc.record({ after: fc.integer({ min: 10, max: 35 }), byCrons: fc.boolean() }),
);

const histories = setups.chain((setup) =>
  fc
    .tuple(webhooks, upgrades, fc.infiniteStream(episodes(setup)))
    .map(([first, upgrade, stream]): History => {
      // A prompt webhook hides many a mistake, so most histories begin without.
      const steps = [first];
      for (const episode of stream) {
        for (const step of episode) {
          if (steps.length === upgrade?.after)
            steps.push({ do: "upgrade", byCrons: upgrade.byCrons });
          const isEarly = steps.length < (upgrade?.after ?? 0);
          steps.push(...[isEarly ? forFirstRelease(step) : step].flat());
        }
        if (steps.length >= LEAST_STEPS) break;
      }
      return { setup, steps };
    }),
);

/** One seed is one history, so a run can be split, and a failure found again, by seed alone. */
export function historyOf(seed: number): History {
  // Neighbouring seeds would make some of the same draws.
  const mixed = createHash("sha256").update(String(seed)).digest().readInt32BE();
  return fc.sample(histories, { seed: mixed, numRuns: 1, unbiased: true })[0]!;
}
