import { Link } from "react-router";
import { FINAL_PROBLEMS, isFinal } from "../../convex/stripe/accountProblems";
import { useMe } from "../access/SignedIn";
import { money } from "../lib/format";
import type { Order } from "../lib/types";
import { Deadline, StatusCard, type Wording } from "../orders/StatusCard";
import { buttonClass } from "../ui/Button";
import { Callout, Card, Facts } from "../ui/layout";
import { PayeeFacts } from "./PayeeFacts";

/** What a release would give them. Another system may have paid part of an imported order. */
const rest = ({ money: { earned, paidOutside }, currency }: Order): string =>
  money(Math.max(0, earned - paidOutside), currency);

const WORDING: Wording = {
  awaiting_payment: ({ customerName, payBy }) => [
    "Not funded yet",
    <>
      Wait before you start.{" "}
      {payBy ? (
        <>
          {customerName} has until <Deadline time={payBy} /> to pay.
        </>
      ) : (
        `${customerName} can pay for this milestone at any time.`
      )}
    </>,
  ],
  funded: (order, isLate) =>
    isLate
      ? [
          "The deadline has passed",
          <>
            The work was due by <Deadline time={order.deliverBy} />. {rest(order)} is still held for
            you, but {order.customerName} can cancel until you deliver or you agree on a later date.
          </>,
        ]
      : [
          "This job is funded",
          <>
            {rest(order)} is held for you. Deliver by <Deadline time={order.deliverBy} />.
          </>,
        ],
  awaiting_approval: (order) => [
    `Waiting for ${order.customerName}`,
    <>
      {rest(order)} is released to you when they approve, or on <Deadline time={order.releaseAt} />{" "}
      if they do not answer.
    </>,
  ],
  revision_requested: (order, isLate) => [
    `${order.customerName} asked for a revision`,
    <>
      {rest(order)} is still held for you. {isLate ? "The revision was due by" : "Deliver again by"}{" "}
      <Deadline time={order.deliverBy} />.
    </>,
  ],
  disputed: () => [
    "An admin will rule on this order",
    "The money stays held until then, unless you both agree on an offer first. Add your side, and any files that support it.",
  ],
};

export function ProviderStatus({ order }: { order: Order }) {
  const { canReceive, accountProblem, onlyOrder } = useMe();
  const needsAccount =
    !canReceive && (order.status === "awaiting_payment" || order.waitingFor?.reason === "account");
  return (
    <StatusCard order={order} wording={WORDING}>
      {needsAccount && isFinal(accountProblem) && (
        <Callout tone="danger" title="Stripe cannot pay your account">
          Your Stripe account {FINAL_PROBLEMS[accountProblem]}. Contact the marketplace's staff.
        </Callout>
      )}
      {needsAccount && !isFinal(accountProblem) && (
        <Callout
          title="Your payout account is not ready"
          action={
            <Link to={onlyOrder === null ? "/earnings" : "/sign-in"} className={buttonClass()}>
              {onlyOrder === null ? "Set it up" : "Sign in to set it up"}
            </Link>
          }
        >
          This order cannot continue until Stripe can send you money.
        </Callout>
      )}
    </StatusCard>
  );
}

export function ProviderPay({ order }: { order: Order }) {
  const { currency, splitPricing, money: summary } = order;
  const pricing = splitPricing ?? order.pricing;
  const some = (amount: number) => amount > 0 && money(amount, currency);
  const less = (amount: number) => amount > 0 && `−${money(amount, currency)}`;
  const cause = summary.chargedBack > 0 ? "Refunded or charged back" : "Refunded or cancelled";
  return (
    <Card title="Your pay">
      <Facts
        rows={{
          "Price as ordered": splitPricing && money(order.pricing.price, currency),
          [splitPricing ? "Price as settled" : "Price"]: money(pricing.price, currency),
          "Platform fee": less(pricing.providerFee),
          [cause]: less(pricing.providerNet - summary.earned),
        }}
        total={["Net pay", money(summary.earned, currency)]}
      />
      <PayeeFacts summary={summary} currency={currency} />
      {pricing.tax + pricing.discount > 0 && (
        <div className="space-y-2.5 border-t pt-4">
          <Facts
            rows={{
              "Customer's tax": some(pricing.tax),
              "Customer's discount": some(pricing.discount),
            }}
          />
          <p className="text-[13px] text-muted">Tax and discounts do not change your pay.</p>
        </div>
      )}
    </Card>
  );
}
