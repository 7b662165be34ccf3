import type { MutationCtx } from "../../_generated/server";
import { load, update } from "../../lib/db";
import { INCIDENTS, type IncidentKind } from "./catalogue";
import { openItemsOf, peakOf, type Incident, type IncidentItem } from "./records";
import { editFirstMessage, postToThread } from "./thread";

type Clearing = {
  only?: readonly IncidentKind[];
  /** What became of it, in whole sentences. A function is called only if it is in an incident. */
  outcome?: string | (() => Promise<string>);
  quote?: string;
};

/** Takes `ref` out of its incidents. An incident with nothing left is resolved. */
export async function clearIncidents(
  ctx: MutationCtx,
  ref: string,
  { only, quote, ...how }: Clearing = {},
): Promise<void> {
  for (const item of await openItemsOf(ctx, ref)) {
    const incident = await load(ctx, "incidents", item.incidentId);
    if (only && !only.includes(incident.kind)) continue;
    const outcome = typeof how.outcome === "function" ? await how.outcome() : how.outcome;
    await update(ctx, "incidentItems", item, { closed: true, outcome });
    const { amount = 0, count = 0 } = incident.cleared ?? {};
    const cleared = { amount: amount + peakOf(item), count: count + 1 };
    if (incident.count > 1) await removeItem(ctx, incident, item, cleared);
    else await resolve(ctx, incident, cleared, count === 0 ? outcome : undefined, quote);
  }
}

type Cleared = NonNullable<Incident["cleared"]>;

async function removeItem(
  ctx: MutationCtx,
  incident: Incident,
  item: IncidentItem,
  cleared: Cleared,
): Promise<void> {
  // Its detail must be about something that it still affects.
  const next = await ctx.db
    .query("incidentItems")
    .withIndex("by_incident_closed", (q) =>
      q.eq("incidentId", incident._id).eq("closed", undefined),
    )
    .first();
  await update(ctx, "incidents", incident, {
    cleared,
    count: incident.count - 1,
    amount: incident.amount - item.amount,
    detail: next?.detail ?? incident.detail,
  });
}

async function resolve(
  ctx: MutationCtx,
  incident: Incident,
  whole: Cleared,
  outcome = INCIDENTS[incident.kind].cleared,
  quote?: string,
): Promise<void> {
  const ended = { open: false, resolvedAt: Date.now(), outcome, cleared: undefined };
  await update(ctx, "incidents", incident, { ...whole, ...ended });
  await postToThread(ctx, incident, { headline: `All clear. ${outcome}`, quote });
  await editFirstMessage(ctx, incident);
}
