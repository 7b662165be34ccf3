import type { Step } from "./history.ts";
import { judgeBystander } from "./judge/accounts.ts";
import { BYSTANDER, PAYEES, type Stage } from "./stage.ts";

type Take = (step: Step) => Promise<void>;

const ROUNDS_OF_REPAIR = 6;

/** While faults on some payments and payees last, another payee must still be paid on time. */
export async function payBystander({ judge, model, setup }: Stage, take: Take): Promise<void> {
  await take({ do: "heal" });
  await take({ do: "topUp", amount: 10_000_000 });
  if (model.paused.now) await take({ do: "pause", paused: false });
  // Work that the other faults held up ends first.
  await take({ do: "skip", hours: 2 });
  await take({ do: "place", price: 20_000, payee: BYSTANDER });
  for (const step of ["pay", "deliver", "approve"] as const) await take({ do: step });
  judgeBystander(judge.evidence, BYSTANDER);
  await take({
    do: "sell",
    amount: 100_000,
    commissions: [{ payee: BYSTANDER, brand: 0, percent: 30 }],
  });
  await take({ do: "skip", hours: setup.holdDays * 24 + 25 });
  judgeBystander(judge.evidence, BYSTANDER);
}

/** Ends every fault, and gives late work, late webhooks and the jobs time to finish. */
export async function comeToRest(take: Take): Promise<void> {
  await take({ do: "heal", all: true });
  await take({ do: "skip", hours: 50 });
  await take({ do: "wait", minutes: 70 });
  await take({ do: "skip", hours: 24 });
  await take({ do: "wait", minutes: 130 });
}

/** Has people do all that Holdback says it waits for, and lets every hold and limit run out. */
export async function clearEveryCause({ judge, model, world, setup }: Stage, take: Take) {
  await take({ do: "topUp", amount: 10_000_000 });
  if (model.paused.now) await take({ do: "pause", paused: false });
  for (const [payee, name] of PAYEES.entries()) {
    if (model.payees.get(name)!.paused.now) await take({ do: "pause", paused: false, payee });
    const account = world.stripe.records.get("accounts", model.payees.get(name)!.accounts.at(-1)!);
    if (account.capabilities?.transfers !== "active")
      await take({ do: "restrict", payee, ready: true });
  }
  const open = world.stripe.records.disputes.filter(({ status }) =>
    status.endsWith("needs_response"),
  );
  for (const index of open.keys()) {
    await take({ do: "closeChargeback", outcome: index % 2 ? "lost" : "won" });
  }
  const isWarned = () => judge.claims.warnings.length > 0;
  for (let left = world.stripe.records.fraudWarnings.length; left > 0 && isWarned(); left--) {
    await take({ do: "clearWarning" });
  }
  const inReview = model.commissions.filter((each) => each.inReview.now === 1);
  for (let left = inReview.length; left > 0; left--) {
    await take({ do: "review", decision: "release" });
  }
  const allocateAll = async () => {
    const waiting = [...model.payments.values()].flatMap(({ unallocated }) => unallocated);
    for (const index of waiting.keys()) await take({ do: "allocate", first: index });
  };
  await allocateAll();
  for (const index of judge.claims.orders.filter(({ status }) => status === "disputed").keys()) {
    await take({ do: "claim" });
    await take({ do: "rule", outcome: index % 2 ? "release" : "split" });
  }

  for (let round = 0; round < ROUNDS_OF_REPAIR; round++) {
    await allocateAll();
    const live = judge.claims.movements.filter(({ endedAt }) => !endedAt);
    const waiting = judge.claims.commissions.flatMap(({ waitingFor }) => waitingFor?.reason ?? []);
    if (round > 0 && live.length === 0 && waiting.every((reason) => reason === "floor")) break;
    for (const { status, kind } of live) {
      if (status === "unconfirmed") await take({ do: "newAttempt" });
      // Stripe takes no refund on a charge that was charged back, however often it is asked.
      else if (round > 1 && kind === "refund") await take({ do: "payOutside" });
      else await take({ do: "retry" });
    }
    const days = waiting.includes("minimum")
      ? 46
      : waiting.includes("hold")
        ? setup.holdDays + 1
        : 1;
    await take({ do: "skip", hours: days * 24 });
  }
  await take({ do: "wait", minutes: 70 });
}
