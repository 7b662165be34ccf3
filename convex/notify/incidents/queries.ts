import * as z from "zod";
import type { Doc } from "../../_generated/dataModel";
import type { QueryCtx } from "../../_generated/server";
import { publicQuery } from "../../auth/operation";
import * as fields from "../../lib/fields";
import { newestFirst, pageArgs, pageOf, periodArgs } from "../../lib/page";
import * as reply from "../../lib/replyFields";
import { iso, isoOrNull } from "../../lib/time";
import { DELIVERY_STATUSES } from "../tables";
import { INCIDENT_KINDS, INCIDENTS, isNotice } from "./catalogue";
import { acknowledgerOf, incidentAt, peakOf } from "./records";
import { incidentTargetView, pathOf } from "./target";

export const incidentView = reply.object("Incident", "Something that staff were told about.", {
  id: reply.text("Holdback's id for the incident."),
  kind: z.enum(INCIDENT_KINDS).describe("What sort of thing happened."),
  title: reply.text("Its kind, in words."),
  detail: reply.text("What happened this time."),
  action: reply.text("What staff should do."),
  critical: reply.flag("Whether it is critical, and so is emailed too."),
  open: reply.flag("Whether it has yet to end."),
  target: incidentTargetView
    .nullable()
    .describe("Where staff go to act on it, or null if it names no place."),
  path: reply.text("The admin page of its target."),
  amount: reply.amount("The money that it affects, or 0."),
  currency: reply.text("The currency of `amount`, or null if there is none.").nullable(),
  count: reply.integer("How many things it affects."),
  createdAt: reply.createdAt,
  acknowledgedBy: reply.text("Who acknowledged it, or null if nobody has.").nullable(),
  acknowledgedByName: reply.text("Their name, or null if nobody has.").nullable(),
  outcome: reply.text("How it ended, or null if it is open or nothing was said.").nullable(),
  resolvedAt: reply.time("When it ended, or null while it is open.").nullable(),
  deliveries: z
    .array(
      reply.object("AlertDelivery", "One message to staff about an incident.", {
        channel: reply.text("How it is sent."),
        status: z.enum(DELIVERY_STATUSES).describe("How it stands."),
        error: reply.text("What last went wrong, or null if nothing has.").nullable(),
      }),
    )
    .describe("Whether its first Slack message, and for a critical one its email, got out."),
});

export async function viewIncident(
  ctx: QueryCtx,
  incident: Doc<"incidents">,
): Promise<z.infer<typeof incidentView>> {
  const { _id: id, kind, detail, open, target, amount, currency, count } = incident;
  const { title, action, critical = false } = INCIDENTS[kind];
  const messages = await ctx.db
    .query("outbox")
    .withIndex("by_incident", (q) => q.eq("incidentId", id))
    .take(critical ? 2 : 1);
  return {
    id,
    kind,
    title,
    detail,
    action,
    critical,
    open,
    amount,
    currency: currency ?? null,
    count,
    acknowledgedBy: incident.acknowledgedBy ?? null,
    target: target ?? null,
    path: pathOf(target, currency),
    acknowledgedByName: await acknowledgerOf(ctx, incident),
    outcome: incident.outcome ?? null,
    createdAt: iso(incident._creationTime),
    resolvedAt: isoOrNull(incident.resolvedAt),
    deliveries: messages.map(({ lane: channel, status, lastError }) => ({
      channel,
      status,
      error: lastError ?? null,
    })),
  };
}

export const list = publicQuery({
  who: "reader",
  summary: "List incidents, newest first.",
  args: {
    state: z
      .enum(["open", "resolved"])
      .default("open")
      .describe("Those that are still open, or those that have ended."),
    ...periodArgs,
    ...pageArgs,
  },
  returns: pageOf(incidentView),
  handler: (ctx, { state, ...page }) =>
    newestFirst(
      page,
      (before) =>
        ctx.db
          .query("incidents")
          .withIndex("by_open", (q) => q.eq("open", state === "open").lt("_creationTime", before)),
      (incident) => viewIncident(ctx, incident),
    ),
});

const itemView = reply.object("IncidentItem", "One thing that an incident affects.", {
  id: reply.text("Holdback's id for the item."),
  detail: reply.text("What happened to it."),
  amount: reply.amount("The money that is affected, or 0."),
  path: reply.text("Its admin page."),
  open: reply.flag("Whether the incident still affects it."),
  outcome: reply.text("How it ended, or null if it is open or nothing was said.").nullable(),
});

export const get = publicQuery({
  who: "reader",
  summary: "Read an incident, with a page of all that it affects or has affected.",
  args: { id: fields.id, ...pageArgs },
  returns: reply.named(
    "IncidentDetail",
    "An incident, with what it affects.",
    incidentView.extend({
      items: pageOf(itemView).describe("A page of all that it affects or has affected."),
    }),
  ),
  handler: async (ctx, { id, ...page }) => {
    const incident = await incidentAt(ctx, id);
    const items = await newestFirst(
      page,
      (before) =>
        ctx.db
          .query("incidentItems")
          .withIndex("by_incident", (q) =>
            q.eq("incidentId", incident._id).lt("_creationTime", before),
          ),
      (item) => ({
        id: item._id,
        detail: item.detail ?? incident.detail,
        amount: item.closed ? peakOf(item) : item.amount,
        path: pathOf(item.target ?? incident.target, incident.currency),
        open: isNotice(incident.kind) ? incident.open : !item.closed,
        outcome: item.outcome ?? null,
      }),
    );
    return { ...(await viewIncident(ctx, incident)), items };
  },
});
