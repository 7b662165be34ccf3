import type { TableNames } from "../../convex/_generated/dataModel.js";
import { tableOf } from "../sandbox/engine/tables.ts";
import type { Stage } from "./stage.ts";

/** The tables that grow with each order. Running totals do not, and are left as they are. */
// prettier-ignore
const COPIED: TableNames[] = [
  "orders", "notes", "disputes", "charges", "portions", "obligations", "movements", "attempts", "transfers",
  "postings", "cash", "events", "incidents", "incidentItems",
];

/** The ids of the orders to copy begin with this. */
export const ORIGINAL = "original-";

export const STRIPE_ID = /^(pi|ch|py|re|pyr|tr|trr|txn|d[pu])_\w+$/;

/** Makes the tables large, by copying all rows so far under new ids. Stripe gets no copies. */
export async function copyOrders({ engine, run }: Stage, copies: number): Promise<void> {
  const { rows } = engine.snapshot()[""]!;
  const originals = rows.filter(({ _id }) => COPIED.includes(tableOf(_id) as TableNames));

  for (let copy = 0; copy < copies; copy++) {
    const ids = new Map<string, string>();
    const rename = (_key: string, value: unknown): unknown => {
      if (typeof value !== "string") return value;
      if (STRIPE_ID.test(value)) return `${value}x${copy}`;
      return ids.get(value) ?? value.replace(ORIGINAL, `copy${copy}-`);
    };
    const fieldsOf = ({ _id, _creationTime, ...fields }: (typeof originals)[number]) =>
      JSON.stringify(fields, rename);

    await run(async ({ db }) => {
      const inserted = new Map<string, string>();
      for (const row of originals) {
        const fields = fieldsOf(row);
        inserted.set(row._id, fields);
        ids.set(row._id, await db.insert(tableOf(row._id) as TableNames, JSON.parse(fields)));
      }
      // An order points at rows that are made after it.
      for (const row of originals) {
        const fields = fieldsOf(row);
        if (fields === inserted.get(row._id)) continue;
        await db.replace(ids.get(row._id) as never, JSON.parse(fields) as never);
      }
    });
  }
}
