// Plays what is outside the marketplace: the customer's browser, Stripe's onboarding, and time.
import Stripe from "stripe";
import { holdbackClient } from "./holdback.ts";

export type Sandbox = Awaited<ReturnType<typeof connectToSandbox>>;

export async function connectToSandbox(url: string) {
  const control = holdbackClient(`${url}/sandbox`, "none");
  const found = await control<{ apiKey: string; stripeUrl: string; now: string }>("GET", "").catch(
    () => {
      throw new Error(`No sandbox answers at ${url}. Start one: npx holdback sandbox --empty`);
    },
  );
  const { hostname: host, port } = new URL(found.stripeUrl);
  const stripe = new Stripe("sk_test_example", { host, port, protocol: "http", telemetry: false });
  const advance = (advanceSeconds: number) => control("POST", "/clock", { advanceSeconds });
  const payment_method = "pm_card_visa";

  return {
    adminKey: found.apiKey,
    aheadByMs: Date.parse(found.now) - Date.now(),
    stripe,
    /** Waits until Stripe's webhooks, Holdback's jobs and its events have all run. */
    settle: () => advance(0),
    passDays: (days: number) => advance(days * 86_400),
    onboard: async () =>
      (await control<{ id: string }>("POST", "/stripe/accounts", { ready: true })).id,
    payInBrowser: (intent: string) => stripe.paymentIntents.confirm(intent, { payment_method }),
    ownCheckout: (amount: number) =>
      stripe.paymentIntents.create({ amount, currency: "usd", payment_method, confirm: true }),
  };
}
