// Opens a deployment that release 0.1.0 left, on today's code.
import { validate } from "convex-helpers/validators";
import { Webhook } from "standardwebhooks";
import { describe, expect, test } from "vitest";
import { DATA_VERSION } from "../../../convex/settings/dataVersion.ts";
import { writeSettings } from "../../../convex/settings/settings.ts";
import { MIGRATIONS } from "../../../convex/migrations/list.ts";
import { MOVEMENT_EVENT_STATUSES, NAMED_EVENTS } from "../../../convex/notify/events/catalogue.ts";
import schema from "../../../convex/schema.ts";
import { readExport } from "../../sandbox/engine/exportLayout.ts";
import { tableOf } from "../../sandbox/engine/tables.ts";
import { differences } from "../differences.ts";
import { lastingRows, readWhole, watchRows } from "../observe.ts";
import { CURRENCIES, DATABASE_DIR, ENDPOINT_ORIGIN, readList, replaceText } from "../stored.ts";
import { deployedWorld, upgradedWorld } from "../upgradedWorld.ts";
import { CHANGED_ON_PURPOSE, REWORDED } from "./changedOnPurpose.ts";
import { CORRECTED, finishAllWork, PAID, REFUNDED } from "./ending.ts";

const BATCH = "jobs/upgrade:batch";

async function expectSameAnswers({ api, endpoint }) {
  const found = [];
  const answers = [[ENDPOINT_ORIGIN, endpoint.url], ...REWORDED].reduce(
    (stored, [before, now]) => replaceText(stored, before, now),
    readList("answers"),
  );
  for (const { path, body } of answers) {
    found.push(...differences(path, body, await readWhole(api, path)));
  }
  const explains = (change, { where }) => change.where.test(where);
  expect(found.filter((each) => !CHANGED_ON_PURPOSE.some((c) => explains(c, each)))).toEqual([]);
  expect(CHANGED_ON_PURPOSE.filter((c) => !found.some((each) => explains(c, each)))).toEqual([]);
}

async function expectRightEnding({ api, manifest, paidTo, refundedOf }) {
  const payees = Object.keys(manifest.accounts).filter((payee) => !CORRECTED.includes(payee));
  expect(Object.fromEntries(payees.map((payee) => [payee, paidTo(payee)]))).toEqual(PAID);

  const orders = (await readWhole(api, "/v1/orders")).data.map(({ id }) => [id, refundedOf(id)]);
  expect(Object.fromEntries(orders.filter(([, amount]) => amount > 0))).toEqual(REFUNDED);

  for (const currency of CURRENCIES) {
    const result = await api.post("/v1/books/reconcile", { currency });
    expect(result, currency).toMatchObject({ difference: 0, unmatched: [] });
  }
  for (const currency of ["usd", "eur"]) {
    expect(await api.get(`/v1/books/balances?currency=${currency}`)).toMatchObject({
      heldForOrders: 0,
      heldCommissions: 0,
      owedToPayees: 0,
      owedToCustomers: 0,
      payeeDebts: 0,
    });
  }
}

async function expectMigratingAgainToChangeNothing({ engine, run, migrate }) {
  const changes = watchRows(engine);
  await run((ctx) => writeSettings(ctx, { dataVersion: 0 }));
  await migrate();
  expect(changes()).toEqual([]);
}

test("every stored row fits today's schema before any migration, or Convex refuses the deploy", () => {
  const rows = readExport(DATABASE_DIR)[""].rows.filter(({ _id }) => tableOf(_id) !== "_storage");
  expect(rows.length).toBeGreaterThan(1000);
  for (const { _id, _creationTime, ...fields } of rows) {
    const { validator } = schema.tables[tableOf(_id)];
    expect(() => validate(validator, fields, { throw: true }), _id).not.toThrow();
  }
});

test("every stored event is in today's catalogue, which still has all of its data", () => {
  const events = readExport(DATABASE_DIR)[""].rows.filter(({ _id }) => tableOf(_id) === "events");
  expect(events.length).toBeGreaterThan(500);
  for (const { type, subject, data } of events) {
    const spec = NAMED_EVENTS[type] ?? MOVEMENT_EVENT_STATUSES[type.split(".")[1]];
    expect(spec.about, type).toContain(subject.kind);
    expect(spec.data.partial().parse(data), type).toEqual(data);
  }
});

