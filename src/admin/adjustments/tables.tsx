import type { api } from "../../lib/convex";
import { money } from "../../lib/format";
import type { Result } from "../../lib/types";
import { Table } from "../../ui/Table";

// What a file holds, before and after it is imported.

export type Import = Result<typeof api.adjustments.import.queries.get>;

export const whole = (number: number): string => number.toLocaleString("en-US");

export function TotalsTable({ totals }: Pick<Import, "totals">) {
  return (
    <Table
      rows={totals}
      empty="Every row has been imported before, so this file adds nothing."
      columns={[
        { title: "Currency", cell: ({ currency }) => currency.toUpperCase() },
        { title: "Rows", numeric: true, cell: ({ rows }) => whole(rows) },
        { title: "Credits", numeric: true, cell: (row) => money(row.credits, row.currency) },
        { title: "Debits", numeric: true, cell: (row) => money(row.debits, row.currency) },
        {
          title: "Net",
          numeric: true,
          cell: ({ credits, debits, currency }) => money(credits - debits, currency),
        },
      ]}
    />
  );
}

type Row = Import["largest"][number] & { note?: string | null };

export function RowsTable({ rows }: { rows: Row[] }) {
  return (
    <Table
      rows={rows}
      empty="No rows."
      columns={[
        { title: "Id", cell: ({ id }) => id, sub: ({ line }) => `Line ${line}` },
        { title: "Payee", cell: ({ payee }) => payee, sub: ({ note }) => note },
        { title: "Brand", cell: ({ brand }) => brand },
        { title: "Amount", numeric: true, cell: ({ amount, currency }) => money(amount, currency) },
      ]}
    />
  );
}

export function Progress({ added, rowCount }: Pick<Import, "added" | "rowCount">) {
  return (
    <label className="block text-[13px] text-muted tabular-nums">
      {whole(added)} of {whole(rowCount)} rows added. It continues if you leave this page.
      <progress value={added} max={rowCount} className="mt-1 block h-2 w-full accent-accent" />
    </label>
  );
}
