import { api, convex } from "../../lib/convex";
import { count, money } from "../../lib/format";
import { adminPath } from "../../lib/paths";
import type { RowOf } from "../../lib/types";
import { AmountField, TextField } from "../../ui/fields";
import type { Values } from "../../ui/Form";
import { Card, Page } from "../../ui/layout";
import { PagedTable } from "../../ui/Table";
import { newId } from "../newId";
import { AdminDialog, useSettings } from "../shared";

type Brand = RowOf<typeof api.commissions.brands.list>;

function BrandDialog({ brand }: { brand?: Brand }) {
  const settings = useSettings();

  async function save(values: Values): Promise<void> {
    const payoutMinimum = values.changedAmounts(settings.currencies);
    await convex.mutation(api.commands.brands.put, {
      id: brand?.id ?? (await newId(api.commissions.brands.get, values.text("id"))),
      name: values.ifChanged("name", values.text),
      holdDays: values.ifChanged("holdDays", (name) =>
        values.has(name) ? values.whole(name) : null,
      ),
      payoutMinimum,
    });
  }

  return (
    <AdminDialog
      {...(brand ? { label: "Edit", small: true } : { label: "Add brand", variant: "primary" })}
      title={brand?.name ?? "Add a brand"}
      description="Commissions keep the hold that they began with. A new minimum applies to open payouts."
      confirm="Save"
      done="The brand is saved."
      onSubmit={save}
    >
      {!brand && <TextField name="id" label="Id" hint="Your marketplace's own id for it." />}
      <TextField name="name" label="Name" defaultValue={brand?.name} />
      <TextField
        name="holdDays"
        label="Hold"
        unit="days"
        inputMode="numeric"
        defaultValue={brand?.holdDays ?? ""}
        hint={`Empty takes the default of ${count(settings.holdDays, "day")}.`}
      />
      {settings.currencies.map((code) => (
        <AmountField
          key={code}
          name={code}
          label={`Minimum in ${code.toUpperCase()}`}
          currency={code}
          initial={brand?.payoutMinimum[code]}
          hint={`Zero means none. Empty takes the default of ${money(settings.byCurrency[code]!.defaultMinimum, code)}.`}
        />
      ))}
    </AdminDialog>
  );
}

export function BrandsPage() {
  const { currencies, holdDays, byCurrency } = useSettings();
  const minimums = ({ payoutMinimum }: Brand) =>
    currencies
      .map((code) => money(payoutMinimum[code] ?? byCurrency[code]!.defaultMinimum, code))
      .join(", ");
  return (
    <Page
      title="Brands"
      about="Each has its own hold, payout minimum and monthly statement."
      actions={<BrandDialog />}
    >
      <Card flush>
        <PagedTable
          query={api.commissions.brands.list}
          args={{}}
          to={({ id }) => adminPath("brand", id)}
          empty="No brands yet. A commission needs one."
          columns={[
            { title: "Brand", cell: ({ name }) => name, sub: ({ id }) => id },
            {
              title: "Hold",
              cell: (brand) => count(brand.holdDays ?? holdDays, "day"),
              sub: (brand) => brand.holdDays === null && "Default",
            },
            {
              title: "Payout minimum",
              cell: minimums,
              sub: ({ payoutMinimum }) => Object.keys(payoutMinimum).length === 0 && "Default",
            },
            { cell: (brand) => <BrandDialog brand={brand} /> },
          ]}
        />
      </Card>
    </Page>
  );
}
