import type { Machine, Transition } from "../lib/machine";

export const MOVEMENT_KINDS = ["transfer", "refund", "reversal"] as const;

/** Nothing is at Stripe for these, so their amount can still change. */
const IDLE = ["queued", "blocked", "retrying", "permanently_failed", "needs_review"] as const;
const IN_FLIGHT = ["sending", "unconfirmed"] as const;
const ENDED = ["done", "cancelled", "paid_outside", "became_debt"] as const;

export const MOVEMENT_STATUSES = [...IDLE, ...IN_FLIGHT, ...ENDED] as const;
export type MovementStatus = (typeof MOVEMENT_STATUSES)[number];

export const MOVEMENT_EVENTS = [
  "claim",
  "resend",
  "succeed",
  "refuse",
  "not_run",
  "doubt",
  "block",
  "resume",
  "cancel",
  "net",
  "become_debt",
  "retry",
  "new_attempt",
  "record_outside",
] as const;
export type MovementEvent = (typeof MOVEMENT_EVENTS)[number];
export type MovementActor = "engine" | "stripe" | "admin";

export const MOVEMENT_MACHINE: readonly Transition<MovementStatus, MovementEvent, MovementActor>[] =
  [
    { from: ["queued"], event: "claim", who: ["engine"], to: ["sending"] },
    { from: ["unconfirmed"], event: "resend", who: ["engine"], to: ["sending"] },
    // From any live state, because Stripe can finish an old attempt late.
    { from: [...IDLE, ...IN_FLIGHT], event: "succeed", who: ["stripe"], to: ["done"] },
    {
      from: ["sending"],
      event: "refuse",
      who: ["stripe"],
      to: ["retrying", "permanently_failed", "blocked", "queued"],
    },
    { from: ["sending"], event: "not_run", who: ["stripe"], to: ["queued"] },
    { from: ["sending"], event: "doubt", who: ["stripe", "engine"], to: ["unconfirmed"] },
    { from: ["queued", "blocked"], event: "block", who: ["engine"], to: ["blocked"] },
    {
      from: ["blocked", "retrying", "needs_review"],
      event: "resume",
      who: ["engine"],
      to: ["queued"],
    },
    // Nothing is owed any more. An unconfirmed one ends so only when its key is too old to replay.
    { from: [...IDLE, "unconfirmed"], event: "cancel", who: ["engine"], to: ["cancelled"] },
    // The payee's debt takes all of it.
    { from: ["queued"], event: "net", who: ["engine"], to: ["done"] },
    { from: ["queued", "sending"], event: "become_debt", who: ["engine"], to: ["became_debt"] },
    {
      from: ["blocked", "retrying", "permanently_failed", "needs_review"],
      event: "retry",
      who: ["admin"],
      to: ["queued"],
    },
    { from: ["unconfirmed"], event: "new_attempt", who: ["admin"], to: ["queued"] },
    { from: IDLE, event: "record_outside", who: ["admin"], to: ["paid_outside"] },
  ];

export function isInFlight({ status }: { status: MovementStatus }): boolean {
  return (IN_FLIGHT as readonly string[]).includes(status);
}

export function hasEnded({ status }: { status: MovementStatus }): boolean {
  return (ENDED as readonly string[]).includes(status);
}

export const MOVEMENT_STEPS: Machine<(typeof MOVEMENT_MACHINE)[number]> = {
  noun: "movement",
  rows: MOVEMENT_MACHINE,
  verbs: {
    new_attempt: "order a new attempt for",
    record_outside: "record an outside payment for",
  },
};
