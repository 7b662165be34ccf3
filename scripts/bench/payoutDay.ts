import { JOBS } from "../../convex/scheduling/cronTimes.ts";
import { DAY_MS, SECOND_MS, startOfDay } from "../../convex/lib/time.ts";
import { atMost, count, insist, occurrences, percent, type Result } from "./figures.ts";
import type { Peaks } from "./peaks.ts";
import { onStage, times } from "./stage.ts";

const PAYEES = 500;
const COMMISSIONS_PER_SALE = 10;
const STRIPE_CALLS_PER_SECOND = 25;

/** Counts every Stripe call from midnight to midnight, those of the other crons too. */
export function payoutDay(peaks: Peaks, commissionCount: number): Promise<Result> {
  return onStage(peaks, "the payout day", async (stage) => {
    const { stripe } = stage;
    await stage.addBrand("brand", { holdDays: 1 });
    for (let payee = 0; payee < PAYEES; payee++) await stage.addPayee(`payee${payee}`);
    await stage.advanceToTime("12:00");
    for (let first = 0; first < commissionCount; first += COMMISSIONS_PER_SALE) {
      const payees = times(COMMISSIONS_PER_SALE, (n) => `payee${(first + n) % PAYEES}`);
      const commissions = payees.map((payee) => ({ payee, brand: "brand", amount: 5000 }));
      await stage.sell(`sale${first}`, commissions);
    }
    const midnight = startOfDay(stage.now()) + 2 * DAY_MS;
    await stage.advanceTo(midnight);
    insist(stripe.records.transfers.length === 0, "nothing is paid before the payout day");
    const before = stripe.calls.length;
    stripe.setRateLimit(STRIPE_CALLS_PER_SECOND);

    await stage.advance(DAY_MS);

    const amounts = stripe.records.transfers.map(({ amount }) => amount);
    const each = (commissionCount / PAYEES) * 5000;
    insist(amounts.length === PAYEES && amounts.every((sent) => sent === each), "all were paid");
    const calls = stripe.calls.slice(before);
    const lastSentAt = calls.findLast(({ method }) => method === "POST")!.at;
    const seconds = (lastSentAt - midnight - JOBS.commissions.offsetMs) / SECOND_MS;
    const pace = PAYEES / seconds / STRIPE_CALLS_PER_SECOND;
    const refused = calls.filter(({ status }) => status === 429).length;
    const kinds = calls.map(({ method, path }) => `${method} ${path}`);
    return {
      figures: [
        atMost(
          `Stripe calls a payout, on the day of ${count(commissionCount)} commissions for ${PAYEES} payees`,
          calls.length / PAYEES,
          1.1,
          `${calls.length} calls`,
        ),
        {
          measure: `Pace of those payouts, against ${STRIPE_CALLS_PER_SECOND} calls a second`,
          value: `${percent(pace)} (${count(seconds)} s, ${refused} answered 429)`,
          target: "at least 75%, and no 429",
          met: pace >= 0.75 && refused === 0,
        },
      ],
      details: occurrences(kinds),
    };
  });
}
