import type { Call } from "../sandbox/stripe/index.ts";
import { sum } from "./judge/allocation.ts";
import { cameLate, allMade, originOf } from "./judge/evidence.ts";
import type { Stage } from "./stage.ts";
import { DAY } from "./time.ts";

// Counts what happened, and not what was tried: a fault that met no call is not counted.

const MOVES_MONEY = /^\/v1\/(transfers|refunds)/;

export function noteStates({ judge, model, reach }: Stage): void {
  const { orders, movements, commissions } = judge.claims;
  for (const { status } of orders) reach(`order: ${status}`);
  for (const { unallocated } of model.payments.values())
    if (unallocated.length > 0) reach("cart: a refund or loss waits for an admin");
  for (const { status, waitingFor, order } of commissions) {
    if (order && status === "paid") reach("order: a commission on it paid");
    reach(`commission: ${status}`);
    if (waitingFor) reach(`waits for: ${waitingFor.reason}`);
  }
  for (const { kind, status, waitingFor, debtTaken } of movements) {
    reach(`${kind}: ${status}`);
    if (waitingFor) reach(`waits for: ${waitingFor.reason}`);
    if (debtTaken > 0) reach("debt taken from a transfer");
  }
}

function faultOf({ fault, status, replayed }: Call): string | null {
  if (replayed) return status === 200 ? "replayed success" : "replayed error";
  if (status === 409) return "key in use";
  return fault === "gate" || fault === "serverError" ? null : fault;
}

function noteOrders({ model, reach }: Stage): void {
  for (const { payment, owner } of model.portions) {
    const order = model.orders.get(owner);
    if (!order || payment.paidAt === undefined) continue;
    if (order.portion && order.portion.payment !== payment) reach("order: paid for twice");
    if (payment.portions.length === 1) continue;
    reach("cart: paid");
    if (order.cancelled) reach("cart: paid though an order was cancelled");
    if (payment.wasLost) reach("cart: chargeback lost");
    if (sum(payment.room) === 0) reach("cart: all of it taken back");
  }
  for (const { portion, cancelled } of model.tips.values())
    if (portion.payment.paidAt) reach(cancelled ? "tip: paid though cancelled" : "tip: paid");
  for (const order of model.orders.values()) {
    const { settlement, earlier } = order;
    if (!settlement || settlement.outcome === "refund") continue;
    if (order.tax > 0) reach(`order: ${settlement.outcome} with tax`);
    if (earlier > 0) reach(`order: ${settlement.outcome} of a later milestone`);
    if (settlement.share.amount > settlement.share.of) reach("order: discount above the fees");
  }
}

export function noteRecords(stage: Stage): void {
  const { world, model, judge, setup, reach } = stage;
  noteOrders(stage);
  const writes = world.stripe.calls.filter((c) => c.method === "POST" && MOVES_MONEY.test(c.path));
  const made = allMade(model).filter((each) => originOf(each).movement);
  for (const call of writes) {
    const fault = faultOf(call);
    if (fault) reach(`money call: ${fault}`);
    if (call.fault !== "serverError") continue;
    const result = made.find((each) => {
      const { movement, attempt } = originOf(each);
      return (
        call.idempotencyKey?.includes(movement!) && call.idempotencyKey.endsWith(String(attempt))
      );
    });
    const isLate = result && result.created * 1000 > call.at;
    reach(`money call: 500 that moved ${result ? (isLate ? "money later" : "money") : "nothing"}`);
  }
  if (world.stripe.calls.some(({ method, fault }) => method === "GET" && fault))
    reach("read failed");

  let downSince: number | undefined;
  for (const { fault, at } of world.stripe.calls) {
    if (downSince !== undefined && at - downSince > DAY) reach("outage longer than a key lives");
    downSince = fault === "outage" ? (downSince ?? at) : undefined;
  }
  if (made.some((each) => cameLate(model, each))) reach("attempt completed after it was given up");
  if (judge.paidUnderMinimum) reach("payout at the 45-day limit");
  if (setup.currencies.length > 1) reach("two currencies");
  if (setup.currencies.includes("jpy")) reach("a zero-decimal currency");
  if (setup.smallPages) reach("small pages");
  if (judge.emailsWithAmounts > 0) reach("an email that names an amount");
  for (const [name, value] of Object.entries(setup.behaviours))
    reach(`behaviour: ${name}=${value}`);
}
