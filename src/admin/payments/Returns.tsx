import { count, money, sentence } from "../../lib/format";
import { Badge, Status } from "../../ui/Badge";
import { Card } from "../../ui/layout";
import { Empty } from "../../ui/states";
import { Code, Sub, When } from "../../ui/text";
import { AdminLink } from "../shared";
import { returnLabel, titleOf, type Payment, type Return } from "./payment";

/** A longer allocation is folded. */
const SHARES_SHOWN = 5;

type Props = { payment: Payment; row: Return };

function Shares({ payment: { portions, currency }, row: { allocation } }: Props) {
  const titles = new Map(portions.map((portion) => [portion.subject.id, titleOf(portion)]));
  const list = (
    <ul className="mt-2 space-y-1 border-l-2 pl-3 text-[13px]">
      {allocation.map(({ id, amount }) => (
        <li key={id} className="flex justify-between gap-4">
          <span className="min-w-0">
            <AdminLink kind="order" id={id}>
              {titles.get(id)}
            </AdminLink>{" "}
            <span className="text-muted">· {id}</span>
          </span>
          <span className="shrink-0 text-muted tabular-nums">{money(amount, currency)}</span>
        </li>
      ))}
    </ul>
  );
  if (allocation.length <= SHARES_SHOWN) return list;
  return (
    <details className="mt-2">
      <summary className="cursor-pointer text-[13px] text-muted">
        Allocated to {count(allocation.length, "order")}
      </summary>
      {list}
    </details>
  );
}

function Item({ payment, row }: Props) {
  const { id, kind, amount, createdAt, disputed, unallocated, allocation } = row;
  const { currency, portions } = payment;
  const loss = amount > 0 ? `${money(amount, currency)} lost` : "Nothing lost";
  const atStake = disputed ? `${money(disputed.amount, currency)} disputed` : loss;
  return (
    <li className="px-5 py-3.5">
      <div className="flex justify-between gap-4">
        <div className="min-w-0">
          <div className="flex flex-wrap items-center gap-2 font-medium">
            {sentence(kind)} <Status is={returnLabel(row)} />
            {unallocated > 0 && (
              <Badge tone="amber">{money(unallocated, currency)} not allocated</Badge>
            )}
          </div>
          <Sub>
            {kind === "refund" ? (
              <Code>{id}</Code>
            ) : (
              <AdminLink kind="chargeback" id={id}>
                <Code>{id}</Code>
              </AdminLink>
            )}{" "}
            {createdAt && <When time={createdAt} />}
          </Sub>
        </div>
        <span className="shrink-0 tabular-nums">
          {kind === "refund" ? money(amount, currency) : atStake}
        </span>
      </div>
      {portions.length > 1 && allocation.length > 0 && <Shares {...{ payment, row }} />}
    </li>
  );
}

export function Returns({ payment }: { payment: Payment }) {
  return (
    <Card title="Refunds and chargebacks" flush>
      {payment.returns.length === 0 && <Empty>This payment has no refund or chargeback.</Empty>}
      <ul className="divide-y">
        {payment.returns.map((row) => (
          <Item key={row.id} {...{ payment, row }} />
        ))}
      </ul>
    </Card>
  );
}
