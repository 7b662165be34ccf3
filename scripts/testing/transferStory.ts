import { expect } from "vitest";
import type { Call } from "../sandbox/stripe/index.ts";
import { moneyStory, type MoneyStory } from "./moneyStory.ts";

/** A delivered order. No webhook comes, so only the engine's own recovery can end its story. */
export async function aboutToPay(options?: Parameters<typeof moneyStory>[0]): Promise<MoneyStory> {
  const story = await moneyStory(options);
  await story.deliveredOrder();
  story.stripe.webhooks.setMode("drop");
  return story;
}

export async function expectPaidOnce(story: MoneyStory): Promise<void> {
  expect(await story.order()).toMatchObject({ status: "released", waitingFor: null });
  expect(story.transfersTo("provider")).toEqual([18_000]);
  await story.expectBooks();
}

/** How many idempotency keys these calls used. */
export function keysOf(calls: readonly Call[]): number {
  return new Set(calls.map(({ idempotencyKey }) => idempotencyKey)).size;
}
