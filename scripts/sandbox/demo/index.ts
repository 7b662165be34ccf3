// Ten days of a made-up marketplace, built through the REST API as a real one would be. They leave
// something in every state that lasts.
import { DAY_MS } from "../../../convex/lib/time.ts";
import type { Fault } from "../stripe/index.ts";
import type { World } from "../world.ts";
import { DEMO_ADMIN, openMarketplace, type Payee } from "./cast.ts";
import { stepsIn, type Steps } from "./steps.ts";

export { DEMO_ADMIN } from "./cast.ts";

/** How far back the clock starts. `seedDemo` must advance it by less than this. */
export const DEMO_DAYS = 10;

type Story = Steps & {
  stripe: World["stripe"];
  accounts: Record<Payee, string>;
  untilDay(day: number): Promise<unknown>;
};

// prettier-ignore
async function firstFourDays({ stripe, accounts, untilDay, paid, delivered, approved, sold, writeOffDebt }: Story): Promise<void> {
  await delivered(["demo-101", "Menu photography", 80_000, "demo-customer", "demo-provider"]);
  await approved(["demo-102", "Logo and colour palette", 45_000, "demo-customer", "demo-provider"]);
  const partlyRefunded = await approved(["demo-103", "Product launch film", 260_000, "demo-cycles", "demo-films"]);
  const split = await delivered(["demo-104", "Twelve product descriptions", 36_000, "demo-florist", "demo-words"]);
  await split.byCustomer("dispute", { reason: "Only eight of the twelve descriptions arrived." });

  await sold("demo-sale-1", 48_000, "demo-coffee", [["demo-creator", 7200], ["demo-reviews", 1200]]);
  const reversed = await sold("demo-sale-2", 24_000, "demo-coffee", [["demo-creator", 3600]]);
  const owedBack = await sold("demo-sale-3", 59_000, "demo-software", [["demo-reviews", 11_800]]);
  await sold("demo-sale-4", 64_000, "demo-coffee", [["demo-newcomer", 9600]]);
  await sold("demo-sale-5", 18_000, "demo-coffee", [["demo-provider", 2700]]);
  const returned = await sold("demo-sale-6", 31_000, "demo-outdoors", [["demo-creator", 3100]]);
  const chargedBack = await sold("demo-sale-7", 89_900, "demo-outdoors", [["demo-creator", 8990]]);
  await sold("demo-sale-8", 142_000, "demo-outdoors", [["demo-creator", 14_200], ["demo-provider", 2840]]);
  const writtenOff = await sold("demo-sale-13", 2000, "demo-software", [["demo-reviews", 400]]);

  await untilDay(2);
  await split.rule({ outcome: "split", price: 24_000, notes: "Eight of twelve were delivered, so two thirds is earned." });
  const cancelled = await paid(["demo-105", "Wedding brochure", 52_000, "demo-florist", "demo-provider"]);
  await cancelled.byProvider("cancel");
  const waiting = await delivered(["demo-106", "Shop opening film", 140_000, "demo-customer", "demo-films"]);
  await waiting.byCustomer("dispute", { reason: "We agreed on ninety seconds with captions. This is forty, without." });
  await waiting.byProvider("dispute/statements", { note: "The brief was cut to forty seconds on our call. I can add captions." });

  await untilDay(3.5);
  stripe.refund({ charge: reversed });
  stripe.payOutAccount(accounts["demo-reviews"]);
  stripe.payOutAccount(accounts["demo-provider"]);
  stripe.refund({ charge: owedBack, amount: 29_500 });
  stripe.refund({ charge: writtenOff });
  stripe.refund({ charge: returned });
  stripe.refund({ charge: partlyRefunded.charge, amount: 20_000 });
  stripe.openChargeback(chargedBack);
  stripe.failRefund(stripe.records.refunds.find(({ charge }) => charge === cancelled.charge)!.id);
  await untilDay(4);
  await writeOffDebt(400, "Too small to chase.");
}

// prettier-ignore
async function otherWaysToPay({ stripe, accounts, placed, paid, approved, inCart, pay, paidBySession, imported }: Story): Promise<void> {
  const commissions = [{ payee: "demo-creator", brand: "demo-outdoors", amount: 1500, role: "referrer" }];
  const referred = await approved(["demo-116", "Recipe booklet text", 30_000, "demo-customer", "demo-words", { tax: 2400, discount: 2000, commissions }]);
  await referred.tip(3000);

  const milestone = { contract: "demo-rebrand" };
  await approved(["demo-117", "Rebrand: research", 40_000, "demo-customer", "demo-provider", milestone]);
  await paid(["demo-118", "Rebrand: design", 90_000, "demo-customer", "demo-provider", milestone]);
  await placed(["demo-119", "Rebrand: rollout", 100_000, "demo-customer", "demo-provider", milestone]);

  const charge = await pay(await inCart("demo-cart-1", [
    ["demo-120", "Race day poster", 24_000, "demo-cycles", "demo-provider"],
    ["demo-121", "Race day programme notes", 16_000, "demo-cycles", "demo-words"],
  ]));
  stripe.refund({ charge, amount: 5000 });

  await paidBySession(["demo-122", "Care card wording", 12_000, "demo-florist", "demo-words"]);
  await imported(["demo-123", "Delivery van livery", 70_000, "demo-florist", "demo-provider"], { amount: 20_000, destination: accounts["demo-provider"] });
}

