import { useQuery } from "convex/react";
import { api, convex } from "../../lib/convex";
import { money } from "../../lib/format";
import { AmountField } from "../../ui/fields";
import type { Values } from "../../ui/Form";
import { Callout, Card, Facts } from "../../ui/layout";
import { AdminDialog, useSettings } from "../shared";

function NoSecondAdmin() {
  const admins = useQuery(api.admin.parties.list, { role: "admin" })?.data;
  if (!admins || admins.filter(({ email }) => email).length > 1) return null;
  return (
    <Callout tone="danger">
      Fewer than two admins have an email to sign in with. While an amount is set, nobody could
      approve anything, not even a new admin or unsetting it.
    </Callout>
  );
}

export function SecondAdminCard() {
  const { currencies, secondApprovalAbove: above } = useSettings();
  const codes = [...new Set([...currencies, ...Object.keys(above)])];

  function save(values: Values) {
    return convex.action(api.commands.settings.put, {
      secondApprovalAbove: values.changedAmounts(codes),
    });
  }

  const edit = (
    <AdminDialog
      small
      label="Edit amounts"
      title="When a second admin must approve"
      description="Raising or unsetting an amount needs a second admin too."
      confirm="Save"
      done="The amounts are saved."
      onSubmit={save}
    >
      <NoSecondAdmin />
      {codes.map((code) => (
        <AmountField
          key={code}
          name={code}
          label={`Above, in ${code.toUpperCase()}`}
          hint="Empty means never."
          currency={code}
          initial={above[code]}
        />
      ))}
    </AdminDialog>
  );
  return (
    <Card title="Second admin" actions={edit}>
      <p className="text-muted">
        Above its amount, a refund, ruling, adjustment, import, write-off, outside payment or
        accepted chargeback waits for another admin. While any is set, so do a payee's new account,
        a new admin, an admin's new email and an admin key.
      </p>
      {Object.keys(above).length > 0 && <NoSecondAdmin />}
      <Facts
        rows={Object.fromEntries(
          codes.map((code) => [
            `In ${code.toUpperCase()}`,
            above[code] === undefined ? "Never" : `Above ${money(above[code], code)}`,
          ]),
        )}
      />
    </Card>
  );
}