describe("once it is migrated", () => {
  test("the API says all that it said before", async () => {
    const world = await upgradedWorld();
    expect(DATA_VERSION).toBe(MIGRATIONS.length);
    expect((await world.api.get("/health")).failing).toEqual([]);
    await expectSameAnswers(world);
  });

  test("running the migrations again changes nothing", async () => {
    await expectMigratingAgainToChangeNothing(await upgradedWorld());
  });

  test("a repeated request gets the same answer and changes nothing, and another body is a 409", async () => {
    const { api, engine, stripe } = await upgradedWorld();
    const changes = watchRows(engine);

    for (const { method, path, body, sameAs, answer, conflict } of readList("repeats")) {
      const expected = sameAs ? await api.get(sameAs) : answer;
      expect(await api[method](path, body), path).toMatchObject(expected);
      if (!conflict) continue;
      const { status, error } = await api.try[method](path, { ...body, ...conflict });
      expect([status, error?.code], path).toEqual([409, "already_exists"]);
    }

    expect(changes()).toEqual([]);
    expect(stripe.calls.filter(({ method }) => method === "POST")).toEqual([]);
  });

  test("keys and emailed sign-in links work as they did", async () => {
    const { manifest, apiWithKey, anonymous } = await upgradedWorld();
    const { keys, signInTokens } = manifest;
    const status = async (key, path) => (await apiWithKey(key).try.get(path)).status;
    const signIn = (token) => anonymous.action("commands/signIn:start", { token });

    expect(await status(keys.standard, "/v1/orders")).toBe(200);
    expect(await status(keys.standard, "/v1/keys")).toBe(403);
    expect(await status(keys.revoked, "/v1/orders")).toBe(401);
    expect(await signIn(signInTokens.unused)).toMatchObject({ jwt: expect.any(String) });
    await expect(signIn(signInTokens.used)).rejects.toThrow("link_spent");
  });

  test("every queued message goes out, and the endpoint's secret still checks", async () => {
    const { engine, advance, endpoint, manifest } = await upgradedWorld();
    const isQueued = ({ lane, status, dueAt }) =>
      lane && status === "pending" && dueAt <= Date.now();
    const queued = () => lastingRows(engine).filter(isQueued);
    const before = queued();
    expect(new Set(before.map(({ message }) => message.channel)).size).toBe(3);

    await advance({ minutes: 3 });

    expect(queued()).toEqual([]);
    const webhook = new Webhook(manifest.endpointSecret);
    const heard = endpoint.requests.map(({ body, headers }) => webhook.verify(body, headers).id);
    const events = before.flatMap(({ message }) => message.eventId ?? []);
    expect(heard).toEqual(expect.arrayContaining(events));
  });

  test("all its work ends with each person paid once, and the books at zero", async () => {
    const world = await upgradedWorld();
    await finishAllWork(world);
    await expectRightEnding(world);
    await expectMigratingAgainToChangeNothing(world);
  });

  test("work that waited in rows for a stranded job is taken up at once", async () => {
    const world = await upgradedWorld();
    const waiting = () =>
      lastingRows(world.engine).filter(
        (row) => row.folded === false || (tableOf(row._id) === "events" && !row.sequence),
      );
    const before = waiting().length;

    await world.settle();

    expect(world.stranded.length).toBeGreaterThan(0);
    expect([before > 0, waiting()]).toEqual([true, []]);
  });

  test("the crons redo the work of every old job, if none of them can start", async () => {
    const jobs = readList("jobs").map((job) => ({ ...job, name: `${job.name}Removed` }));
    const world = await upgradedWorld({ jobs });
    await finishAllWork(world);
    expect(world.stranded).toHaveLength(jobs.length);
    await expectRightEnding(world);
  });
});

describe("while a migration is pending", () => {
  test("no money moves, health and the doctor say why, and then the crons finish it", async () => {
    const world = await deployedWorld();
    const { api, engine, stripe } = world;
    const stuck = engine.intercept(/^jobs\/upgrade:/, "throwBefore", { times: Infinity });
    const moving = /^\/v1\/(transfers|refunds)/;

    await world.advance({ hours: 2 });

    const sent = stripe.calls.filter(({ method, path }) => method === "POST" && moving.test(path));
    expect(sent.map(({ path }) => path)).toEqual([]);
    expect(await api.try.get("/health")).toMatchObject({
      status: 503,
      body: { failing: expect.arrayContaining(["migrations"]) },
    });
    expect(JSON.stringify(await api.get("/v1/doctor"))).toContain(
      `No money moves until these have run: 1. ${MIGRATIONS[0].name}`,
    );

    stuck.remove();
    await world.advance({ minutes: 30 });
    expect((await api.try.get("/health")).body.failing).not.toContain("migrations");
    await finishAllWork(world);
    await expectRightEnding(world);
  });

  test("a run that is interrupted at every batch resumes, to the same result", async () => {
    const world = await deployedWorld();
    const { engine, api, migrate } = world;
    let runs = 0;
    for (; (await api.try.get("/health")).body.failing.includes("migrations"); runs++) {
      // One batch is rolled back. The next commits, and its action dies.
      for (const fault of ["throwAfter", "killAfter"]) {
        engine.intercept(BATCH, fault);
        await expect(migrate()).rejects.toThrow("Injected fault");
      }
    }
    expect(runs).toBeGreaterThan(MIGRATIONS.length);
    await expectSameAnswers(world);
  });
});
