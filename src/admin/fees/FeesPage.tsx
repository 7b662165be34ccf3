import { useQuery } from "convex/react";
import { useState } from "react";
import { LIMITS } from "../../../convex/lib/limits";
import { api } from "../../lib/convex";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { Callout, Card, Page } from "../../ui/layout";
import { Loading } from "../../ui/states";
import { PagedTable } from "../../ui/Table";
import { When } from "../../ui/text";
import { useCurrency } from "../shared";
import { describeBands } from "./bands";
import { FeeEditor, type Starting } from "./FeeEditor";

const NO_FEE = [{ upTo: null, bps: 0 }];

export function FeesPage() {
  const currency = useCurrency();
  const latest = useQuery(api.pricing.schedules.list, { limit: LIMITS.pageRows });
  const [from, setFrom] = useState<Starting>();
  if (!latest) return <Loading />;

  const current = latest.data.find(
    (each) => each.active && each.currency === currency && each.category === null,
  );
  // Fixed once, so that another admin's publishing does not wipe what is being typed.
  if (!from)
    setFrom(current ?? { currency, category: null, providerBands: NO_FEE, customerBands: NO_FEE });

  function startFrom(schedule: Starting): void {
    setFrom(schedule);
    scrollTo(0, 0);
  }

  return (
    <Page title="Fees" about="Each rate applies only to the slice of the price in its band.">
      {!current && !latest.nextCursor && (
        <Callout>
          Orders in {currency.toUpperCase()} need a default schedule. Publish one with no category.
        </Callout>
      )}
      {from && <FeeEditor key={from.version} from={from} />}
      <Card title="Versions" flush>
        <PagedTable
          query={api.pricing.schedules.list}
          args={{}}
          empty="No fees have been published."
          columns={[
            {
              title: "Schedule",
              cell: (each) => `${each.category ?? "Default"} · ${each.currency.toUpperCase()}`,
              sub: ({ version }) => `Version ${version}`,
            },
            {
              title: "Provider's fee",
              wide: true,
              cell: (each) => describeBands(each.providerBands, each.currency),
            },
            {
              title: "Customer's fee",
              wide: true,
              cell: (each) => describeBands(each.customerBands, each.currency),
            },
            {
              title: "Status",
              cell: ({ active }) =>
                active ? <Badge tone="green">Active</Badge> : <Badge>Replaced</Badge>,
            },
            {
              title: "Published",
              cell: ({ createdAt }) => <When time={createdAt} precision="day" />,
              sub: ({ createdBy }) => createdBy,
            },
            {
              cell: (schedule) => (
                <Button small onClick={() => startFrom(schedule)}>
                  Start from this
                </Button>
              ),
            },
          ]}
        />
      </Card>
    </Page>
  );
}
