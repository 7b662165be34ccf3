import type { OrderClaim } from "../judge/claims.ts";
import type { Offer } from "../judge/model.ts";
import { accept } from "../judge/orders.ts";
import { choose, percentOf, type Stage } from "../stage.ts";
import { DAY } from "../time.ts";
import { act, HELD, orderIn, type Target } from "./orders.ts";

const OTHER = { customer: "provider", provider: "customer" } as const;

export const offerSteps = {
  async offer(stage: Stage, step: Target & Pick<Offer, "kind" | "by"> & { percent?: number }) {
    const order = orderIn(stage, HELD, step);
    if (!order) return;
    const { kind, by, percent = 50 } = step;
    const madeAt = stage.world.now();
    const price = kind === "price" ? percentOf(order.price, percent) : undefined;
    const deliverBy = kind === "deadline" ? new Date(madeAt + 40 * DAY).toISOString() : undefined;
    const body = { kind, price, deliverBy, note: stage.fresh("offer") };
    const seen = await act(stage, order, by, "offer", body);
    if (seen)
      order.offers.push({ id: seen.offer!.id, kind, by, price, madeAt, madeIn: seen.status });
  },

  /** Answers an order's last offer, even one that is over. With `own`, the wrong side answers. */
  async answerOffer(
    stage: Stage,
    {
      answer,
      pick,
      own,
    }: { answer: "accept" | "decline" | "withdraw"; pick?: number; own?: boolean },
  ) {
    const { model, world } = stage;
    const offered = [...model.orders.values()].filter(({ offers }) => offers.length > 0);
    const order = choose(offered.toReversed(), pick);
    const offer = order?.offers.at(-1);
    if (!order || !offer) return;
    const side = (answer === "withdraw") !== Boolean(own) ? offer.by : OTHER[offer.by];
    const seen: OrderClaim | null = await act(stage, order, side, `offer/${answer}`, {
      offerId: offer.id,
    });
    // The same answer again is a repeat, and changes nothing.
    if (!seen || offer.answer === answer) return;
    if (answer === "accept") accept(model, order, offer, side, world.now());
    offer.answer = answer;
    stage.reach(
      answer === "accept" ? `offer accepted: ${offer.kind}` : "offer declined or withdrawn",
    );
  },
};
