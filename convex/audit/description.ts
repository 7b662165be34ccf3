import type { Infer } from "convex/values";
import * as z from "zod";
import { pathOf } from "../notify/incidents/target";
import type { descriptionValidator } from "./tables";
import * as reply from "../lib/replyFields";

export type Description = Infer<typeof descriptionValidator>;

/** A record's fields as a person reads them, by their labels. */
export type Shown = Record<string, string | null | undefined>;

const NONE = "None";

function changesBetween(before: Shown, after: Shown): NonNullable<Description["changes"]> {
  return Object.keys({ ...before, ...after })
    .map((field) => ({ field, from: before[field] ?? NONE, to: after[field] ?? NONE }))
    .filter(({ from, to }) => from !== to);
}

/** Null if nothing differs, which is not worth a row. */
export function describeChange(
  what: Omit<Description, "changes">,
  before: Shown,
  after: Shown,
): Description | null {
  const changes = changesBetween(before, after);
  return changes.length > 0 ? { ...what, changes } : null;
}

export const descriptionView = z.object({
  summary: reply.text("What it does, in one line."),
  path: reply.text("The admin page of what it is about, or null if it has none.").nullable(),
  changes: z
    .array(
      reply.object("FieldChange", "One changed field, in words for people.", {
        field: reply.text("The field's label."),
        from: reply.text("Its value before."),
        to: reply.text("Its value afterwards."),
      }),
    )
    .describe("The fields that it changes."),
});

export function viewDescription({
  summary,
  page,
  changes = [],
}: Description): z.infer<typeof descriptionView> {
  return { summary, path: page ? pathOf(page) : null, changes };
}
