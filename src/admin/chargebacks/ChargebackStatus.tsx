import { useQuery } from "convex/react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useNow } from "../../lib/clock";
import { api } from "../../lib/convex";
import { money } from "../../lib/format";
import { adminPath } from "../../lib/paths";
import { buttonClass } from "../../ui/Button";
import { Callout } from "../../ui/layout";
import { Relative, When } from "../../ui/text";
import { nounOf, stateOf, type ListedChargeback, type State } from "./chargeback";

function nextStep(chargeback: ListedChargeback, state: State): ReactNode {
  const { respondBy, response, inquiry, lost, amount, currency } = chargeback;
  const deadline = respondBy && (
    <>
      <When time={respondBy} precision="exact" /> (<Relative time={respondBy} />)
    </>
  );
  const or = inquiry ? "refund the payment" : "accept the loss";
  switch (state) {
    case "needs_response":
      return (
        <>
          {response?.error && `The last response was not sent. ${response.error} `}
          An admin must submit evidence by {deadline}, or {or}.
        </>
      );
    case "sending":
      return response?.error
        ? "Stripe has not confirmed the response yet, and Holdback keeps trying. If the deadline is near, respond in Stripe's Dashboard."
        : "The response is on its way to Stripe.";
    case "under_review":
      return `${response?.status === "sent" ? `${response.by.name} submitted evidence. ` : ""}The bank is reviewing it, which can take 75 days. Nothing is needed until it decides.`;
    case "accepted":
      return `${response?.by.name} accepted the loss.`;
    case "appeal":
      return (
        <>It is under appeal. Respond in Stripe's Dashboard{deadline && <> by {deadline}</>}.</>
      );
    case "no_response":
      return "The bank allows no response, so expect to lose it.";
    case "late":
      return <>No evidence was submitted by {deadline}, so expect to lose it.</>;
    case "closed":
      if (lost === 0)
        return "It is closed, and the platform keeps the payment. It holds no money any more.";
      return `It is closed, and the cardholder keeps ${money(lost, currency)}${lost < amount ? " of it" : ""}. The payment's page shows who bears that.`;
  }
}

/** What is true of a chargeback now, and what to do next. */
export function ChargebackStatus({
  chargeback,
  action,
}: {
  chargeback: ListedChargeback;
  action?: ReactNode;
}) {
  const state = stateOf(chargeback, useNow());
  const { amount, currency, inquiry } = chargeback;
  const isOpen = state !== "closed";
  return (
    <Callout
      tone={state === "needs_response" ? "danger" : isOpen ? "warning" : "info"}
      title={
        action && isOpen ? `${nounOf(chargeback)} of ${money(amount, currency)} is open` : undefined
      }
      action={action}
    >
      {nextStep(chargeback, state)}{" "}
      {isOpen &&
        `Meanwhile, unpaid money on this payment waits${inquiry ? "" : ", and so does any refund"}.`}
    </Callout>
  );
}

/** For the page of an order, a sale, a tip or a payment. */
export function ChargebackNotice({ stripeId }: { stripeId: string }) {
  const chargeback = useQuery(api.chargebacks.queries.get, { stripeId });
  if (!chargeback) return null;
  const link = (
    <Link to={adminPath("chargeback", stripeId)} className={buttonClass({ small: true })}>
      Open the {nounOf(chargeback).toLowerCase()}
    </Link>
  );
  return <ChargebackStatus chargeback={chargeback} action={link} />;
}
