import { useQuery } from "convex/react";
import { lazy, Suspense } from "react";
import { Link, Navigate } from "react-router";
import { CustomerPrice, CustomerStatus } from "../customer/CustomerOrder";
import { api } from "../lib/convex";
import { adminPath, useIdInPath } from "../lib/paths";
import { ProviderPay, ProviderStatus } from "../provider/ProviderOrder";
import { ProviderTips } from "../provider/ProviderTips";
import { Status } from "../ui/Badge";
import { orderLabel } from "../ui/labels";
import { Columns, Page } from "../ui/layout";
import { Loading } from "../ui/states";
import { Notes } from "./Notes";
import { contractPath } from "./paths";
import { Timeline } from "./Timeline";

const CustomerTips = lazy(() => import("../customer/CustomerTips"));

const STAFF_BUSINESS =
  /^dispute\.(claimed|unclaimed|escalated)$|\.(blocked|retrying|unconfirmed|needs_review|permanently_failed)$|^(transfer|refund|reversal)\.cancelled$/;

/** One order, as its customer or its provider sees it. */
export function OrderPage() {
  const id = useIdInPath();
  const order = useQuery(api.orders.queries.get, { id });
  const history = useQuery(api.orders.queries.history, { id });
  if (!order || !history) return <Loading />;
  if (order.side !== "customer" && order.side !== "provider") {
    return <Navigate to={adminPath("order", id)} replace />;
  }

  const isCustomer = order.side === "customer";
  const events = history.events.filter(({ type }) => !STAFF_BUSINESS.test(type));
  return (
    <Page
      key={id}
      title={order.title}
      badge={<Status is={orderLabel(order)} />}
      about={
        <>
          {isCustomer ? `From ${order.providerName}` : `For ${order.customerName}`}
          {order.contract !== null && (
            <>
              {" "}
              · A milestone of{" "}
              <Link to={contractPath(order.contract)} className="link">
                your contract
              </Link>
            </>
          )}
        </>
      }
    >
      <Columns
        aside={
          <>
            {isCustomer ? <CustomerPrice order={order} /> : <ProviderPay order={order} />}
            {!isCustomer && <ProviderTips order={order} />}
            <Timeline events={events} movements={history.movements} currency={order.currency} />
          </>
        }
      >
        {isCustomer ? <CustomerStatus order={order} /> : <ProviderStatus order={order} />}
        {isCustomer && (order.tipRoom > 0 || order.tips.length > 0) && (
          <Suspense>
            <CustomerTips order={order} />
          </Suspense>
        )}
        <Notes order={order} notes={history.notes} />
      </Columns>
    </Page>
  );
}
