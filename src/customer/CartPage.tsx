import { useQuery } from "convex/react";
import { Link } from "react-router";
import { useMe } from "../access/SignedIn";
import { api } from "../lib/convex";
import { count, money } from "../lib/format";
import { orderPath, useIdInPath } from "../lib/paths";
import type { Cart, ListedOrder } from "../lib/types";
import { Status, type Label } from "../ui/Badge";
import { ORDER_LABELS, orderLabel } from "../ui/labels";
import { Card, Page } from "../ui/layout";
import { Loading } from "../ui/states";
import { Sub } from "../ui/text";
import { CartStatus } from "./CartStatus";
import { Price } from "./Price";

function labelOf({ status, paymentStatus }: Cart): Label {
  if (status === "paid") return ["Paid", "green"];
  if (status === "ended") return ["Ended", "gray"];
  return paymentStatus === "processing" ? ["Processing", "blue"] : ORDER_LABELS.awaiting_payment;
}

/** What an order's total is made of, unless that is its price alone. */
function partsOf({
  pricing: { price, customerFee, tax, discount },
  currency,
}: ListedOrder): string {
  const part = (amount: number, sign: string, name: string) =>
    amount > 0 ? ` ${sign}\u00a0${money(amount, currency)}\u00a0${name}` : "";
  const rest =
    part(customerFee, "+", "fee") + part(tax, "+", "tax") + part(discount, "−", "discount");
  return rest && money(price, currency) + rest;
}

/** What became of an order's part of a payment that has arrived. */
function fateOf({ checkout, summary }: ListedOrder, cart: Cart): string {
  if (cart.status !== "paid") return "";
  if (checkout !== cart.id) return "It did not need this payment, so its part goes back to you.";
  return summary.detail;
}

function Line({ order, cart }: { order: ListedOrder; cart: Cart }) {
  return (
    <li className="px-5 py-3">
      <div className="flex justify-between gap-4">
        <div className="min-w-0">
          <Link to={orderPath(order.id)} className="font-medium hover:text-accent">
            {order.title}
          </Link>
          <Sub>From {order.providerName}</Sub>
        </div>
        <div className="shrink-0 text-right">
          <p className="font-medium tabular-nums">{money(order.pricing.total, order.currency)}</p>
          {cart.status !== "awaiting_payment" && <Status is={orderLabel(order)} />}
        </div>
      </div>
      <Sub>{partsOf(order)}</Sub>
      <Sub>{fateOf(order, cart)}</Sub>
    </li>
  );
}

/** Several of a customer's orders, and the one payment for them. Staff can read it. */
export default function CartPage() {
  const me = useMe();
  const cart = useQuery(api.orders.checkouts.get, { id: useIdInPath() });
  if (!cart) return <Loading />;
  const isCustomer = cart.customer.id === me.id;
  return (
    <Page
      key={cart.id}
      title="Checkout"
      badge={<Status is={labelOf(cart)} />}
      about={!isCustomer && `For ${cart.customer.name}`}
      back={isCustomer ? ["Your orders", "/orders?side=customer"] : undefined}
    >
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <Card>
          {isCustomer ? (
            <CartStatus cart={cart} />
          ) : (
            <Price orders={cart.orders} currency={cart.currency} />
          )}
        </Card>
        <Card title={count(cart.orders.length, "order")} flush>
          <ul className="divide-y">
            {cart.orders.map((order) => (
              <Line key={order.id} order={order} cart={cart} />
            ))}
          </ul>
        </Card>
      </div>
    </Page>
  );
}
