import type { MutationCtx } from "../../_generated/server";
import { create, load, update } from "../../lib/db";
import { env } from "../../lib/env";
import { formatMoney } from "../../lib/money";
import { MINUTE_MS } from "../../lib/time";
import { enqueue } from "../delivery/outbox";
import { INCIDENTS, isNotice, type IncidentKind } from "./catalogue";
import { openItemsOf, peakOf, type Incident, type IncidentItem } from "./records";
import { pathOf, type IncidentTarget } from "./target";
import { postToThread, type ThreadUpdate } from "./thread";

const RECOUNT_AFTER_MS = 10 * MINUTE_MS;

export type Alert = {
  kind: IncidentKind;
  /** Alerts of one kind, cause and currency are one incident. */
  cause: string;
  /** The affected thing. Raising it again updates its item, but a notice counts it once more. */
  ref: string;
  detail: string;
  target: IncidentTarget;
  money?: { amount: number; currency: string };
  quote?: string;
  /** Tell the thread when the detail changes. */
  followed?: boolean;
};

export async function raiseIncident(ctx: MutationCtx, alert: Alert): Promise<void> {
  const { kind, ref, money } = alert;
  const key = [kind, alert.cause, money?.currency].join(" ");
  const incident = await ctx.db
    .query("incidents")
    .withIndex("by_key", (q) => q.eq("key", key).eq("open", true))
    .unique();
  if (!incident) return openIncident(ctx, key, alert);

  const item = await ctx.db
    .query("incidentItems")
    .withIndex("by_incident_ref", (q) => q.eq("incidentId", incident._id).eq("ref", ref))
    .first();
  if (item && !item.closed) return changeItem(ctx, incident, item, alert);
  if (item && !isNotice(kind)) await forgetCleared(ctx, incident, item);
  await addItem(ctx, incident, alert);
}

async function insertItem(ctx: MutationCtx, incident: Incident, alert: Alert): Promise<void> {
  const { kind, ref, detail, target, money } = alert;
  await ctx.db.insert("incidentItems", {
    ...{ incidentId: incident._id, ref, detail, target, amount: money?.amount ?? 0 },
    closed: isNotice(kind) || undefined,
  });
}

async function openIncident(ctx: MutationCtx, key: string, alert: Alert): Promise<void> {
  const { kind, detail, target, money, quote } = alert;
  const { title, action, critical } = INCIDENTS[kind];
  const amount = money?.amount ?? 0;
  const fields = { key, kind, detail, target, amount, currency: money?.currency };
  const incident = await create(ctx, "incidents", { ...fields, open: true, count: 1 });
  await insertItem(ctx, incident, alert);
  await postToThread(ctx, incident, { headline: title, quote });
  if (!critical) return;
  const sum = money ? [`Amount so far: ${formatMoney(amount, money.currency)}`] : [];
  await enqueue(
    ctx,
    {
      channel: "email",
      to: env().EMAIL_ALERTS_TO ?? "",
      subject: `Critical: ${title}`,
      paragraphs: [detail, ...sum, action],
      button: { label: "Open in Holdback", target: { path: pathOf(target, money?.currency) } },
    },
    { incidentId: incident._id, urgent: true },
  );
}

async function changeItem(
  ctx: MutationCtx,
  incident: Incident,
  item: IncidentItem,
  { detail, money, followed }: Alert,
): Promise<void> {
  const amount = money?.amount ?? 0;
  if (item.amount === amount && (item.detail ?? incident.detail) === detail) return;
  await update(ctx, "incidents", incident, {
    amount: incident.amount + amount - item.amount,
    ...((incident.count === 1 || incident.detail === item.detail) && { detail }),
  });
  await update(ctx, "incidentItems", item, {
    amount,
    detail,
    peak: Math.max(peakOf(item), amount),
  });
  if (followed) await postToThread(ctx, incident, { headline: "This has changed" });
}

/** One that comes back must not be counted twice. */
async function forgetCleared(
  ctx: MutationCtx,
  incident: Incident,
  item: IncidentItem,
): Promise<void> {
  const { amount, count } = incident.cleared!;
  await ctx.db.delete("incidentItems", item._id);
  await update(ctx, "incidents", incident, {
    cleared: { amount: amount - peakOf(item), count: count - 1 },
  });
}

async function addItem(ctx: MutationCtx, incident: Incident, alert: Alert): Promise<void> {
  await insertItem(ctx, incident, alert);
  const recountIsDue = (incident.recountAt ?? 0) > Date.now();
  const isElsewhere = pathOf(alert.target) !== pathOf(incident.target);
  await update(ctx, "incidents", incident, {
    amount: incident.amount + (alert.money?.amount ?? 0),
    count: incident.count + 1,
    // Its own page lists them all, whatever becomes of each.
    ...(isElsewhere && { target: { kind: "incident", id: incident._id } }),
    ...(!recountIsDue && { recountAt: Date.now() + RECOUNT_AFTER_MS }),
  });
  if (recountIsDue) return;
  const recount = { headline: "More are affected", purpose: "recount" } as const;
  await postToThread(ctx, incident, recount, RECOUNT_AFTER_MS);
}

/** Adds to the Slack thread of each incident that `ref` is part of. */
export async function updateIncidents(
  ctx: MutationCtx,
  ref: string,
  words: ThreadUpdate,
): Promise<void> {
  for (const { incidentId } of await openItemsOf(ctx, ref)) {
    await postToThread(ctx, await load(ctx, "incidents", incidentId), words);
  }
}
