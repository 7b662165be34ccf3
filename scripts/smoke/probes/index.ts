import { messageOf } from "../../../convex/lib/errors.ts";
import { DEFAULT_BEHAVIOURS } from "../../sandbox/stripe/core/behaviours.ts";
import { adminOf, type Run } from "../run.ts";
import { withinStep } from "../session.ts";
import { OTHER_PROBES } from "./payments.ts";
import type { Behaviour, Observed, Probe } from "./probe.ts";
import { TRANSFER_PROBES } from "./transfers.ts";

export type ProbeResult = { behaviour: Behaviour; simulator: unknown } & (
  | { status: "same" | "differs"; stripe: Observed[Behaviour] }
  | { status: "not probed"; reason: string }
);

export const PROBES: Probe[] = [...OTHER_PROBES, ...TRANSFER_PROBES];

export const NOT_PROBED: Partial<Record<Behaviour, string>> = {
  idempotencyKeysAfter24Hours: "It takes more than a day.",
  paidOutSource: "It needs the platform's balance to be paid out to its bank.",
  chargebackFailsPendingRefunds: "No test card holds a refund pending and then disputes it.",
  bankDebitSourceType: "It needs a bank debit that has settled.",
  refundsDrawOnPrefunding: "It needs an empty balance, and funds added in the Dashboard.",
  countriesWithoutCardPayments: "It needs a new account in every country.",
  outOfRegionCode: "It needs an onboarded account in another region.",
  rejectionKeepsCapability: "It needs an onboarded account to be rejected for good.",
  permissionErrorHasCode: "It needs a restricted key, which only the Dashboard makes.",
  dashboardApiVersion: "Only the Dashboard shows it.",
};

function notProbed(behaviour: Behaviour, reason: string): ProbeResult {
  return { behaviour, simulator: DEFAULT_BEHAVIOURS[behaviour], status: "not probed", reason };
}

function compare(behaviour: Behaviour, { [behaviour]: stripe }: Observed): ProbeResult {
  if (stripe === undefined) return notProbed(behaviour, "Stripe's answer did not show it.");
  const simulator = DEFAULT_BEHAVIOURS[behaviour];
  return { behaviour, simulator, status: stripe === simulator ? "same" : "differs", stripe };
}

async function runProbe(probe: Probe, run: Run, interrupt: AbortSignal): Promise<ProbeResult[]> {
  const skip = (reason: string) => probe.of.map((behaviour) => notProbed(behaviour, reason));
  if (probe.mayTransfer && adminOf(run) === undefined)
    return skip("It makes a transfer that only an admin can explain, and there is no admin.");
  return withinStep(run.config, (session) => probe.observe(session, run), interrupt).then(
    (observed) => probe.of.map((behaviour) => compare(behaviour, observed)),
    (error: unknown) => skip(`The probe did not finish. ${messageOf(error)}`),
  );
}

/** Gives one result for each behaviour. None of them fails the run. */
export async function* probeStripe(
  run: Run,
  interrupt: AbortSignal,
  skipBecause?: string,
): AsyncGenerator<ProbeResult> {
  for (const probe of PROBES) {
    yield* skipBecause
      ? probe.of.map((behaviour) => notProbed(behaviour, skipBecause))
      : await runProbe(probe, run, interrupt);
  }
  for (const [behaviour, reason] of Object.entries(NOT_PROBED))
    yield notProbed(behaviour as Behaviour, reason);
}
