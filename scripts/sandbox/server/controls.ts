import { Hono, type Context } from "hono";
import * as z from "zod";
import { iso } from "../../../convex/lib/time.ts";
import type { Engine } from "../engine/engine.ts";
import { emailedSignInUrl } from "../signIn.ts";
import { SLACK_SIGNING_SECRET } from "../standins/slack.ts";
import { NoSuchButton, type ButtonPress } from "../standins/slackButtons.ts";
import type { Invoice } from "../stripe/core/objects.ts";
import { metadata } from "../stripe/http/params.ts";
import { StripeRefusal, type StripeSimulator, TEST_PAYMENT_METHODS } from "../stripe/index.ts";
import { MAXIMUM_CHARGE } from "../stripe/money/currencies.ts";
import {
  causeTrouble,
  payWith,
  readBar,
  TEST_METHODS,
  TROUBLES,
  type BarSources,
  type Misbehaviour,
} from "./bar.ts";
import type { App } from "./listen.ts";
import { readBody, refusal } from "./requests.ts";

type Controlled = BarSources & {
  apiKey: string;
  engine: Engine;
  stripe: StripeSimulator;
  misbehaviour: Misbehaviour;
  pressSlackButton(press: ButtonPress): Promise<Response>;
};

/** Every cron runs on the way, so a mistyped number would otherwise hang the request. */
const MAX_ADVANCE_SECONDS = 10 * 366 * 86_400;
/** Stripe's own limit. */
const MAX_TRIAL_DAYS = 730;

/** A decline is an answer, as it is from Stripe.js. */
function orDeclined(pay: () => object): object {
  try {
    return pay();
  } catch (error) {
    if (error instanceof StripeRefusal && error.details.code === "card_declined") {
      return { declined: error.message };
    }
    throw error;
  }
}

/** The ids that lead from an invoice to its subscription and its payment. */
function invoiceSummary(
  { records }: StripeSimulator,
  { id, status, parent }: Readonly<Invoice>,
): object {
  const row = records.invoicePayments.find(({ invoice }) => invoice === id);
  const paymentIntentId = row?.payment.payment_intent ?? null;
  return {
    subscriptionId: parent?.subscription_details?.subscription,
    invoiceId: id,
    status,
    paymentIntentId,
    charge: paymentIntentId && records.get("paymentIntents", paymentIntentId).latest_charge,
  };
}

