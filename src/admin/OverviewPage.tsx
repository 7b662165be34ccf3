import { useQuery } from "convex/react";
import { ChevronRight } from "lucide-react";
import { Link } from "react-router";
import { api } from "../lib/convex";
import { money } from "../lib/format";
import { adminPath } from "../lib/paths";
import { Badge, type Tone } from "../ui/Badge";
import { buttonClass } from "../ui/Button";
import { CurrencyFilter } from "../ui/Filter";
import { Card, Columns, Figures, Page } from "../ui/layout";
import { Empty, Loading } from "../ui/states";
import { Table } from "../ui/Table";
import { Sub } from "../ui/text";
import { WithdrawalNote } from "./books/Balances";
import { Forecast } from "./books/Forecast";
import { useStripeBalance } from "./books/useStripeBalance";
import { DISPUTE_COLUMNS } from "./orders/lists";
import { countOf, useCurrency, useSettings, type Overview } from "./shared";

type Need = keyof Overview["counts"];

const NEEDS: Record<Need, [title: string, next: string, tone: Tone, path: string]> = {
  disputes: ["Disputes", "Held until someone rules", "red", "disputes"],
  chargebacks: [
    "Chargebacks",
    "Respond before the deadline",
    "red",
    "chargebacks?stage=needs_response",
  ],
  fraud_warnings: ["Fraud warnings", "Refund the payment, or clear it", "red", "fraud-warnings"],
  approvals: ["Approvals", "Waiting for a second admin", "amber", "approvals"],
  reviews: ["Commissions in review", "Release or void each", "amber", "reviews"],
  permanently_failed: [
    "Failed movements",
    "Stripe refused every retry",
    "red",
    "movements?status=permanently_failed",
  ],
  needs_review: [
    "Movements to review",
    "The money came back, and is owed",
    "red",
    "movements?status=needs_review",
  ],
  incidents: ["Open incidents", "Each says what to do", "amber", "incidents"],
  unconfirmed: [
    "Unconfirmed movements",
    "Being checked with Stripe",
    "amber",
    "movements?status=unconfirmed",
  ],
  blocked: [
    "Blocked movements",
    "They resume when the cause clears",
    "gray",
    "movements?status=blocked",
  ],
};

function Needs({ overview }: { overview: Overview }) {
  const needs = (Object.keys(NEEDS) as Need[]).filter((need) => overview.counts[need] > 0);
  return (
    <Card title="Needs a person" flush>
      {needs.length === 0 && <Empty>Nothing needs anyone.</Empty>}
      <ul className="divide-y">
        {needs.map((need) => {
          const [title, next, tone, path] = NEEDS[need];
          return (
            <li key={need}>
              <Link
                to={`/admin/${path}`}
                className="flex items-center gap-2 py-3 pr-3 pl-5 -outline-offset-2 hover:bg-wash"
              >
                <span className="mr-auto font-medium">
                  {title}
                  <Sub>{next}</Sub>
                </span>
                <Badge tone={tone}>{countOf(overview, need)}</Badge>
                <ChevronRight size={16} className="text-gray-400" />
              </Link>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

export function OverviewPage() {
  const { currencies } = useSettings();
  const currency = useCurrency();
  const overview = useQuery(api.admin.overview.get, {});
  const disputes = useQuery(api.orders.disputes.queries.queue, { limit: 5 });
  useStripeBalance(currency);
  const books = overview?.balances.find((each) => each.currency === currency);
  if (!overview || !books) return <Loading />;
  return (
    <Page title="Overview" actions={<CurrencyFilter value={currency} currencies={currencies} />}>
      <Figures
        items={[
          ["Held for orders", money(books.heldForOrders, currency), "Until approval or a ruling"],
          ["Held commissions", money(books.heldCommissions, currency), "In their hold, or blocked"],
          ["Due to payees", money(books.owedToPayees, currency), "Earned, and not yet sent"],
          ["Due to customers", money(books.owedToCustomers, currency), "Refunds not yet made"],
          [
            "Safe to withdraw",
            money(books.safeToWithdraw, currency),
            <WithdrawalNote books={books} />,
          ],
        ]}
      />
      <Columns aside={<Needs overview={overview} />}>
        <Card
          title="Oldest disputes"
          flush
          actions={
            <Link to="/admin/disputes" className={buttonClass({ small: true, variant: "ghost" })}>
              See all
            </Link>
          }
        >
          <Table
            rows={disputes?.data}
            columns={DISPUTE_COLUMNS}
            to={({ id }) => adminPath("order", id)}
            empty="No dispute is waiting."
          />
        </Card>
        <Forecast currency={currency} />
      </Columns>
    </Page>
  );
}
