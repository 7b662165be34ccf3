import type { Doc } from "../../_generated/dataModel";
import type { QueryCtx } from "../../_generated/server";
import { findOrRefuse, type Rows } from "../../lib/db";
import { findParty } from "../../parties/records";
import { INCIDENT_KINDS } from "./catalogue";

export type Incident = Doc<"incidents">;
export type IncidentItem = Doc<"incidentItems">;

export function incidentAt(ctx: QueryCtx, id: string): Promise<Incident> {
  return findOrRefuse(ctx, "incidents", id);
}

export function openIncidents(ctx: QueryCtx): Rows<"incidents"> {
  return ctx.db.query("incidents").withIndex("by_open", (q) => q.eq("open", true));
}

/** The item of `ref` in each incident that still affects it. */
export function openItemsOf(ctx: QueryCtx, ref: string): Promise<IncidentItem[]> {
  return ctx.db
    .query("incidentItems")
    .withIndex("by_ref", (q) => q.eq("ref", ref).eq("closed", undefined))
    .take(2 * INCIDENT_KINDS.length);
}

export async function acknowledgerOf(
  ctx: QueryCtx,
  { acknowledgedBy }: Incident,
): Promise<string | null> {
  if (acknowledgedBy === undefined) return null;
  return (await findParty(ctx, acknowledgedBy))?.name ?? acknowledgedBy;
}

export function peakOf({ amount, peak = amount }: IncidentItem): number {
  return peak;
}
