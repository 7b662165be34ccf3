import type { ReactNode } from "react";
import type { HELD, OrderStatus } from "../../convex/orders/machine";
import { useNow } from "../lib/clock";
import type { Order } from "../lib/types";
import { Callout, Card } from "../ui/layout";
import { OUTCOME_LABELS } from "../ui/labels";
import { Relative, WaitingFor, When } from "../ui/text";
import { OpenOffer } from "./Offers";
import { Steps } from "./Steps";

type Unsettled = "awaiting_payment" | (typeof HELD)[number];

/** Where an order's work stands, as one side would say it. Once it is settled, its money's summary does. */
export type Wording = Record<
  Unsettled,
  (order: Order, isLate: boolean) => [headline: string, detail: ReactNode]
>;

const STAGES = ["Paid", "Delivered", "Settled"];

const REACHED: Record<OrderStatus, number | null> = {
  awaiting_payment: 0,
  funded: 1,
  revision_requested: 1,
  awaiting_approval: 2,
  released: 3,
  // These can follow from more than one stage.
  disputed: null,
  settling: null,
  split: null,
  refunded: null,
  cancelled: null,
};

export function Deadline({ time }: { time: string | null }) {
  return (
    time && (
      <>
        <When time={time} precision="exact" /> (<Relative time={time} />)
      </>
    )
  );
}

function Progress({ reached }: { reached: number }) {
  return (
    <div
      role="img"
      aria-label={`${reached} of ${STAGES.length} stages are done`}
      className="flex gap-1.5 text-xs font-medium"
    >
      {STAGES.map((stage, index) => (
        <div key={stage} className={`flex-1 ${index < reached ? "text-accent" : "text-muted"}`}>
          <div className={`mb-1.5 h-1 rounded-full ${index < reached ? "bg-accent" : "bg-line"}`} />
          {stage}
        </div>
      ))}
    </div>
  );
}

export function Headline({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div>
      <h2 aria-live="polite" className="text-lg font-semibold tracking-tight">
        {title}
      </h2>
      <p className="mt-1 leading-6 text-muted">{children}</p>
    </div>
  );
}

export function StatusCard({
  order,
  wording,
  children,
}: {
  order: Order;
  wording: Wording;
  children?: ReactNode;
}) {
  const { status, summary, deliverBy } = order;
  const isLate = useNow() >= Date.parse(deliverBy ?? "");
  const [headline, detail] = summary.headline
    ? [summary.headline, summary.detail]
    : wording[status as Unsettled](order, isLate);
  const reached = summary.label ? null : REACHED[status];
  const ruling = order.dispute?.ruling;
  return (
    <Card>
      {reached !== null && <Progress reached={reached} />}
      <Headline title={headline}>{detail}</Headline>
      {!summary.headline && summary.detail && <Callout tone="info">{summary.detail}</Callout>}
      {ruling && (
        <Callout tone="info" title={`Ruling: ${OUTCOME_LABELS[ruling.outcome]}`}>
          <span className="whitespace-pre-wrap">{ruling.notes}</span>
        </Callout>
      )}
      {order.waitingFor && (
        <Callout>
          <WaitingFor waiting={order.waitingFor} />
        </Callout>
      )}
      {children}
      <OpenOffer order={order} />
      <div className="flex flex-wrap gap-2 empty:hidden max-sm:flex-col">
        <Steps order={order} />
      </div>
    </Card>
  );
}
