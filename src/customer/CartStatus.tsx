import { Link, useLocation } from "react-router";
import { sum } from "../../convex/lib/money";
import { isHeld } from "../../convex/orders/machine";
import { api, convex } from "../lib/convex";
import { count, money } from "../lib/format";
import { orderPath } from "../lib/paths";
import type { Cart } from "../lib/types";
import { cartPath } from "../orders/paths";
import { Deadline, Headline } from "../orders/StatusCard";
import { buttonClass } from "../ui/Button";
import { Callout } from "../ui/layout";
import { BeforePaying } from "./BeforePaying";
import { Pay } from "./Pay";
import { PayTogether } from "./PayTogether";
import { Price } from "./Price";
import { canJoinCart, needsPaying } from "./unpaid";

type Props = { cart: Cart };

function Unpaid({ cart }: Props) {
  const { id, orders, total, currency, paymentStatus: status } = cart;
  const { startsOpen } = (useLocation().state ?? {}) as { startsOpen?: boolean };
  // The first order to expire ends the checkout.
  const [payBy] = orders.flatMap((order) => order.payBy ?? []).sort();
  return (
    <>
      {status === "processing" ? (
        <Headline title="Waiting for your bank">
          The work starts when your payment arrives. You need not pay again.
        </Headline>
      ) : (
        <Headline title="Pay to start the work">
          Your money will be held, and each order's part is released only after its delivery.
          {payBy && (
            <>
              {" "}
              Pay by <Deadline time={payBy} />.
            </>
          )}
        </Headline>
      )}
      <Price orders={orders} currency={currency} />
      {status !== "processing" && <BeforePaying orders={orders} />}
      <Pay
        total={money(total, currency)}
        payment={{ ...cart, status }}
        startsOpen={startsOpen}
        start={() =>
          convex.action(api.commands.checkout.put, { id, orders: orders.map((order) => order.id) })
        }
      />
    </>
  );
}

function Paid({ cart: { id, orders, received, currency } }: Props) {
  const own = orders.filter(({ checkout }) => checkout === id);
  const held = sum(own.filter(isHeld), ({ payment }) => payment?.refundable ?? 0);
  const unallocated = own[0]?.payment?.unallocated ?? 0;
  return (
    <>
      {own.some(({ status }) => status === "awaiting_payment") ? (
        <Headline title="Your payment cannot be used for these orders">
          Open each order and cancel it, to get its part back.
        </Headline>
      ) : (
        <Headline title={`You paid ${money(received, currency)}`}>
          {held > 0 && unallocated === 0 && `${money(held, currency)} of it is held. `}
          Each order is delivered and settled by itself. Open one to see where it stands.
        </Headline>
      )}
      {unallocated > 0 && (
        <Callout>
          This payment has a refund or chargeback of {money(unallocated, currency)}. An admin must
          say which order that was for, and nothing more is paid out or refunded until then.
        </Callout>
      )}
      <Price orders={orders} currency={currency} />
    </>
  );
}

function Ended({ cart: { orders, currency, paymentStatus } }: Props) {
  const cancelled = orders.filter(({ status }) => status === "cancelled").length;
  const cause =
    cancelled > 0
      ? `${count(cancelled, "order")} in it ${cancelled === 1 ? "was" : "were"} cancelled.`
      : "Its payment is no longer open.";
  const left = orders.filter(needsPaying);
  const loose = left.filter(({ checkout }) => checkout === null);
  const canRegroup = loose.filter(canJoinCart).length > 1;
  const carts = new Set(left.flatMap(({ checkout }) => checkout ?? []));
  const link = buttonClass({ variant: canRegroup ? "secondary" : "primary", wide: true });
  return (
    <>
      <Headline title="This checkout has ended">
        {cause}{" "}
        {paymentStatus === "processing"
          ? "Your bank payment was already on its way. If it arrives, it pays for the orders that still need it, and the rest is refunded."
          : paymentStatus === "canceled"
            ? "You were not charged for this checkout."
            : "No payment for it has arrived."}{" "}
        {left.length > 0 &&
          `${count(left.length, "order")} still ${left.length === 1 ? "needs" : "need"} paying.`}
      </Headline>
      {canRegroup && (
        <PayTogether
          wide
          variant="primary"
          label="Pay the remaining orders together"
          orders={loose}
          currency={currency}
        />
      )}
      {loose.length === 1 && (
        <Link to={orderPath(loose[0]!.id)} className={link}>
          Pay the remaining order
        </Link>
      )}
      {[...carts].map((id) => (
        <Link key={id} to={cartPath(id)} className={link}>
          Go to the new checkout
        </Link>
      ))}
    </>
  );
}

const VIEWS = { awaiting_payment: Unpaid, paid: Paid, ended: Ended };

/** Where a cart's payment stands, and what its customer can do next. */
export function CartStatus({ cart }: Props) {
  const View = VIEWS[cart.status];
  return <View cart={cart} />;
}
