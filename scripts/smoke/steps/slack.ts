import { openIncidents } from "../api.ts";
import type { Run } from "../run.ts";
import { NotYet, type Session } from "../session.ts";
import { disputedOrderId } from "./orders.ts";

export async function slackAlert({ holdback, until }: Session, run: Run): Promise<string> {
  if (!run.settings.hasSlack) {
    throw new Error(
      "Slack is not configured, so nobody is alerted. Set SLACK_BOT_TOKEN and SLACK_CHANNEL_ID.",
    );
  }
  const orderId = disputedOrderId(run);
  return until(async () => {
    const incident = (await openIncidents(holdback)).find(
      ({ kind, target }) => kind === "dispute" && target?.kind === "order" && target.id === orderId,
    );
    if (!incident) return new NotYet("The dispute has raised no incident.");
    const { status = "not queued", error } =
      incident.deliveries.find(({ channel }) => channel === "slack") ?? {};
    if (status === "delivered") return `Slack accepted the alert “${incident.title}”.`;
    return new NotYet(`The alert is ${status}.${error ? ` Slack's answer: ${error}.` : ""}`);
  });
}
