import type Stripe from "stripe";
import { z } from "zod";
import { firstWhere } from "../../sorted.ts";
import type { Stored } from "../core/collection.ts";
import { invalid, noSuch } from "../core/errors.ts";
import { integer, text } from "./params.ts";

const range = z.strictObject({ gt: integer, gte: integer, lt: integer, lte: integer }).partial();

export const pageParams = z
  .strictObject({
    limit: integer.refine(
      (limit) => limit >= 1 && limit <= 100,
      "Invalid integer: it must be between 1 and 100",
    ),
    starting_after: text,
    ending_before: text,
  })
  .partial();

export const datedPageParams = pageParams.extend({ created: z.union([integer, range]).optional() });

export type PageParams = z.infer<typeof datedPageParams>;

export interface Listing<T> {
  /** Oldest first. */
  items: readonly T[];
  cursors: { find(id: string): T | undefined };
  keep?: (item: T) => boolean;
}

/** One page, newest first. It costs the page's length, not the list's. */
export function page<T extends Stored>(
  url: string,
  params: PageParams,
  listing: Listing<T>,
): Stripe.ApiList<T> {
  const { limit = 10, starting_after: after, ending_before: before, created = {} } = params;
  const { items, keep } = listing;
  if (after && before)
    throw invalid("You may only specify one of these parameters: ending_before, starting_after.");

  const {
    gt = -Infinity,
    gte = -Infinity,
    lt = Infinity,
    lte = Infinity,
  }: z.infer<typeof range> = typeof created === "number" ? { gte: created, lte: created } : created;
  let start = firstWhere(items, (item) => item.created > gt && item.created >= gte);
  let end = firstWhere(items, (item) => item.created >= lt || item.created > lte);
  if (after) end = Math.min(end, positionOf(listing, after, "starting_after").at);
  if (before) start = Math.max(start, positionOf(listing, before, "ending_before").past);

  const found: T[] = [];
  for (let step = 0; step < end - start && found.length <= limit; step++) {
    const item = items[before ? start + step : end - 1 - step] as T;
    if (!keep || keep(item)) found.push(item);
  }
  const data = found.slice(0, limit);
  return {
    object: "list",
    data: before ? data.reverse() : data,
    has_more: found.length > limit,
    url,
  };
}

function positionOf<T extends Stored>({ items, cursors }: Listing<T>, id: string, param: string) {
  const cursor = cursors.find(id);
  if (!cursor) throw noSuch("object", id, param);
  const sameSecond = firstWhere(items, ({ created }) => created >= cursor.created);
  const at = items.indexOf(cursor, sameSecond);
  return at < 0 ? { at: sameSecond, past: sameSecond } : { at, past: at + 1 };
}
