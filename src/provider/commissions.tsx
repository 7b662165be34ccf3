import { useLocation } from "react-router";
import type { Payday as PaydayView } from "../../convex/commissions/payday";
import { CUTS } from "../../convex/lib/cuts";
import { payInBrief } from "../../convex/lib/moneyWords";
import { count, money } from "../lib/format";
import type { api } from "../lib/convex";
import type { Commission, RowOf, Waiting } from "../lib/types";
import { Status } from "../ui/Badge";
import { COMMISSION_LABELS, payoutLabel } from "../ui/labels";
import type { Column } from "../ui/Table";
import { WaitingFor, When } from "../ui/text";

// The columns of commissions and payouts, which a payee and the admin share.

type Payout = RowOf<typeof api.commissions.queries.listPayouts>;

export function TowardMinimum({
  total,
  minimum,
  currency,
}: Pick<Payout, "total" | "minimum" | "currency">) {
  if (!minimum || total >= minimum) return null;
  const text = `${money(total, currency)} of ${money(minimum, currency)}`;
  return (
    <div className="mt-1.5 flex items-center gap-2 text-xs whitespace-nowrap text-muted tabular-nums">
      <div
        role="meter"
        aria-label="Toward the brand's minimum"
        aria-valuenow={total}
        aria-valuemin={0}
        aria-valuemax={minimum}
        aria-valuetext={text}
        className="h-1.5 w-28 overflow-hidden rounded-full bg-line"
      >
        <div
          className="h-full rounded-full bg-accent"
          style={{ width: `${(100 * total) / minimum}%` }}
        />
      </div>
      {text}
    </div>
  );
}

/** When a commission in its hold will really be paid, and what would bring that forward. */
export function Payday({ payday, currency }: { payday?: PaydayView | null; currency: string }) {
  if (!payday) return null;
  const more = `${money(payday.shortBy, currency)} more from this brand`;
  return (
    <span className="block font-medium text-ink">
      {payday.at ? (
        <>
          Expected to be paid on <When time={payday.at} precision="day" />.
        </>
      ) : (
        `It is too small to send, and needs ${more}.`
      )}
      {payday.at && payday.shortBy > 0 && ` Earning ${more} would bring that forward.`}
      {payday.debt > 0 && ` A debt of ${money(payday.debt, currency)} is repaid first.`}
    </span>
  );
}

/** A payee is addressed as one, and staff get the engine's words. */
export function PayeeWaitingFor({ waiting }: { waiting: Waiting | null }) {
  const isAdminPage = useLocation().pathname.startsWith("/admin");
  return <WaitingFor waiting={waiting} reader={isAdminPage ? "staff" : "payee"} />;
}

/** What a commission is for. A credit's note says more than its id. */
export function sourceOf({ sale, order, note }: Commission): string {
  return sale ?? order ?? `Credit: ${note}`;
}

export function cutOf({ cutBy }: Commission): string | null {
  return cutBy && `Reduced because ${CUTS[cutBy]}.`;
}

const STATUS: Column<(Commission & { payday?: PaydayView | null }) | Payout> = {
  title: "Status",
  wide: true,
  cell: (row) => (
    <div className="max-w-sm">
      <Status is={"summary" in row ? payoutLabel(row) : COMMISSION_LABELS[row.status]} />
      <p className="mt-1 text-[13px] text-muted empty:hidden">
        {"summary" in row ? payInBrief(row.money, row.currency) : cutOf(row)}
      </p>
      {row.waitingFor && (
        <p className="mt-1 text-[13px] text-muted">
          <PayeeWaitingFor waiting={row.waitingFor} />
          {"payday" in row && <Payday payday={row.payday} currency={row.currency} />}
        </p>
      )}
      {"minimum" in row && <TowardMinimum {...row} />}
    </div>
  ),
};

export const COMMISSION_COLUMNS: Column<Commission>[] = [
  {
    title: "Amount",
    numeric: true,
    cell: ({ remaining, currency }) => money(remaining, currency),
    sub: ({ amount, remaining, currency }) =>
      amount !== remaining && `was ${money(amount, currency)}`,
  },
  { title: "Earned", cell: ({ createdAt }) => <When time={createdAt} precision="day" /> },
  STATUS,
];

export const PAYOUT_COLUMNS: Column<Payout>[] = [
  {
    title: "Worth now",
    numeric: true,
    cell: ({ total, currency }) => money(total, currency),
    sub: ({ entries }) => count(entries, "commission"),
  },
  { title: "Opened", cell: ({ createdAt }) => <When time={createdAt} precision="day" /> },
  STATUS,
];
