import { expect, test } from "vitest";
import { play } from "./play.ts";

// Written histories of payments with several orders. The judge holds every rule over each,
// and ends by comparing the books with Stripe.

const basket = [
  { do: "place", price: 10_001, payee: 0, tax: 7 },
  { do: "place", price: 23_457, payee: 1, discount: 3 },
];
const checkOut = { do: "checkOut", size: 2 };
const cart = [...basket, checkOut, { do: "payForm" }];
const release = [{ do: "deliver" }, { do: "approve" }];

/** Resolves to what Stripe holds at the end. */
async function kept(steps, ...reaching) {
  let records;
  const afterStep = (_step, { world }) => void (records = world.stripe.records);
  const { violation, reached } = await play({ setup: {}, steps }, { afterStep });
  expect(violation).toBeUndefined();
  for (const name of reaching) expect(reached).toContain(name);
  return {
    charges: records.charges.map(({ amount, amount_refunded }) => amount - amount_refunded),
    transfers: records.transfers.map(({ amount, amount_reversed }) => amount - amount_reversed),
  };
}

test("a cart charges the sum of its portions, and pays each provider their own share", async () => {
  expect(await kept([...cart, ...release, ...release])).toEqual({
    charges: [11_001 + 23_458],
    transfers: [21_534, 8751],
  });
});

test.each([
  ["names its order", [{ do: "refundNaming", pick: 0, percent: 50 }]],
  [
    "is allocated by an admin",
    [
      { do: "dashboardRefund", percent: 20 },
      { do: "allocate", first: 1 },
    ],
  ],
])("a refund that %s leaves the other seller's pay alone", async (_how, refund) => {
  const { transfers } = await kept([...cart, ...refund, ...release, ...release]);
  expect(transfers[0]).toBe(21_534);
  expect(transfers[1]).toBeLessThan(8751);
});

test("an admin's refund waits for an earlier one to be allocated, and then comes on top of it", async () => {
  const grant = { do: "grantRefund", percent: 10 };
  const steps = [...cart, ...release, { do: "dashboardRefund", percent: 20 }, grant];
  const { charges } = await kept([...steps, { do: "allocate", first: 0 }, grant]);
  expect(charges).toEqual([11_001 + 23_458 - 6891 - 1656]);
});

test("a small loss needs no admin once a larger one is allocated all that was left", async () => {
  const lose = (percent) => [
    { do: "chargeback", percent },
    { do: "closeChargeback", outcome: "lost" },
  ];
  const steps = [...cart, { do: "refundNaming", pick: 1, percent: 100 }, ...lose(2), ...lose(95)];
  const { transfers } = await kept([...steps, { do: "allocate", first: 1 }], "admin: allocate");
  expect(transfers).toEqual([]);
});

test("two transfers from one payment, with both replies lost, are each made once", async () => {
  const lost = { do: "stripeFault", on: "transfer", fault: { kind: "replyLost" } };
  const steps = [...cart, lost, ...release, lost, ...release];
  const { transfers } = await kept(steps, "money call: replyLost");
  expect(transfers).toEqual([21_534, 8751]);
});

const racers = {
  pays: { do: "payForm", method: "pm_usBankAccount_success" },
  lands: { do: "skip", hours: 144 },
  hears: { do: "webhooks", mode: "deliver" },
  cancels: { do: "cancel", by: "provider" },
};

test.each([
  "cancels pays lands hears",
  "pays cancels lands hears",
  "pays lands cancels hears",
  "pays lands hears cancels",
])("a cancellation that races a cart's payment pays only the other order: %s", async (order) => {
  const race = order.split(" ").map((name) => racers[name]);
  const { charges, transfers } = await kept([
    ...basket,
    checkOut,
    { do: "webhooks", mode: "drop" },
    ...race,
    { do: "pay" },
    ...release,
  ]);
  expect(charges.filter(Boolean)).toEqual([11_001]);
  expect(transfers).toEqual([8751]);
});

test("an order that is paid for twice is funded once, and the other payment goes back", async () => {
  const steps = [...basket, checkOut, racers.pays, racers.cancels, { do: "pay" }, racers.lands];
  expect(await kept([...steps, ...release], "order: paid for twice")).toEqual({
    charges: [0, 11_001],
    transfers: [8751],
  });
});

test("a contract's milestones cost and pay what one order at the whole price does", async () => {
  const paidFor = (terms) => [{ do: "place", ...terms }, { do: "pay" }, ...release];
  const sum = (amounts) => amounts.reduce((a, b) => a + b);
  const whole = await kept(paidFor({ price: 21_011 }));
  const parts = await kept(
    [7004, 7004, 7003].flatMap((price) => paidFor({ price, milestone: true })),
  );
  expect([sum(parts.charges)]).toEqual(whole.charges);
  expect([sum(parts.transfers)]).toEqual(whole.transfers);
});
