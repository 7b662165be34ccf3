import { expect, test } from "vitest";
import { marketplace } from "../../scripts/testing/marketplace.ts";
import { rowsFrom } from "../lib/machine";
import { DISPUTE_MACHINE, DISPUTE_STATUSES } from "./disputes/machine";
import { ORDER_MACHINE, ORDER_STATUSES } from "./machine";

const STEPS = {
  deliver: { note: "Again." },
  approve: {},
  "request-revision": { note: "Once more." },
  cancel: {},
  dispute: { reason: "Something else." },
  "dispute/withdraw": {},
  "dispute/statements": { note: "My side." },
  "dispute/claim": {},
  "dispute/unclaim": {},
  "dispute/rule": { outcome: "release", notes: "Decided." },
};

const revised = async (m) => {
  await m.deliveredOrder();
  await m.take("request-revision", "customer", { note: "Bluer." });
};
const IN_REVISION = {
  "provider deliver": "awaiting_approval",
  "customer approve": "settling",
  "provider cancel": "settling",
  "provider dispute": "disputed",
  "admin dispute": "disputed",
};
const IN_FUNDED = {
  "provider deliver": "awaiting_approval",
  "provider cancel": "settling",
  "admin dispute": "disputed",
};
const IN_APPROVAL = {
  "customer approve": "settling",
  "customer request-revision": "revision_requested",
  "customer dispute": "disputed",
  "provider cancel": "settling",
  "admin dispute": "disputed",
};
const IN_DISPUTE = {
  "provider cancel": "settling",
  "customer dispute/withdraw": "awaiting_approval",
  "customer dispute/statements": "disputed",
  "provider dispute/statements": "disputed",
  "admin dispute/claim": "disputed",
  "admin dispute/unclaim": "disputed",
};
const ruled = (outcome, fields) => async (m) => {
  await m.disputedOrder();
  await m.rule(outcome, fields);
};

/** How to reach each situation, and every step that it allows. A repeat of the last step is harmless. */
const SITUATIONS = {
  awaiting_payment: [
    (m) => m.placeOrder(),
    { "customer cancel": "cancelled", "provider cancel": "cancelled" },
  ],
  funded: [(m) => m.paidOrder(), IN_FUNDED],
  "funded past its deadline": [
    (m) =>
      m
        .paidOrder("order", { deliverBy: "2027-01-04T00:01:00Z" })
        .then(() => m.advance({ minutes: 1 })),
    { ...IN_FUNDED, "customer cancel": "settling" },
  ],
  awaiting_approval: [(m) => m.deliveredOrder(), IN_APPROVAL],
  "awaiting_approval after a withdrawn dispute": [
    (m) => m.disputedOrder().then(() => m.take("dispute/withdraw", "customer")),
    { ...IN_APPROVAL, "customer dispute/withdraw": "awaiting_approval" },
  ],
  revision_requested: [revised, IN_REVISION],
  "revision_requested past its deadline": [
    (m) => revised(m).then(() => m.coast({ days: 7 })),
    { ...IN_REVISION, "customer dispute": "disputed" },
  ],
  disputed: [(m) => m.disputedOrder(), IN_DISPUTE],
  "disputed and claimed": [
    (m) => m.disputedOrder().then(() => m.take("dispute/claim", "admin")),
    { ...IN_DISPUTE, "admin dispute/rule": "settling" },
  ],
  settling: [
    (m) => m.deliveredOrder().then(() => m.ask("approve", "customer")),
    { "customer approve": "settling" },
  ],
  released: [ruled("release"), {}],
  refunded: [ruled("refund"), {}],
  split: [ruled("split", { price: 5000 }), {}],
  "refunded during its dispute": [
    (m) => m.disputedOrder().then(() => m.take("cancel", "provider")),
    { "provider cancel": "refunded" },
  ],
  cancelled: [
    (m) => m.placeOrder().then(() => m.take("cancel", "provider")),
    { "provider cancel": "cancelled" },
  ],
};

test.each(Object.keys(SITUATIONS))(
  "every step by every person on an order that is %s",
  async (name) => {
    const [reach, expected] = SITUATIONS[name];
    const m = await marketplace();
    await reach(m);
    expect((await m.order()).status).toBe(name.split(" ")[0]);
    const start = m.engine.snapshot();

    const allowed = {};
    for (const actor of ["customer", "provider", "admin"]) {
      for (const [step, fields] of Object.entries(STEPS)) {
        const { status, body } = await m.ask(step, actor, fields);
        if (status === 200) {
          allowed[`${actor} ${step}`] = body.status;
          await m.engine.restore(start);
        } else expect([403, 409]).toContain(status);
      }
    }
    expect(allowed).toEqual(expected);
  },
);

function eventsOf(machine, statuses, who) {
  const rows = statuses.flatMap((from) =>
    rowsFrom(machine, from, who).map(({ event, to }) => `${from} ${event} ${to.join("|")}`),
  );
  return rows.sort();
}

test("the clock and Stripe move an order in these ways only", () => {
  expect(eventsOf(ORDER_MACHINE, ORDER_STATUSES, "clock")).toEqual([
    "awaiting_approval auto_release settling",
    "awaiting_payment expire cancelled",
  ]);
  expect(eventsOf(ORDER_MACHINE, ORDER_STATUSES, "stripe")).toEqual([
    "awaiting_approval lose_charge refunded",
    "awaiting_payment fund funded",
    "disputed lose_charge refunded",
    "funded lose_charge refunded",
    "refunded reopen disputed",
    "refunded win_late settling",
    "revision_requested lose_charge refunded",
    "settling complete released|refunded|split",
  ]);
});

test("the clock cannot end a dispute, and Stripe can only overtake one", () => {
  expect(eventsOf(DISPUTE_MACHINE, DISPUTE_STATUSES, "clock")).toEqual(["open escalate open"]);
  expect(eventsOf(DISPUTE_MACHINE, DISPUTE_STATUSES, "stripe")).toEqual([
    "open overtake overtaken",
  ]);
});
