import { Hono } from "hono";
import { listen, type App } from "../server/listen.ts";
import { describeIssues } from "../server/requests.ts";
import { createFailures } from "./failures.ts";
import { Blocks } from "./slackBlocks.ts";

export const SLACK_TOKEN = "xoxb-sandbox";
export const SLACK_CHANNEL = "C0SANDBOX";
export const SLACK_TEAM = "T0SANDBOX";
export const SLACK_SIGNING_SECRET = "sandbox_slack_signing_secret";

/** The arguments of a `chat.postMessage`, and the `ts` that it was given. */
export type SlackMessage = {
  channel: string;
  ts: string;
  text?: string;
  blocks?: unknown[];
  thread_ts?: string;
  /** Set by `chat.update`. */
  edited?: { user: string; ts: string };
  [argument: string]: unknown;
};

/** A `chat.postEphemeral`, which only `user` sees. */
export type EphemeralMessage = SlackMessage & { user: string };

export type SlackStandIn = Awaited<ReturnType<typeof startSlack>>;

type Form = Record<string, string>;

const POST_GAP_MS = 1000;
const MAX_TEXT = 40_000;
const MAX_UPDATED_TEXT = 4000;
const BOT_USER = "U0SANDBOX";

const ok = (fields: object) => Response.json({ ok: true, ...fields });
const refuse = (error: string, fields: object = {}) =>
  Response.json({ ok: false, error, ...fields });
const rateLimited = () =>
  Response.json(
    { ok: false, error: "ratelimited" },
    { status: 429, headers: { "retry-after": "1" } },
  );

/** The SDK sends a form, in which blocks are JSON and flags are words. */
function decode({ token: _token, ...form }: Form): Record<string, unknown> {
  const isJson = /^(blocks|attachments|metadata|mrkdwn|link_names|reply_broadcast|unfurl_\w+)$/;
  const entries = Object.entries(form);
  return Object.fromEntries(entries.map(([k, v]) => [k, isJson.test(k) ? JSON.parse(v) : v]));
}

/** The arguments of a message, or Slack's refusal of them. */
function readContent(form: Form): Record<string, unknown> | Response {
  const { text, blocks } = form;
  if (!text && !blocks) return refuse("no_text");
  let args: Record<string, unknown>;
  try {
    args = decode(form);
  } catch {
    return refuse(blocks ? "invalid_blocks_format" : "invalid_arguments");
  }
  const { error } = Blocks.optional().safeParse(args.blocks);
  if (error) {
    return refuse("invalid_blocks", { response_metadata: { messages: [describeIssues(error)] } });
  }
  return { ...args, ...(text && { text: text.slice(0, MAX_TEXT) }) };
}

/** Enough of Slack's Web API for its own SDK to post alerts to. */
export async function startSlack() {
  const messages: SlackMessage[] = [];
  const ephemeral: EphemeralMessage[] = [];
  const channels = new Map([[SLACK_CHANNEL, { name: "payments", isMember: true }]]);
  const lastPostAt = new Map<string, number>();
  const failures = createFailures();

  function nextTs(): string {
    const count = messages.length + ephemeral.length + 1;
    return `${Math.floor(Date.now() / 1000)}.${String(count).padStart(6, "0")}`;
  }

  function postMessage(channel: string, form: Form): Response {
    if (Date.now() - (lastPostAt.get(channel) ?? -Infinity) < POST_GAP_MS) return rateLimited();
    const content = readContent(form);
    if (content instanceof Response) return content;
    const message = { ...content, channel, ts: nextTs() };
    messages.push(message);
    lastPostAt.set(channel, Date.now());
    return ok({ channel, ts: message.ts, message: { type: "message", ...message } });
  }

  function update(channel: string, form: Form): Response {
    const index = messages.findIndex((each) => each.channel === channel && each.ts === form.ts);
    const before = messages[index];
    if (!before) return refuse("message_not_found");
    if ((form.text ?? "").length > MAX_UPDATED_TEXT) return refuse("msg_too_long");
    const content = readContent(form);
    if (content instanceof Response) return content;
    // Text that comes without blocks takes their place.
    const { blocks: _blocks, ...kept } = before;
    const message = { ...kept, ...content, edited: { user: BOT_USER, ts: nextTs() } };
    messages[index] = message;
    const { ts, text } = message;
    return ok({ channel, ts, text, message: { type: "message", ...message } });
  }

  function postEphemeral(channel: string, form: Form): Response {
    const { user } = form;
    if (!user) return refuse("invalid_arguments");
    if (!/^[UW][A-Z0-9_]+$/.test(user)) return refuse("user_not_found");
    const content = readContent(form);
    if (content instanceof Response) return content;
    const ts = nextTs();
    ephemeral.push({ ...content, channel, user, ts });
    return ok({ message_ts: ts });
  }

  const chatMethods = new Map([
    ["chat.postMessage", postMessage],
    ["chat.update", update],
    ["chat.postEphemeral", postEphemeral],
  ]);

  function call(method: string, token: string | undefined, form: Form): Response {
    if (!token) return refuse("not_authed");
    if (token !== SLACK_TOKEN) return refuse("invalid_auth");
    if (method === "auth.test") {
      return ok({ team: "Sandbox", team_id: SLACK_TEAM, user: "holdback", user_id: BOT_USER });
    }
    const chat = chatMethods.get(method);
    if (!chat && method !== "conversations.info") return refuse("unknown_method");
    const { channel: id = "" } = form;
    const channel = channels.get(id);
    if (!channel) return refuse("channel_not_found");
    const { name, isMember } = channel;
    if (chat) return isMember ? chat(id, form) : refuse("not_in_channel");
    return ok({
      channel: {
        id,
        name,
        is_channel: true,
        is_archived: false,
        is_member: isMember,
      },
    });
  }

  const app: App = new Hono();
  // With or without /api, since a proxy in front may keep the path or drop it.
  app.on("POST", ["/api/:method", "/:method"], async (c) => {
    const form = Object.fromEntries(new URLSearchParams(await c.req.text()));
    const token = c.req.header("authorization")?.replace(/^Bearer /, "") ?? form.token;
    return failures.answer(c, form.text ?? "", {
      normal: () => call(c.req.param("method") ?? "", token, form),
      down: () => new Response("Internal Server Error", { status: 500 }),
      refused: ({ error }) => refuse(error),
      rateLimited,
    });
  });
  const listener = await listen();
  listener.serve(app);

  return {
    url: `${listener.url}/api/`,
    messages,
    ephemeral,
    channels,
    /** The replies under the message with this `ts`. */
    thread: (ts: string) => messages.filter((message) => message.thread_ts === ts),
    fail: failures.fail,
    failOnly: failures.failOnly,
    recover: failures.recover,
    close: listener.close,
  };
}
