import type { FunctionReference } from "convex/server";
import { refusalIn } from "../../convex/lib/errors";
import { convex } from "../lib/convex";
import { Problem } from "../lib/problems";

type Lookup = FunctionReference<"query", "public", { id: string }, { name: string }>;

/** A `put` also updates, so adding under an id that is taken would overwrite its owner. */
export async function newId(lookup: Lookup, id: string): Promise<string> {
  const existing = await convex.query(lookup, { id }).catch((error: unknown) => {
    if (refusalIn(error)?.code !== "not_found") throw error;
  });
  if (existing) throw new Problem(`${existing.name} already has this id.`, "id");
  return id;
}
