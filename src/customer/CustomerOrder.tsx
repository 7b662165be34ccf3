import type { ReactNode } from "react";
import { Link } from "react-router";
import { useMe } from "../access/SignedIn";
import { count, money } from "../lib/format";
import type { Order } from "../lib/types";
import { cartPath } from "../orders/paths";
import { Deadline, StatusCard, type Wording } from "../orders/StatusCard";
import { Card, Facts } from "../ui/layout";
import { BeforePaying } from "./BeforePaying";
import { OrderCheckout } from "./OrderCheckout";
import { Price } from "./Price";

/** The provider of an imported order may have had part of the money before it came here. */
const stillHeld = ({ imported }: Order): string =>
  imported ? "What has not been paid out is held." : "Your money is held.";

function unpaid({ providerName, payBy, payment, awaitsProvider }: Order): [string, ReactNode] {
  const by = (words: string) =>
    payBy && (
      <>
        {" "}
        {words} <Deadline time={payBy} />.
      </>
    );
  if (payment?.status === "processing") {
    return [
      "Waiting for your bank",
      "The work starts when your payment arrives. You need not pay again.",
    ];
  }
  if (payment?.status !== "succeeded") {
    return [
      awaitsProvider ? "This order is not ready for payment" : "Pay to start the work",
      <>
        Your money will be held, and {providerName} is paid only after delivering.{by("Pay by")}
      </>,
    ];
  }
  return [
    "Your payment cannot be used for this order",
    payment.chargeId ? (
      <>Cancel the order to get it back.{by("Otherwise it is refunded after")}</>
    ) : (
      "Ask the marketplace to refund it."
    ),
  ];
}

const WORDING: Wording = {
  awaiting_payment: unpaid,
  funded: (order, isLate) =>
    isLate
      ? [
          "The deadline has passed",
          <>
            The work was due by <Deadline time={order.deliverBy} />. {stillHeld(order)} You can
            wait, offer a later date, or cancel for a full refund.
          </>,
        ]
      : [
          order.imported ? "This order is paid for" : "Your money is held",
          <>
            {order.providerName} {!order.imported && "has not been paid, and "}has until{" "}
            <Deadline time={order.deliverBy} /> to deliver.
          </>,
        ],
  awaiting_approval: (order) => [
    "The work is ready for you to review",
    <>
      {stillHeld(order)} If you do nothing, it is released to {order.providerName} on{" "}
      <Deadline time={order.releaseAt} />.
    </>,
  ],
  revision_requested: (order, isLate) =>
    isLate
      ? [
          "The revision is late",
          <>
            It was due by <Deadline time={order.deliverBy} />. {stillHeld(order)} You can wait,
            offer a later date, or raise a dispute.
          </>,
        ]
      : [
          "You asked for a revision",
          <>
            {stillHeld(order)} {order.providerName} has until <Deadline time={order.deliverBy} /> to
            deliver again.
          </>,
        ],
  disputed: () => [
    "An admin will rule on this order",
    "Your money stays held until then, unless you both agree on an offer first. Add anything that they should see.",
  ],
};

export function CustomerStatus({ order }: { order: Order }) {
  return (
    <StatusCard order={order} wording={WORDING}>
      {order.status === "awaiting_payment" && order.payment?.status !== "succeeded" && (
        <>
          <Price orders={[order]} currency={order.currency} />
          {order.payment?.status !== "processing" && <BeforePaying orders={[order]} />}
          <OrderCheckout order={order} />
        </>
      )}
    </StatusCard>
  );
}

export function CustomerPrice({ order }: { order: Order }) {
  const { payment, currency, status, checkout, splitPricing } = order;
  const { onlyOrder } = useMe();
  // Until it is paid, the price stands beside the button that pays it.
  if (status === "awaiting_payment") return null;
  const some = (amount: number) => amount > 0 && money(amount, currency);
  const back = {
    "Settled at a price of": splitPricing && money(splitPricing.price, currency),
    "Refunded to you": some(order.money.refunded + order.money.refundedOutside),
    "Still to be refunded": some(order.money.refundPending),
    "Charged back": some(order.money.chargedBack),
  };
  return (
    <Card title="Payment">
      <Price orders={[order]} currency={currency} />
      {Object.values(back).some(Boolean) && <Facts rows={back} />}
      {checkout !== null && payment?.chargeId && payment.owners > 1 && (
        <p className="text-[13px] text-muted">
          Part of one payment of {money(payment.total, currency)} for{" "}
          {count(payment.owners, "order")}.{" "}
          {onlyOrder === null && (
            <Link to={cartPath(checkout)} className="link">
              See the checkout
            </Link>
          )}
        </p>
      )}
    </Card>
  );
}
