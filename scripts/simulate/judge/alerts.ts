import { DAY, HOUR, SECOND } from "../time.ts";
import type { DebtClaim } from "./claims.ts";
import { cameLate, madeFor, originOf, type Evidence } from "./evidence.ts";
import { demand } from "./violation.ts";

// Every alert that was due reached Slack, and the critical ones the alerts address too.

const RULE = "an alert was never delivered";
const UNALLOCATED = "belongs to no order yet";
const FIRST_ESCALATION = 3 * DAY;

export function judgeAlerts(
  evidence: Evidence,
  emails: { subject: string }[],
  debts: DebtClaim[],
): void {
  const { model, now } = evidence;
  const count = (...words: (string | RegExp)[]) =>
    evidence.alerts.filter(({ text = "" }) => words.every((word) => text.match(word))).length;
  const expect = (...words: (string | RegExp)[]) =>
    demand(count(...words) > 0, RULE, { words: words.map(String) });
  const expectCritical = (title: string) => {
    expect(title);
    const wasEmailed = emails.some(({ subject }) => subject.includes(title));
    demand(wasEmailed, RULE, { email: title });
  };

  for (const { id, disputesRaised, dispute, portion } of model.orders.values()) {
    const order = new RegExp(`Order ${id}\\b`);
    const alerts = count("A dispute needs a ruling", order);
    demand(alerts >= disputesRaised, RULE, { id, disputesRaised, alerts });
    // The job is daily, and an alert then takes a moment.
    if (dispute && dispute.raisedAt + FIRST_ESCALATION + DAY + HOUR < now) {
      expect("Still waiting for a ruling", order);
    }
    for (const refund of model.stripe.refunds) {
      if (refund.charge !== portion?.payment.chargeId || originOf(refund).movement) continue;
      // One that waits for an admin is reported as that.
      const { id: paymentId, awaitsAllocation } = portion.payment;
      if (awaitsAllocation.most(refund.created * SECOND) > 0 && count(UNALLOCATED, paymentId) > 0)
        continue;
      expect("refunded outside Holdback", refund.id);
    }
  }
  for (const { id: paymentId, chargebacks, unallocated } of model.payments.values()) {
    for (const id of chargebacks.keys()) expect("chargeback or inquiry", id);
    if (unallocated.length > 0) expect(UNALLOCATED, paymentId);
  }
  for (const { payment, kept, owedToCustomer } of model.unclaimed) {
    if (kept.now + owedToCustomer.now === 0) continue;
    const isOpen = evidence.alerts.some(
      ({ text = "", thread_ts }) =>
        !thread_ts &&
        !text.startsWith("Resolved") &&
        text.includes(`${payment.id} pays for nothing`),
    );
    demand(isOpen, RULE, { unclaimed: payment.id });
  }
  for (const { payment_intent: id } of model.stripe.fraudWarnings) {
    if (model.payments.get(String(id))?.warned.most(0)) expect("reported a payment as fraud");
  }
  // A debit is an admin's own decision.
  for (const { payee, reason } of debts.filter(({ subject }) => subject?.kind !== "adjustment")) {
    const isPaidAhead = reason.startsWith("Paid ahead");
    expect(isPaidAhead ? "was paid ahead" : "manual clawback may be needed", payee.name);
  }

  for (const movement of evidence.movements) {
    const { status, kind, waitingFor } = movement;
    if (status === "permanently_failed") expectCritical("Stripe refused every retry");
    if (status === "unconfirmed") {
      demand(count("has not confirmed") + count("too old to resend") > 0, RULE, { movement });
    }
    if (status === "needs_review" && kind === "refund") expectCritical("A refund failed");
    if (status === "needs_review" && kind === "transfer") expect("reversed outside Holdback");
    if (waitingFor?.reason === "funds") expect("too short to pay");
    const made = madeFor(evidence, movement);
    if (made.length > 1 && made.some((each) => cameLate(model, each))) {
      expectCritical("completed a movement twice");
    }
  }
}
