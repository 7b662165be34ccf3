import type { Page } from "../../../convex/lib/page.ts";
import { iso, MINUTE_MS } from "../../../convex/lib/time.ts";
import { atMost, greatest, insist, type Result } from "../figures.ts";
import type { Peaks } from "../peaks.ts";
import { documentsRead, onStage, type Stage } from "../stage.ts";
import { newListRequests, type ListRequest, type Samples } from "./requests.ts";
import { addPeople, addShop, SHOP_WORD } from "./shop.ts";

/** Filters name the oldest shop, so a list that scanned would have to pass all the others. */
const FIRST = "shop0";
/** Matches that every shop has, and then the oldest shop's, by words and ids that others share in part. */
const SEARCHES = [SHOP_WORD, `of${FIRST} ${SHOP_WORD}`, FIRST, `${FIRST}-0`];
/** In a single shop, the shop's name is the commoner word, so this one is measured from ten shops up. */
const TWO_COMMON_WORDS = searchUrl(`customer ${FIRST}`);
const SHOPS_OF_PEOPLE = [1, 10, 100];

function searchUrl(words: string): string {
  return `/v1/search?q=${encodeURIComponent(words)}`;
}

async function samplesOf({ api, stripe }: Stage, period: Samples): Promise<Samples> {
  const newest = async (list: string) =>
    (await api.get<Page<{ id: string }>>(`/v1/${list}`)).data[0]!.id;
  const [customer, provider] = [`${FIRST}-customer`, `${FIRST}-provider`];
  return {
    ...{ customer, provider, payee: provider, party: "admin", brand: FIRST, contract: FIRST },
    ...{ ...period, month: "2027-01", currency: "usd", q: SHOP_WORD },
    "/parties": provider,
    "/brands": FIRST,
    "/contracts": FIRST,
    "/checkouts": `${FIRST}-0`,
    "/tips": await newest(`search?q=${FIRST}&kind=tip`),
    "/payments": stripe.records.paymentIntents.at(-2)!.id,
    "/chargebacks": stripe.records.disputes[0]!.id,
    "/imports": await newest("imports"),
    "/incidents": await newest("incidents"),
    "/approvals": await newest("approvals"),
    "/endpoints": await newest("endpoints"),
  };
}

/** Less the key check, whose reads would hide a small list's growth. */
async function readsOf(stage: Stage, { url, isWhole }: ListRequest): Promise<number> {
  const all = await stage.during(async () => {
    const { data } = await stage.api.get(url);
    insist(!isWhole || !Array.isArray(data) || data.length > 0, `${url} has rows`);
  });
  return documentsRead(all.filter(({ name }) => name !== "auth/keys:check"));
}

async function readsAt(stage: Stage, shops: number): Promise<[string, number][]> {
  const { api, engine, stripe } = stage;
  const from = iso(stage.now());
  // Its deliveries are only listed, so none is sent.
  engine.intercept("notify/delivery/endpoints:post", "throwBefore", { times: Infinity });
  await api.post("/v1/endpoints", { url: `${stage.url}/events` });
  await stage.addParty("second-admin", { role: "admin", email: "second@test.example" });
  await api.put("/v1/settings", { secondApprovalAbove: { usd: 100_000 } });
  await addShop(stage, FIRST);
  const to = iso(await stage.advance(MINUTE_MS));
  await stage.advance(MINUTE_MS);
  for (let n = 1; n < shops; n++) await addShop(stage, `shop${n}`);
  await stage.advanceToTime("06:16");

  const searches = [...SEARCHES, stripe.records.paymentIntents[0]!.id];
  const requests = [
    ...newListRequests(await samplesOf(stage, { from, to })),
    ...[`/v1/parties/${FIRST}-customer/purchases`, ...searches.map(searchUrl)].map((url) => ({
      url,
      isWhole: true,
    })),
  ];
  const reads: [string, number][] = [];
  for (const request of requests) reads.push([request.url, await readsOf(stage, request)]);
  return reads;
}

async function searchReadsAsShopsOpen(stage: Stage): Promise<number[]> {
  const reads: number[] = [];
  for (let shops = 1; reads.length < SHOPS_OF_PEOPLE.length; shops++) {
    await addPeople(stage, `shop${shops - 1}`);
    if (SHOPS_OF_PEOPLE.includes(shops))
      reads.push(await readsOf(stage, { url: TWO_COMMON_WORDS, isWhole: true }));
  }
  return reads;
}

export async function listReads(peaks: Peaks, shops: number): Promise<Result> {
  const at = (size: number) => onStage(peaks, "the shops", (stage) => readsAt(stage, size));
  const [small, large] = [await at(1), await at(shops)];
  const rows = large.map(([url, after], n) => ({ url, before: small[n]![1], after }));
  const ratio = ({ before, after }: (typeof rows)[number]) =>
    after === before ? 1 : after / before;
  const [one, ten = 0, hundred = 0] = await onStage(peaks, "the people", searchReadsAsShopsOpen);
  const measure = `Documents read by search and each new list at ${shops} times the data, worst ratio`;
  return {
    figures: [
      atMost(measure, ratio(greatest(rows, ratio)), 1.1, `of ${rows.length} requests`),
      atMost(
        "Documents read by a search with a word that every shop adds, at 100 shops against 10",
        hundred / ten,
        1.1,
        `${hundred} and ${ten}, and ${one} in one shop`,
      ),
    ],
    details: [
      ["documents read", "1 shop", `${shops} shops`],
      ...rows.map(({ url, before, after }) => [`GET ${url}`, `${before}`, `${after}`]),
    ],
  };
}
