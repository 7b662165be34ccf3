import { useQuery } from "convex/react";
import { dayOf } from "../../../convex/lib/time";
import { useNow } from "../../lib/clock";
import { api, convex } from "../../lib/convex";
import { money } from "../../lib/format";
import { StatementExport } from "../../provider/Earnings";
import { ExportDialog } from "../../ui/ExportDialog";
import { TextField } from "../../ui/fields";
import { CurrencyFilter } from "../../ui/Filter";
import { Card, Columns, Facts, Page } from "../../ui/layout";
import { Loading } from "../../ui/states";
import { useCurrency, useSettings } from "../shared";
import { Forecast } from "./Forecast";
import { Postings } from "./Postings";
import { Reconciliation } from "./Reconciliation";

function Exports() {
  const today = dayOf(useNow());
  const { journal, yearly } = api.treasury.exports;
  return (
    <>
      <ExportDialog
        label="Export journal"
        description="Every posting of one month. A past month never changes."
        fileName={(values) => `journal-${values.text("month")}`}
        readPage={(values, cursor) =>
          convex.query(journal, { month: values.text("month"), cursor })
        }
      >
        <TextField
          name="month"
          label="Month"
          type="month"
          hint="In UTC."
          defaultValue={today.slice(0, 7)}
        />
      </ExportDialog>
      <StatementExport />
      <ExportDialog
        label="Export yearly totals"
        description="What each payee was paid in one year, less reversals."
        fileName={(values) => `payees-${values.whole("year")}`}
        readPage={(values, cursor) => convex.query(yearly, { year: values.whole("year"), cursor })}
      >
        <TextField
          name="year"
          label="Year"
          inputMode="numeric"
          hint="In UTC."
          defaultValue={today.slice(0, 4)}
        />
      </ExportDialog>
    </>
  );
}

function Balances({ currency }: { currency: string }) {
  const books = useQuery(api.treasury.books.balances, { currency });
  if (!books) return <Loading />;
  const show = (amount: number) => money(amount, currency);
  return (
    <Card title="Balances">
      <Facts
        rows={{
          "At Stripe": show(books.atStripe),
          "Held for orders": show(books.heldForOrders),
          "Held commissions": show(books.heldCommissions),
          "Owed to payees": show(books.owedToPayees),
          "Owed to customers": show(books.owedToCustomers),
        }}
        total={["Safe to withdraw", show(books.safeToWithdraw)]}
      />
      <p className="-mt-2 border-b pb-4 text-xs text-muted">
        Leaves out money that Stripe has yet to settle.
      </p>
      <Facts
        rows={{
          Revenue: show(books.revenue),
          "Stripe's fees": show(books.stripeFees),
          "In open chargebacks": show(books.inChargebacks),
          "Payees' debts": show(books.payeeDebts),
          "Written off": show(books.writtenOff),
        }}
      />
    </Card>
  );
}

export function BooksPage() {
  const { currencies } = useSettings();
  const currency = useCurrency();
  return (
    <Page title="Books" actions={<Exports />}>
      <CurrencyFilter value={currency} currencies={currencies} />
      <Columns aside={<Balances currency={currency} />}>
        <Reconciliation currency={currency} />
        <Forecast currency={currency} />
      </Columns>
      <Postings />
    </Page>
  );
}
