import { literals } from "convex-helpers/validators";
import { v, type Infer } from "convex/values";
import type { QueryCtx } from "../../_generated/server";
import { load } from "../../lib/db";
import { env } from "../../lib/env";
import { formatMoney } from "../../lib/money";
import { joinSentences } from "../../lib/moneyWords";
import { shorten } from "../../lib/text";
import { formatAge, formatUtc } from "../../lib/time";
import { INCIDENTS, isNotice, runbookPath } from "../incidents/catalogue";
import { acknowledgerOf, type Incident } from "../incidents/records";
import { pathOf } from "../incidents/target";
import type { Message } from "./outbox";

// Slack allows 3,000 characters in a section, and advises under 4,000 in `text`.
const SECTION_CHARS = 2900;
const SUMMARY_CHARS = 600;

/** By their `action_id`. */
export const SLACK_BUTTONS = ["acknowledge", "claim"] as const;
type SlackButton = (typeof SLACK_BUTTONS)[number];

export const slackMessageValidator = v.object({
  /** For notifications. Already escaped. */
  text: v.string(),
  /** Each is shown as plain text, which Slack never parses. */
  sections: v.array(v.string()),
  /** The one part in mrkdwn. It holds only our own, encoded, addresses. */
  links: v.string(),
  /** Who has acted, as plain text. */
  status: v.optional(v.string()),
  buttons: v.array(v.object({ action: literals(...SLACK_BUTTONS), value: v.string() })),
  threadTs: v.optional(v.string()),
  broadcast: v.optional(v.boolean()),
  /** The message that this one replaces. */
  editTs: v.optional(v.string()),
});

export type SlackContent = Infer<typeof slackMessageValidator>;
type Queued = Extract<Message, { channel: "slack" }>;

/** Written at delivery, so that it says what is true then. */
export async function slackMessage(ctx: QueryCtx, message: Queued): Promise<SlackContent> {
  const incident = await load(ctx, "incidents", message.incidentId);
  const { slackTs } = incident;
  if (message.purpose === "edit") {
    const { quote } = await firstQueued(ctx, incident);
    return { ...(await firstMessage(ctx, incident, message.headline, quote)), editTs: slackTs };
  }
  const { headline, quote, broadcast } = message;
  if (!slackTs) return firstMessage(ctx, incident, headline, quote);
  // An all-clear does not repeat the alarm.
  const detail = incident.open ? incident.detail : undefined;
  return { ...compose(incident, headline, detail, quote), threadTs: slackTs, broadcast };
}

async function firstQueued(ctx: QueryCtx, { _id }: Incident): Promise<{ quote?: string }> {
  const row = await ctx.db
    .query("outbox")
    .withIndex("by_incident", (q) => q.eq("incidentId", _id))
    .first();
  return row?.message.channel === "slack" ? row.message : {};
}

async function firstMessage(
  ctx: QueryCtx,
  incident: Incident,
  headline: string,
  quote: string | undefined,
): Promise<SlackContent> {
  const { kind, open, detail, claim, outcome } = incident;
  const isOver = !open && !isNotice(kind);
  const prefix = isOver ? "Resolved: " : INCIDENTS[kind].critical ? "Critical: " : "";
  const acknowledger = await acknowledgerOf(ctx, incident);
  const status = joinSentences(
    acknowledger && `Acknowledged by ${acknowledger}.`,
    open && claim !== undefined && `Claimed by ${claim.name} until ${formatUtc(claim.until)}.`,
    outcome ?? null,
  );
  return {
    ...compose(incident, prefix + headline, detail, quote),
    status: shorten(status, SECTION_CHARS) || undefined,
    buttons: buttonsOf(incident).map((action) => ({ action, value: incident._id })),
  };
}

/** A press cannot be verified without the secret. */
function buttonsOf({ open, kind, acknowledgedBy }: Incident): SlackButton[] {
  if (!open || !env().SLACK_SIGNING_SECRET) return [];
  const buttons: SlackButton[] = kind === "dispute" ? ["claim"] : [];
  return acknowledgedBy === undefined ? ["acknowledge", ...buttons] : buttons;
}

function factsOf({ kind, amount, currency, count, open, ...incident }: Incident): string {
  const age = formatAge((incident.resolvedAt ?? Date.now()) - incident._creationTime);
  const sum = currency && (open || !INCIDENTS[kind].isReading) && formatMoney(amount, currency);
  return [
    sum && (open || isNotice(kind) ? sum : `It concerned ${sum}`),
    count > 1 && `${count} affected`,
    `${open ? "age" : "open for"} ${age}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function compose(
  incident: Incident,
  title: string,
  detail: string | undefined,
  quote: string | undefined,
): SlackContent {
  const { kind, open, target, currency } = incident;
  const body = [detail, factsOf(incident)].filter(Boolean);
  const sections = [
    [title, ...body].join("\n"),
    quote && `“${quote}”`,
    open && INCIDENTS[kind].action,
  ];
  const summary = [title.replace(/\.?$/, "."), ...body].join(" ");
  const url = env().APP_URL + pathOf(target, currency);
  const runbook = open ? ` · <${env().APP_URL}${runbookPath(kind)}|What to do>` : "";
  return {
    text: `${escapeForSlack(shorten(summary, SUMMARY_CHARS))} <${url}>`,
    sections: sections.flatMap((section) => (section ? shorten(section, SECTION_CHARS) : [])),
    links: `<${url}|Open in Holdback>${runbook}`,
    buttons: [],
  };
}

export function escapeForSlack(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
