import { useQuery } from "convex/react";
import { useSearchParams } from "react-router";
import { api, convex } from "../lib/convex";
import { money } from "../lib/format";
import type { Subject } from "../lib/types";
import { Badge } from "../ui/Badge";
import { ExportDialog } from "../ui/ExportDialog";
import { TextField } from "../ui/fields";
import { CurrencyFilter } from "../ui/Filter";
import { Card, Figures } from "../ui/layout";
import { Loading } from "../ui/states";
import { PagedTable, Table } from "../ui/Table";
import { When } from "../ui/text";
import { AdjustmentsCard } from "./adjustments";
import { Payday, PayeeWaitingFor, TowardMinimum } from "./commissions";

const SOURCES: Record<Subject["kind"], string> = {
  order: "Order",
  sale: "Commission",
  payout: "Payout",
  tip: "Tip",
  checkout: "Checkout",
  payment: "Payment",
  adjustment: "Adjustment",
};

type Props = {
  payee: string;
  pathOf: (subject: Subject, isCommission?: boolean) => string | undefined;
};

/** A payee's totals, and the reason for each unpaid sum. Staff see what the payee sees. */
export function Earnings({ payee, pathOf }: Props) {
  const chosen = useSearchParams()[0].get("currency") ?? undefined;
  const earnings = useQuery(api.reports.earnings.get, { id: payee, currency: chosen });
  if (!earnings) return <Loading />;
  const { currency, currencies, held, due, paid, debt, unpaid, unlisted } = earnings;
  return (
    <>
      <CurrencyFilter value={currency} currencies={currencies} />
      <Figures
        items={[
          ["Held", money(held, currency), "Waiting on work, approval or a hold"],
          ["Due", money(due, currency), "Earned, and not yet sent"],
          ["Paid", money(paid, currency), "Sent so far, less what was taken back"],
          ["Owed back", money(debt, currency), "Taken from the next transfers"],
        ]}
      />
      <Card
        title="Not paid yet"
        about={
          unlisted > 0 &&
          `${money(unlisted, currency)} more is in the full lists of orders, commissions and payouts.`
        }
        flush
      >
        <Table
          rows={unpaid}
          to={({ subject, isCommission }) => pathOf(subject, isCommission)}
          empty="Nothing is waiting to be paid."
          columns={[
            {
              title: "For",
              cell: ({ title }) => title,
              sub: ({ subject, isCommission }) =>
                isCommission && subject.kind !== "adjustment"
                  ? "Commission"
                  : SOURCES[subject.kind],
            },
            { title: "Amount", numeric: true, cell: ({ amount }) => money(amount, currency) },
            {
              title: "Status",
              cell: ({ part }) =>
                part === "held" ? <Badge tone="blue">Held</Badge> : <Badge tone="amber">Due</Badge>,
            },
            {
              title: "What happens next",
              wide: true,
              cell: ({ waitingFor, amount, minimum, payday }) => (
                <div className="max-w-md">
                  <PayeeWaitingFor waiting={waitingFor} />
                  <Payday payday={payday} currency={currency} />
                  <TowardMinimum total={amount} minimum={minimum} currency={currency} />
                </div>
              ),
            },
          ]}
        />
      </Card>
      {debt > 0 && (
        <Card
          title="Owed back"
          about="Debits, and money that was paid out and then refunded, charged back, voided or found to be paid twice. Money that was paid ahead counts toward its order, or else the next pay."
          flush
        >
          <PagedTable
            name="debts"
            query={api.obligations.queries.list}
            args={{ payee, currency }}
            to={({ subject }) => (subject ? pathOf(subject) : undefined)}
            empty="Nothing is owed back."
            columns={[
              {
                title: "From",
                cell: ({ subject }) => (subject ? SOURCES[subject.kind] : "Transfer"),
                sub: ({ subject, reason }) =>
                  !subject || subject.kind === "adjustment"
                    ? reason
                    : subject.kind === "order" && subject.id,
              },
              {
                title: "Still owed",
                numeric: true,
                cell: ({ outstanding }) => money(outstanding, currency),
              },
              {
                title: "Since",
                numeric: true,
                cell: ({ createdAt }) => <When time={createdAt} precision="day" />,
              },
            ]}
          />
        </Card>
      )}
      <AdjustmentsCard payee={payee} pathOf={(id) => pathOf({ kind: "adjustment", id })} />
    </>
  );
}

/** With no `payee`, it asks for one. */
export function StatementExport({ payee }: { payee?: string }) {
  return (
    <ExportDialog
      label="Export statement"
      description="Every change to a payee's earnings."
      fileName={(values) =>
        `statement-${payee ?? values.text("id")}-${values.text("month") || "all"}`
      }
      readPage={(values, cursor) =>
        convex.query(api.reports.exports.statement, {
          id: payee ?? values.text("id"),
          month: values.text("month") || undefined,
          cursor,
        })
      }
    >
      {payee === undefined && <TextField name="id" label="Payee's id" />}
      <TextField
        name="month"
        label="Month"
        type="month"
        placeholder="2027-01"
        hint="In UTC. Leave it empty for all time."
      />
    </ExportDialog>
  );
}
