import { useQuery } from "convex/react";
import { api } from "../../lib/convex";
import { money } from "../../lib/format";
import { Card } from "../../ui/layout";
import { RemitDialog } from "./RemitDialog";

function describeTax(payable: number, currency: string): string {
  const amount = money(Math.abs(payable), currency);
  if (payable > 0)
    return `${amount} of tax on settled orders is set aside, until an admin records that it was remitted.`;
  if (payable < 0)
    return `${amount} more was remitted than orders have kept, after refunds and chargebacks. It counts against later tax.`;
  return "No tax is payable. An order's tax is held with the order until it settles.";
}

export function Tax({ currency }: { currency: string }) {
  const payable = useQuery(api.reports.books.balances, { currency })?.taxPayable;
  if (payable === undefined) return null;
  return (
    <Card title="Tax" actions={<RemitDialog {...{ payable, currency }} />}>
      <p className="text-muted">{describeTax(payable, currency)}</p>
    </Card>
  );
}