/** Sends one order and one payout into a fault, which lasts until the given day. */
async function stripeMisbehaves(
  story: Story,
  number: number,
  title: string,
  fault: Fault,
  day: number,
): Promise<void> {
  const { clear } = story.stripe.faults.inject({
    ...fault,
    method: "POST",
    path: "/v1/transfers",
    times: Infinity,
  });
  await story.approved([`demo-${100 + number}`, title, 4000 * number, "demo-cycles", "demo-words"]);
  await story.sold(`demo-sale-${number + 2}`, 29_000, "demo-software", [["demo-creator", 5800]]);
  await story.untilDay(day);
  clear();
}

// prettier-ignore
async function lastDay({ stripe, accounts, placed, paid, delivered, inCart, sold }: Story): Promise<void> {
  const blocked = await delivered(["demo-110", "Workshop tour video", 95_000, "demo-cycles", "demo-films"]);
  await placed(["demo-111", "Window display sketches", 15_000, "demo-florist", "demo-provider"]);
  const revised = await delivered(["demo-112", "Shop sign lettering", 20_000, "demo-customer", "demo-provider"]);
  await revised.byCustomer("request-revision", { note: "Lovely, but it must be readable from across the street." });
  const cutBack = await paid(["demo-113", "Online ordering page", 120_000, "demo-customer", "demo-provider"]);
  await cutBack.byCustomer("offer", { kind: "price", price: 40_000, note: "We have decided against online orders. Shall we stop at the sketches?" });
  await delivered(["demo-114", "Seasonal box artwork", 38_000, "demo-customer", "demo-provider"]);
  const fresh = await delivered(["demo-115", "Spring catalogue layout", 68_000, "demo-florist", "demo-provider"]);
  await fresh.byCustomer("dispute", { reason: "The photographs are last year's, and the prices are wrong." });
  await sold("demo-sale-12", 36_000, "demo-coffee", [["demo-creator", 5400]]);
  await inCart("demo-cart-2", [
    ["demo-124", "Bread bag stamp", 9000, "demo-customer", "demo-provider"],
    ["demo-125", "Our story page", 14_000, "demo-customer", "demo-words"],
  ]);

  stripe.setAccountReady(accounts["demo-films"], false);
  await blocked.byCustomer("approve");
  await placed(["demo-tour", "Loyalty card design", 20_000, "demo-customer", "demo-provider"]);
}

// prettier-ignore
async function adjustmentsAndReview({ sold }: Story, { api }: World): Promise<void> {
  const csv = [
    "id,payee,brand,currency,amount,note",
    "demo-balance-1,demo-creator,demo-outdoors,usd,285.30,Balance from our old tool",
    "demo-balance-2,demo-newcomer,demo-outdoors,usd,41.75,Balance from our old tool",
  ];
  await api.post("/v1/adjustments/import", { actor: DEMO_ADMIN, csv: csv.join("\n") });
  const terms = { actor: DEMO_ADMIN, brand: "demo-coffee", currency: "usd" };
  await api.put("/v1/adjustments/demo-bonus", { ...terms, payee: "demo-creator", amount: 5000, note: "Bonus for the launch video." });
  await api.put("/v1/adjustments/demo-correction", { ...terms, payee: "demo-reviews", amount: -1200, note: "One referral was counted twice." });

  await sold("demo-sale-14", 76_000, "demo-coffee", [["demo-reviews", 11_400], ["demo-creator", 1900]]);
  const { commissions } = await api.get<{ commissions: { id: string }[] }>("/v1/sales/demo-sale-14");
  await api.post(`/v1/commissions/${commissions[0]!.id}/hold`, { actor: DEMO_ADMIN, note: "The buyer has the creator's own address." });
}

// prettier-ignore
async function workForStaff({ stripe, paid, approved }: Story, { api, engine }: World): Promise<void> {
  const denied = await approved(["demo-126", "Bicycle bell jingle", 28_000, "demo-cycles", "demo-words"]);
  stripe.openChargeback(denied.charge, { reason: "product_not_received" });
  const suspect = await paid(["demo-127", "Gift card artwork", 64_000, "demo-florist", "demo-provider"]);
  stripe.warnOfFraud(suspect.charge);

  await api.put("/v1/settings", { secondApprovalAbove: { usd: 10_000 } });
  const refund = { actor: "demo-admin-2", requestId: "goodwill", amount: 15_000, platformBears: true, note: "The colours printed badly, and we advised on the printer." };
  await api.try.post("/v1/orders/demo-102/refund", refund);
  // The request still waits. With the amount unset, nobody who tries the API meets a 202 unawares.
  await engine.call("access/approvals:turnOff");
}

export async function seedDemo(world: World): Promise<void> {
  const began = world.now();
  const story: Story = {
    ...stepsIn(world),
    stripe: world.stripe,
    accounts: await openMarketplace(world),
    untilDay: (day) => world.engine.advanceTo(began + day * DAY_MS),
  };
  const refusal = { kind: "refusal", code: "transfers_not_allowed" } as const;

  await firstFourDays(story);
  await otherWaysToPay(story);
  await stripeMisbehaves(story, 7, "Service manual rewrite", refusal, 6.5);
  story.stripe.payOutAccount(story.accounts["demo-provider"], { bankFails: true });
  await story.untilDay(7.3);
  await stripeMisbehaves(
    story,
    8,
    "Newsletter series",
    { kind: "serverError", work: "skipped" },
    8.4,
  );
  await story.untilDay(8.95);
  await stripeMisbehaves(story, 9, "Press release", refusal, 9.96);
  await adjustmentsAndReview(story, world);
  await workForStaff(story, world);
  await lastDay(story);
  await world.api.post("/v1/orders/demo-111/cancel", { actor: "demo-florist" });
}
