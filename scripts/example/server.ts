// A marketplace's own server. It holds the API key, and browsers talk only to it.
import { Hono, type Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Follower } from "./events.ts";
import { path, Refusal, type Holdback } from "./holdback.ts";

/** Prices and commissions come from your own records, never from the browser. */
const LISTING = { provider: "studio", title: "A logo", currency: "usd", price: 20_000 };
const COMMISSION = { payee: "creator", brand: "teas", amount: 6_000 };

/** Stands in for your sign-in. Holdback believes the `actor` that you name, so take it from there. */
const userOf = (c: Context) => c.req.header("x-example-user");

export function marketplaceApp(holdback: Holdback, follower: Follower): Hono {
  const app = new Hono();

  // Both calls are idempotent, so a double click or a retry makes one order and one payment.
  app.post("/orders/:id", async (c) => {
    const order = path`/v1/orders/${c.req.param("id")}`;
    await holdback("PUT", order, { ...LISTING, customer: userOf(c) });
    // The browser confirms this reply's clientSecret with Stripe.js.
    return c.json(await holdback<object>("POST", `${order}/checkout`, { actor: userOf(c) }));
  });

  app.post("/orders/:id/deliver", async (c) => {
    const { note } = await c.req.json();
    const route = path`/v1/orders/${c.req.param("id")}/deliver`;
    return c.json(await holdback<object>("POST", route, { actor: userOf(c), note }));
  });

  app.post("/orders/:id/approve", async (c) => {
    const route = path`/v1/orders/${c.req.param("id")}/approve`;
    return c.json(await holdback<object>("POST", route, { actor: userOf(c) }));
  });

  app.post("/holdback/events", async (c) => {
    const event = follower.verify(await c.req.text(), c.req.header());
    if (!event) return c.text("The signature is wrong or stale.", 400);
    // If this throws, the answer is not a 2xx, and Holdback sends the event again.
    await follower.receive(event);
    return c.body(null, 204);
  });

  app.onError((error, c) => {
    if (error instanceof Refusal)
      return c.text(error.message, error.status as ContentfulStatusCode);
    console.error(error);
    return c.text("Something went wrong.", 500);
  });
  return app;
}

/** Call this from your own checkout, once Stripe says that a referred buyer has paid. */
export function reportSale(holdback: Holdback, id: string, paymentIntentId: string) {
  return holdback("PUT", path`/v1/sales/${id}`, { paymentIntentId, commissions: [COMMISSION] });
}