/** The routes under /sandbox, which move the clock and act as Stripe and the card networks. */
export function controlRoutes(world: Controlled): App {
  const { apiKey, engine, stripe, slack, resend, misbehaviour } = world;
  const app: App = new Hono();

  function post<Shape extends z.ZodRawShape>(
    path: string,
    shape: Shape,
    act: (
      body: z.infer<z.ZodObject<Shape, z.core.$strict>>,
      id: string,
    ) => object | Promise<object>,
  ): void {
    app.post(path, async (c: Context) => {
      const body = await readBody(c.req.raw, z.strictObject(shape));
      try {
        return c.json(await act(body, c.req.param("id") ?? ""));
      } catch (error) {
        if (error instanceof NoSuchButton) throw refusal(404, "not_found", error.message);
        if (!(error instanceof StripeRefusal)) throw error;
        if (error.details.code === "resource_missing")
          throw refusal(404, "not_found", error.message);
        throw refusal(400, "invalid_request", error.message);
      }
    });
  }

  app.get("/", (c) =>
    c.json({
      apiKey,
      stripeUrl: stripe.url,
      slackSigningSecret: SLACK_SIGNING_SECRET,
      now: iso(Date.now()),
    }),
  );
  app.get("/bar", async (c) => c.json(await readBar(world, misbehaviour)));
  app.get("/inbox", (c) =>
    c.json({ slack: slack.messages, ephemeral: slack.ephemeral, email: resend.emails }),
  );

  post("/clock", { advanceSeconds: z.number().min(0).max(MAX_ADVANCE_SECONDS) }, async (body) => ({
    now: iso(await engine.advance(body.advanceSeconds * 1000)),
  }));

  const text = z.string().min(1);
  const next = z
    .string()
    .regex(/^\/(?!\/)[^\s\\]*$/, "must be a path")
    .optional();
  post("/sign-in-links", { party: text, next }, async (body) => ({
    url: await emailedSignInUrl(world, body.party, body.next),
  }));

  post("/slack/presses", { ts: text, actionId: text, userId: text }, async (press) => {
    const before = slack.ephemeral.length;
    const { status } = await world.pressSlackButton(press);
    await engine.advance(0);
    const ephemeral = slack.ephemeral.slice(before).filter(({ user }) => user === press.userId);
    return { status, ephemeral };
  });

  post("/stripe/accounts", { ready: z.boolean() }, (body) => ({
    id: stripe.createAccount(body).id,
  }));

  const flag = z.boolean().optional();
  const changes = { ready: flag, payOut: flag, bankFails: flag, reject: flag };
  post("/stripe/accounts/:id", changes, ({ ready, payOut, bankFails, reject }, id) => {
    if (bankFails && !payOut) throw refusal(400, "invalid_request", "bankFails needs payOut.");
    // Refuses an unknown account, even when there is nothing to change.
    stripe.records.accountBalance(id);
    if (ready !== undefined) stripe.setAccountReady(id, ready);
    if (reject) stripe.rejectAccount(id);
    if (payOut) stripe.payOutAccount(id, { bankFails });
    return { id };
  });

  const currency = z.string().regex(/^[a-z]{3}$/i, "must be a three-letter code");
  post("/stripe/funds", { amount: z.int().min(1), currency }, (body) => ({
    id: stripe.topUp(body.amount, body.currency.toLowerCase()).id,
  }));

  post("/stripe/webhooks", { mode: z.enum(["deliver", "drop"]) }, ({ mode }) => {
    stripe.webhooks.setMode(mode);
    misbehaviour.webhooks = mode;
    return { mode };
  });

  post("/stripe/trouble", { trouble: z.enum(TROUBLES) }, ({ trouble }) => {
    causeTrouble(stripe, trouble);
    misbehaviour.trouble = trouble;
    return { trouble };
  });

  post("/stripe/payments/:id", { method: z.enum(TEST_METHODS) }, ({ method }, id) =>
    orDeclined(() => payWith(stripe, id, method)),
  );

  const sessionMethod = z.enum([...TEST_PAYMENT_METHODS, "wallet_closed"]);
  post("/stripe/sessions/:id", { method: sessionMethod }, ({ method }, id) =>
    orDeclined(() => {
      if (stripe.records.get("sessions", id).mode === "subscription" && method !== "wallet_closed")
        return invoiceSummary(stripe, stripe.subscribe(id, method));
      const charge = method === "wallet_closed" ? null : stripe.paySession(id, method);
      const intent = charge
        ? stripe.records.get("paymentIntents", charge.payment_intent)
        : stripe.closeSessionWalletDialog(id);
      return { id: charge?.id ?? null, status: intent.status, paymentIntentId: intent.id };
    }),
  );

  const method = z.enum(TEST_PAYMENT_METHODS).optional();
  const plan = {
    amount: z.int().min(0).max(MAXIMUM_CHARGE),
    currency,
    trialDays: z.int().min(1).max(MAX_TRIAL_DAYS).optional(),
    method,
  };
  post("/stripe/subscriptions", plan, ({ method, ...terms }) =>
    orDeclined(() =>
      invoiceSummary(stripe, stripe.subscribe(stripe.createSubscriptionSession(terms).id, method)),
    ),
  );
  post("/stripe/subscriptions/:id/renew", { method }, (body, id) =>
    invoiceSummary(stripe, stripe.renewSubscription(id, body.method)),
  );

  const amount = z.int().min(1).optional();
  const refund = { charge: text, amount, metadata: metadata.optional() };
  post("/stripe/refunds", refund, (body) => ({ id: stripe.refund(body).id }));

  post("/stripe/fraud-warnings", { charge: text }, ({ charge }) => ({
    id: stripe.warnOfFraud(charge).id,
  }));

  const chargeback = { charge: text, amount, inquiry: flag };
  post("/stripe/chargebacks", chargeback, ({ charge, inquiry, ...params }) => ({
    id: (inquiry ? stripe.openInquiry : stripe.openChargeback)(charge, params).id,
  }));

  app.get("/stripe/chargebacks", (c) =>
    c.json({
      data: stripe.records.disputes.map(({ id, charge, status }) => ({ id, charge, status })),
    }),
  );

  post("/stripe/chargebacks/:id/escalate", {}, (_body, id) => {
    stripe.escalateInquiry(id);
    return { id };
  });

  const closing = { outcome: z.enum(["won", "lost"]), returned: z.int().min(0).optional() };
  post("/stripe/chargebacks/:id", closing, ({ outcome, returned }, id) => {
    stripe.closeChargeback(id, outcome, returned);
    return { id };
  });

  return app;
}
