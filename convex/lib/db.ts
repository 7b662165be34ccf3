import type { WithoutSystemFields } from "convex/server";
import type { Doc, Id, TableNames } from "../_generated/dataModel";
import type { MutationCtx, QueryCtx } from "../_generated/server";
import { assert, refuse } from "./errors";

export type Fields<Table extends TableNames> = WithoutSystemFields<Doc<Table>>;

/** Follows a stored reference. Nothing that is referred to is ever deleted. */
export async function load<Table extends TableNames>(
  ctx: QueryCtx,
  table: Table,
  id: Id<Table>,
): Promise<Doc<Table>> {
  const doc = await ctx.db.get(table, id as never);
  assert(doc, `${table} has ${id}`);
  return doc;
}

/** Follows an id that came from outside. */
export async function find<Table extends TableNames>(
  ctx: QueryCtx,
  table: Table,
  id: string,
): Promise<Doc<Table> | null> {
  const known = ctx.db.normalizeId(table, id);
  return known && ctx.db.get(table, known as never);
}

export async function findOrRefuse<Table extends TableNames>(
  ctx: QueryCtx,
  table: Table,
  id: string,
): Promise<Doc<Table>> {
  return (await find(ctx, table, id)) ?? refuse("not_found", `Nothing in ${table} has id "${id}".`);
}

export async function create<Table extends TableNames>(
  ctx: MutationCtx,
  table: Table,
  fields: Fields<Table>,
): Promise<Doc<Table>> {
  return load(ctx, table, await ctx.db.insert(table, fields as never));
}

/** Saves `create`'s read. The copy's creation time is only near the row's, so never show it. */
export async function createUnread<Table extends TableNames>(
  ctx: MutationCtx,
  table: Table,
  fields: Fields<Table>,
): Promise<Doc<Table>> {
  const _id = await ctx.db.insert(table, fields as never);
  return { ...fields, _id, _creationTime: Date.now() } as unknown as Doc<Table>;
}

/** Patches the row and the caller's copy of it, so that the two cannot drift apart. */
export async function update<Table extends TableNames>(
  ctx: MutationCtx,
  table: Table,
  doc: Doc<Table>,
  changes: Partial<Fields<Table>>,
): Promise<void> {
  await ctx.db.patch(table, doc._id as never, changes as never);
  Object.assign(doc, changes);
}
