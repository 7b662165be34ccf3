import { payInBrief } from "../../../convex/lib/moneyWords";
import { MOVEMENT_STATUSES } from "../../../convex/movements/machine";
import { api } from "../../lib/convex";
import { useFilter } from "../../lib/filters";
import { money, sentence } from "../../lib/format";
import { adminPath, useChoice } from "../../lib/paths";
import type { Movement } from "../../lib/types";
import { Status } from "../../ui/Badge";
import { Filter, FilterBar } from "../../ui/Filter";
import { MOVEMENT_LABELS, movementLabel } from "../../ui/labels";
import { Card, Page } from "../../ui/layout";
import { PeriodFilter, usePeriod } from "../../ui/PeriodFilter";
import { PagedTable, Table, type Column } from "../../ui/Table";
import { When } from "../../ui/text";
import { OwnerFilter } from "../OwnerFilter";
import { SubjectLink } from "../shared";

const pathOf = ({ id }: Movement): string => adminPath("movement", id);

const COLUMNS: Column<Movement>[] = [
  {
    title: "Movement",
    cell: ({ kind }) => sentence(kind),
    sub: ({ kind, payee }) =>
      kind === "refund"
        ? "To the customer"
        : payee && `${kind === "reversal" ? "From" : "To"} ${payee.name}`,
  },
  {
    title: "Amount",
    numeric: true,
    cell: ({ amount, currency }) => money(amount, currency),
    sub: ({ amount, debtTaken: keptForDebt, status, currency }) =>
      status === "done" &&
      keptForDebt > 0 &&
      payInBrief({ transferred: amount - keptForDebt, keptForDebt }, currency),
  },
  { title: "Status", cell: (movement) => <Status is={movementLabel(movement)} /> },
  { title: "Made", numeric: true, cell: ({ createdAt }) => <When time={createdAt} /> },
];

export function MovementsCard({ movements }: { movements: Movement[] }) {
  return (
    <Card title="Movements" flush>
      <Table
        rows={movements}
        columns={COLUMNS}
        to={pathOf}
        empty="No transfer or refund is listed for this."
      />
    </Card>
  );
}

export function MovementsPage() {
  const status = useChoice("status", MOVEMENT_STATUSES);
  const [payee] = useFilter("payee");
  const period = usePeriod();
  return (
    <Page title="Movements" about="Every transfer, refund and reversal.">
      <Filter name="status" value={status} options={MOVEMENT_LABELS} all="All" />
      <FilterBar>
        <OwnerFilter name="payee" label="Payee" />
        <PeriodFilter />
      </FilterBar>
      <Card flush>
        <PagedTable
          query={api.movements.queries.list}
          args={{ status, payee, ...period }}
          to={pathOf}
          empty="No movements here."
          columns={COLUMNS.toSpliced(3, 0, {
            title: "For",
            cell: ({ subject }) => <SubjectLink subject={subject} />,
          })}
        />
      </Card>
    </Page>
  );
}
