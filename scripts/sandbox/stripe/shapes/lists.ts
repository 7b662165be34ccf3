import type Stripe from "stripe";

const EMBEDDED_PAGE_SIZE = 10;

/** A list inside another object shows only its newest ten. */
export function embeddedList<T>(oldestFirst: readonly T[], url: string): Stripe.ApiList<T> {
  return {
    object: "list",
    data: oldestFirst.slice(-EMBEDDED_PAGE_SIZE).reverse(),
    has_more: oldestFirst.length > EMBEDDED_PAGE_SIZE,
    url,
  };
}
