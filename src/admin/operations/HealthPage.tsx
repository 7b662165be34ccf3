import { useQuery } from "convex/react";
import { useState } from "react";
import type { JobName } from "../../../convex/scheduling/cronTimes";
import { useIsAdmin } from "../../access/SignedIn";
import { useNow } from "../../lib/clock";
import { api, convex } from "../../lib/convex";
import type { Result } from "../../lib/types";
import { Badge, Status, type Label } from "../../ui/Badge";
import { ActionButton } from "../../ui/Button";
import { Card, Page } from "../../ui/layout";
import { Table } from "../../ui/Table";
import { Relative } from "../../ui/text";

type Finding = Result<typeof api.admin.doctor.examine>["findings"][number];

const JOBS: Record<JobName, string> = {
  orderClock: "Releasing and expiring orders",
  webhookSweep: "Sweeping for lost webhooks",
  movementRetries: "Retrying movements",
  reconciler: "Finding unconfirmed movements",
  commissions: "Paying commissions",
  books: "Reconciling the books",
  disputeEscalation: "Alerting about old disputes",
  pruning: "Deleting old links and messages",
};

const CHECKS: Record<string, string> = {
  ...JOBS,
  slackOutbox: "Sending to Slack",
  emailOutbox: "Sending email",
  orderCharges: "Reading orders' charges",
  saleCharges: "Reading sales' charges",
  migrations: "Migrating stored data",
};

const FINDINGS: Record<Finding["status"], Label> = {
  pass: ["Ready", "green"],
  warn: ["Warning", "amber"],
  fail: ["Failing", "red"],
};

function Setup() {
  const [findings, setFindings] = useState<Finding[]>([]);
  const examine = async () =>
    setFindings((await convex.action(api.admin.doctor.examine, {})).findings);
  return (
    <Card
      title="Setup"
      flush
      actions={
        <ActionButton small action={examine}>
          Check the setup
        </ActionButton>
      }
    >
      <Table
        rows={findings}
        empty="Asks Stripe, Slack and the email service whether this deployment is ready to take money. It changes nothing."
        columns={[
          { title: "Check", cell: ({ name }) => name },
          { title: "Status", cell: ({ status }) => <Status is={FINDINGS[status]} /> },
          { title: "Finding", wide: true, cell: ({ detail }) => detail, sub: ({ fix }) => fix },
        ]}
      />
    </Card>
  );
}

export function HealthPage() {
  const checks = useQuery(api.admin.health.details, {})?.checks;
  const isAdmin = useIsAdmin();
  const now = useNow();
  const isFailing = ({ failsAt }: { failsAt: string | null }) =>
    failsAt !== null && Date.parse(failsAt) < now;
  const verdict = (failing: boolean) =>
    failing ? <Badge tone="red">Overdue</Badge> : <Badge tone="green">Healthy</Badge>;
  return (
    <Page
      title="Health"
      badge={checks && verdict(checks.some(isFailing))}
      about="GET /health fails when any of these is overdue."
    >
      <Card flush>
        <Table
          rows={checks}
          empty="There are no checks."
          columns={[
            { title: "Check", cell: ({ name }) => CHECKS[name] ?? name },
            { title: "Status", cell: (check) => verdict(isFailing(check)) },
            {
              title: "Last success",
              cell: ({ lastSuccessAt }) => lastSuccessAt && <Relative time={lastSuccessAt} />,
            },
            {
              title: "Counts as overdue",
              cell: ({ failsAt }) =>
                failsAt ? (
                  <Relative time={failsAt} />
                ) : (
                  <span className="text-muted">Nothing is waiting</span>
                ),
            },
          ]}
        />
      </Card>
      {isAdmin && <Setup />}
    </Page>
  );
}
