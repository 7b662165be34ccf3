import { useQuery } from "convex/react";
import { useState } from "react";
import { api, convex } from "../../lib/convex";
import { money } from "../../lib/format";
import { parseAmount } from "../../lib/parse";
import { orProblem, Problem } from "../../lib/problems";
import type { Order } from "../../lib/types";
import { AmountField, Choice } from "../../ui/fields";
import { Callout } from "../../ui/layout";
import { UnallocatedNotice } from "../payments/UnallocatedNotice";
import { NotedDialog, useSettings } from "../shared";

export function RefundDialog({ order }: { order: Order }) {
  const { id, currency, status, side, payment, customerName } = order;
  // One id for each opening, so that sending the same form twice refunds once.
  const [requestId, setRequestId] = useState("");
  const [typed, setTyped] = useState("");
  const preview = useQuery(api.orders.preview.ofRefund, { id })?.waitsFor;
  const secondAdminAbove = useSettings().secondApprovalAbove[currency];
  const owed = payment?.owedToCustomer ?? 0;
  const left = payment?.refundable ?? 0;
  const hasOtherShares = order.pricing.tax > 0 || order.commissions.length > 0;
  if (side !== "admin" || left === 0 || !["released", "split", "settling"].includes(status))
    return null;

  function readAmount(text: string): number {
    const amount = text.trim() === "" ? left : parseAmount(text, currency);
    if (amount > 0 && amount <= left) return amount;
    throw new Problem(
      `This must be above zero, and at most the ${money(left, currency)} that is left.`,
    );
  }

  const amount = orProblem(() => readAmount(typed));
  const waits = preview && preview.reason !== "allocation" && preview.message;
  return (
    <NotedDialog
      dangerous
      label="Refund"
      title={`Refund ${customerName}`}
      description="Unless the platform bears it, the provider's share falls in proportion, and anything overpaid is taken back."
      confirm={
        amount instanceof Problem
          ? "Refund"
          : `Refund ${money(amount, currency)}${waits ? " later" : ""}`
      }
      done={
        waits
          ? "The refund is recorded, and waits. Nothing has been sent."
          : "The refund is recorded. This page shows when Stripe has made it."
      }
      onOpen={() => {
        setRequestId(crypto.randomUUID());
        setTyped("");
      }}
      onSubmit={(note, values) =>
        convex.action(api.commands.refunds.refund, {
          id,
          requestId,
          note,
          amount: values.parsed("amount", readAmount),
          platformBears: values.has("platformBears"),
        })
      }
    >
      <UnallocatedNotice order={order} />
      {preview?.reason === "allocation" && (
        <p>Allocate it first. No refund is accepted until then.</p>
      )}
      {waits && (
        <Callout title="This refund will wait">
          {waits} It is then sent from what is left of the payment.
        </Callout>
      )}
      {secondAdminAbove !== undefined && (
        <p className="text-muted">
          Once an order's refunds pass {money(secondAdminAbove, currency)}, a second admin must
          approve each.
        </p>
      )}
      {owed > 0 && (
        <Callout>
          They are still owed {money(owed, currency)}, and this comes on top. To send a failed
          refund again, retry its movement instead.
        </Callout>
      )}
      <AmountField
        name="amount"
        label="Amount"
        hint={`Leave it empty for all ${money(left, currency)} that is left.`}
        currency={currency}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Choice
        name="platformBears"
        label="The platform bears it"
        hint={`The provider keeps their share.${hasOtherShares ? " Tax and commissions still fall in proportion." : ""}`}
      />
    </NotedDialog>
  );
}
