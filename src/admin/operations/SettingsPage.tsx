import { useIsAdmin } from "../../access/SignedIn";
import { api, convex } from "../../lib/convex";
import { count, money } from "../../lib/format";
import { Badge } from "../../ui/Badge";
import { AmountField, Choice, TextField } from "../../ui/fields";
import type { Values } from "../../ui/Form";
import { Actions, Card, Columns, Facts, Page } from "../../ui/layout";
import { When } from "../../ui/text";
import { AdminDialog, NotedDialog, useSettings } from "../shared";

function EditSettings() {
  const settings = useSettings();
  const currency = settings.currencies[0]!;
  const days = { unit: "days", inputMode: "numeric" } as const;

  const save = (values: Values) =>
    convex.mutation(api.treasury.settings.put, {
      currencies: values
        .text("currencies")
        .split(/[\s,]+/)
        .filter(Boolean),
      approvalDays: values.whole("approvalDays"),
      holdDays: values.whole("holdDays"),
      defaultMinimum: values.amount("defaultMinimum", currency),
      transferFloor: values.amount("transferFloor", currency),
      balanceThreshold: values.amount("balanceThreshold", currency),
      sharedAccount: values.has("sharedAccount"),
    });

  return (
    <AdminDialog
      small
      label="Edit"
      title="Edit settings"
      description="Orders and commissions keep the terms that they began with."
      confirm="Save"
      done="The settings are saved."
      onSubmit={save}
    >
      <TextField
        name="currencies"
        label="Currencies"
        defaultValue={settings.currencies.join(", ").toUpperCase()}
        hint="Only those that your Stripe account settles in. Each amount below counts as the same number of minor units in all of them."
      />
      <div className="grid grid-cols-2 gap-4">
        <TextField
          name="approvalDays"
          label="Time to approve"
          defaultValue={settings.approvalDays}
          {...days}
        />
        <TextField
          name="holdDays"
          label="Commission hold"
          defaultValue={settings.holdDays}
          {...days}
        />
        <AmountField
          name="defaultMinimum"
          label="Payout minimum"
          currency={currency}
          initial={settings.defaultMinimum}
        />
        <AmountField
          name="transferFloor"
          label="Smallest transfer"
          currency={currency}
          initial={settings.transferFloor}
        />
        <AmountField
          name="balanceThreshold"
          label="Low balance alert"
          currency={currency}
          initial={settings.balanceThreshold}
        />
      </div>
      <Choice
        name="sharedAccount"
        label="Other software shares the Stripe account"
        hint="Its transfers are booked without paging anyone."
        defaultChecked={settings.sharedAccount}
      />
    </AdminDialog>
  );
}

function PauseSwitch() {
  const { paused } = useSettings();
  const isAdmin = useIsAdmin();
  return (
    <Card
      title="Pause switch"
      actions={paused ? <Badge tone="red">Paused</Badge> : <Badge>Off</Badge>}
    >
      <p className="text-muted">
        A pause stops every transfer, refund and reversal. Payments still come in, and what is owed
        waits. {!isAdmin && "Only an admin can use it."}
      </p>
      <Actions>
        <NotedDialog
          key={String(paused)}
          dangerous={!paused}
          label={paused ? "Resume all money" : "Pause all money"}
          title={paused ? "Resume all money?" : "Pause all money?"}
          description={
            paused
              ? "Everything that waited for the pause goes out."
              : "Nothing leaves until an admin resumes."
          }
          confirm={paused ? "Resume" : "Pause"}
          onSubmit={(note) =>
            convex.mutation(api.movements.controls.pauseAll, { note, paused: !paused })
          }
        />
      </Actions>
    </Card>
  );
}

export function SettingsPage() {
  const settings = useSettings();
  const inEach = (amount: number) =>
    settings.currencies.map((code) => money(amount, code)).join(", ");
  const setUp = (is: boolean) =>
    is ? <Badge tone="green">Configured</Badge> : <Badge tone="amber">Not configured</Badge>;
  return (
    <Page title="Settings">
      <Columns aside={<PauseSwitch />}>
        <Card title="Terms" actions={<EditSettings />}>
          <Facts
            rows={{
              Currencies: settings.currencies.join(", ").toUpperCase(),
              "Time to approve": count(settings.approvalDays, "day"),
              "Commission hold": count(settings.holdDays, "day"),
              "Payout minimum": inEach(settings.defaultMinimum),
              "Smallest transfer": inEach(settings.transferFloor),
              "Low balance alert": inEach(settings.balanceThreshold),
              "Stripe account is shared": settings.sharedAccount ? "Yes" : "No",
            }}
          />
        </Card>
        <Card title="Deployment" about="These come from its environment.">
          <Facts
            rows={{
              Stripe: settings.liveMode ? "Live mode" : "Test mode",
              Slack: setUp(settings.hasSlack),
              Email: setUp(settings.hasEmail),
              "Books opened": <When time={settings.openedAt} />,
            }}
          />
        </Card>
      </Columns>
    </Page>
  );
}
