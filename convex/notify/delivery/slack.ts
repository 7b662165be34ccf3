"use node";

import {
  WebAPIPlatformError,
  WebAPIRateLimitedError,
  WebClient,
  type KnownBlock,
} from "@slack/web-api";
import { v } from "convex/values";
import { internal } from "../../_generated/api";
import { internalAction } from "../../_generated/server";
import { env } from "../../lib/env";
import { messageOf } from "../../lib/errors";
import { SECOND_MS } from "../../lib/time";
import { DELIVERY_TIMEOUT_MS, type SendResult } from "./result";
import { escapeForSlack, slackMessageValidator, type SlackContent } from "./slackMessage";

/** Any other `ok: false` is about the channel or the token, and clears when staff fix it. */
const ABOUT_THE_MESSAGE =
  /^(invalid_blocks|msg_(blocks_)?too_long|no_text|message_not_found|cant_update_message|edit_window_closed)/;
const ABOUT_THE_THREAD = /thread|cannot_reply_to_message/;

function client(): WebClient {
  const { SLACK_BOT_TOKEN, SLACK_API_URL } = env();
  // Left alone, the client retries for half an hour and sleeps on a 429. The outbox does both.
  return new WebClient(SLACK_BOT_TOKEN, {
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    timeout: DELIVERY_TIMEOUT_MS,
    ...(SLACK_API_URL && { slackApiUrl: `${SLACK_API_URL}/` }),
  });
}

const BUTTON_LABELS = { acknowledge: "Acknowledge", claim: "Claim" };

const plain = (text: string) => ({ type: "plain_text", text, emoji: false }) as const;

function blocksOf({ sections, links, status, buttons }: SlackContent): KnownBlock[] {
  const blocks: KnownBlock[] = sections.map((text) => ({ type: "section", text: plain(text) }));
  blocks.push({ type: "section", text: { type: "mrkdwn", text: links, verbatim: true } });
  if (status) blocks.push({ type: "context", elements: [plain(status)] });
  if (buttons.length === 0) return blocks;
  const elements = buttons.map(({ action, value }) => ({
    type: "button" as const,
    action_id: action,
    text: plain(BUTTON_LABELS[action]),
    value,
  }));
  return [...blocks, { type: "actions", elements }];
}

function send(content: SlackContent): Promise<{ ts?: string }> {
  const { text, threadTs: thread_ts, broadcast, editTs } = content;
  const channel = env().SLACK_CHANNEL_ID ?? "";
  const message = { channel, text, blocks: blocksOf(content), parse: "none" } as const;
  const { chat } = client();
  if (editTs) return chat.update({ ...message, ts: editTs });
  const fresh = { ...message, unfurl_links: false, unfurl_media: false };
  return thread_ts && broadcast
    ? chat.postMessage({ ...fresh, thread_ts, reply_broadcast: true })
    : chat.postMessage({ ...fresh, thread_ts });
}

async function postMessage(content: SlackContent): Promise<SendResult> {
  try {
    return { outcome: "delivered", slackTs: (await send(content)).ts };
  } catch (error) {
    if (error instanceof WebAPIRateLimitedError) {
      return { outcome: "retry", error: "ratelimited", retryAfterMs: error.retryAfter * SECOND_MS };
    }
    const code = error instanceof WebAPIPlatformError ? error.data.error : messageOf(error);
    if (content.threadTs && ABOUT_THE_THREAD.test(code))
      return postMessage({ ...content, threadTs: undefined });
    return { outcome: ABOUT_THE_MESSAGE.test(code) ? "rejected" : "retry", error: code };
  }
}

export const post = internalAction({
  args: { messageId: v.id("outbox"), content: slackMessageValidator },
  handler: async (ctx, { messageId, content }): Promise<void> => {
    const results = [{ messageId, ...(await postMessage(content)) }];
    await ctx.runMutation(internal.notify.delivery.lanes.report, { lane: "slack", results });
  },
});

/** Tells one person why their press did nothing. It is tried once: a late answer would only confuse. */
export const tellPrivately = internalAction({
  args: { channel: v.optional(v.string()), user: v.string(), text: v.string() },
  handler: async (_ctx, { text, user, channel = env().SLACK_CHANNEL_ID ?? "" }): Promise<void> => {
    const blocks = [{ type: "section", text: plain(text) }];
    await client()
      .chat.postEphemeral({ channel, user, text: escapeForSlack(text), blocks, parse: "none" })
      .catch((error: unknown) => console.warn(`Slack took no private reply: ${messageOf(error)}`));
  },
});

/** What is wrong with the token or the channel, if anything. */
export const problem = internalAction({
  args: {},
  handler: async (): Promise<string | null> => {
    try {
      const channelId = env().SLACK_CHANNEL_ID ?? "";
      const { channel } = await client().conversations.info({ channel: channelId });
      return channel?.is_member ? null : "not_in_channel";
    } catch (error) {
      return error instanceof WebAPIPlatformError ? error.data.error : messageOf(error);
    }
  },
});
