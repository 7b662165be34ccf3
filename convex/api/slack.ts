import { literals } from "convex-helpers/validators";
import { v } from "convex/values";
import * as z from "zod";
import { internal } from "../_generated/api";
import { internalMutation, type ActionCtx } from "../_generated/server";
import { slackCaller } from "../auth/caller";
import { operationOf } from "../auth/operation";
import * as incidents from "../commands/incidents";
import * as rulings from "../commands/rulings";
import { busyIn } from "../lib/conflicts";
import { assert, refusalIn, refuse, type Refusal } from "../lib/errors";
import { parseInput } from "../lib/fields";
import { SLACK_BUTTONS } from "../notify/delivery/slackMessage";
import { incidentAt, type Incident } from "../notify/incidents/records";

// A button in Slack runs the same operation as on a page. None of them moves money.

const interaction = z.object({
  user: z.object({ id: z.string() }),
  channel: z.object({ id: z.string() }).optional(),
  actions: z.tuple([z.object({ action_id: z.enum(SLACK_BUTTONS), value: z.string() })]),
});

function payloadOf(body: string): unknown {
  try {
    return JSON.parse(new URLSearchParams(body).get("payload") ?? "");
  } catch {
    refuse("invalid_input.malformed", "payload must be JSON.", "payload");
  }
}

/**
 * Slack waits three seconds, so this is one transaction, and whatever Slack is told follows in the
 * background. It resolves to why the press was refused, if it was.
 */
export async function receiveInteraction(ctx: ActionCtx, body: string): Promise<Refusal | null> {
  const { user, channel, actions } = parseInput(interaction, payloadOf(body));
  const [{ action_id: button, value: incidentId }] = actions;
  try {
    await ctx.runMutation(internal.api.slack.press, { slackUserId: user.id, button, incidentId });
    return null;
  } catch (error) {
    const refusal = refusalIn(error) ?? busyIn(error);
    if (!refusal) throw error;
    await ctx.scheduler.runAfter(0, internal.notify.delivery.slack.tellPrivately, {
      channel: channel?.id,
      user: user.id,
      text: `Nothing was changed. ${refusal.message}`,
    });
    return refusal;
  }
}

/** The order may have a later dispute, which this message is not about. */
function disputedOrderOf({ kind, open, target, outcome }: Incident): string {
  if (kind !== "dispute" || target?.kind !== "order")
    refuse("wrong_state.not_applicable", "This is no dispute.");
  if (!open) refuse("wrong_state.not_open", outcome ?? "This dispute is over.");
  return target.id;
}

export const press = internalMutation({
  args: {
    slackUserId: v.string(),
    button: literals(...SLACK_BUTTONS),
    incidentId: v.string(),
  },
  handler: async (ctx, { slackUserId, button, incidentId }): Promise<void> => {
    const caller = await slackCaller(ctx, slackUserId);
    const operation = operationOf(button === "claim" ? rulings.claim : incidents.acknowledge);
    assert(operation.kind === "mutation", "a button is one transaction");
    if (button === "claim" && caller.role !== "admin") {
      refuse(
        "forbidden.wrong_actor",
        "Only an admin can claim a dispute. Acknowledge it, and tell an admin.",
      );
    }
    const id = button === "claim" ? disputedOrderOf(await incidentAt(ctx, incidentId)) : incidentId;
    await operation.run(ctx, { input: { id }, caller });
  },
});
