import type { Doc, TableNames } from "../_generated/dataModel";
import type { MutationCtx } from "../_generated/server";
import { update, type Fields } from "../lib/db";

// In this folder, "format 1" is the data as release 0.1.0 stored it.

export type Migration<Table extends TableNames = TableNames> = {
  /** For the doctor and the deploy's output. */
  name: string;
  table: Table;
  /**
   * Brings one row up to date, and changes nothing if it already is. A row that takes more than
   * one transaction does a part, and answers "unfinished".
   */
  migrate(ctx: MutationCtx, row: Doc<Table>): Promise<"unfinished" | void>;
};

/** Like `update`, for changes that also name fields which the schema admits only as `oldFields`. */
export function rewrite<Table extends TableNames>(
  ctx: MutationCtx,
  table: Table,
  row: Doc<Table>,
  changes: Record<string, unknown>,
): Promise<void> {
  return update(ctx, table, row, changes as Partial<Fields<Table>>);
}
