import { describe, expect, test } from "vitest";
import { FIXTURE_START, fixtureEngine } from "../../testing/fixtureEngine.ts";
import { listen } from "../server/listen.ts";
import { timetable } from "./crons.ts";
import { JobNeverStarted } from "./jobStart.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const timedNotes = (engine) =>
  engine.backend.run(async (ctx) =>
    (await ctx.db.query("notes").collect()).map((note) => [note.text, note.at - FIXTURE_START]),
  );

describe("time", () => {
  test("jobs, crons and other sources each run at their own moment", async () => {
    const engine = await fixtureEngine();
    let dueAt = FIXTURE_START + 2 * HOUR;
    engine.addSource("webhooks", {
      nextDueAt: () => dueAt,
      runDue: () => ((dueAt = null), engine.call("notes:add", { text: "webhook" })),
    });
    await engine.call("notes:addLater", { text: "late", delayMs: DAY });
    await engine.call("notes:addLater", { text: "early", delayMs: 1 });
    await engine.call("notes:addLater", { text: "next month", delayMs: 30 * DAY });

    expect(await engine.advance(DAY)).toBe(FIXTURE_START + DAY);
    expect(await timedNotes(engine)).toEqual([
      ["early", 1],
      ["webhook", 2 * HOUR],
      ["morning", 9.5 * HOUR],
      ["late", DAY],
    ]);
  });

  test("after a skip, a cron that was missed for days runs once", async () => {
    const engine = await fixtureEngine();
    await engine.skip(3 * DAY);
    expect(await timedNotes(engine)).toEqual([["morning", 3 * DAY]]);
  });

  test("the clock goes on without work that is set aside", async () => {
    const engine = await fixtureEngine();
    let dueAt = FIXTURE_START;
    let finish, held;
    engine.addSource("slow", {
      nextDueAt: () => dueAt,
      runDue() {
        dueAt = null;
        setImmediate(() => (held = engine.setAside()));
        return new Promise((resolve) => (finish = resolve));
      },
    });
    await engine.advance(DAY);
    expect(await timedNotes(engine)).toEqual([["morning", 9.5 * HOUR]]);
    finish();
    expect(await Promise.all(held)).toHaveLength(1);
  });

  test("paced work is followed to its end, and slower work is not", async () => {
    const engine = await fixtureEngine();
    await engine.call("notes:countDown", { from: 4, gapMs: 2_000 });
    expect(await engine.advance(0)).toBe(FIXTURE_START + 6_000);
    await engine.call("notes:countDown", { from: 4, gapMs: 2_001 });
    expect(await engine.advance(0)).toBe(FIXTURE_START + 6_000);
  });

  test.each([0, 1_000])("work that never ends, %i ms apart, is an error", async (gapMs) => {
    const engine = await fixtureEngine({ maxSteps: 20 });
    await engine.call("notes:countDown", { from: Infinity, gapMs });
    await expect(engine.advance(0)).rejects.toThrow(/not quiet.*notes:countDown/);
  });

  test("an action's pause moves a frozen clock, and other timers stay real", async () => {
    const engine = await fixtureEngine();
    const before = setTimeout;
    expect(await engine.call("notes:pause")).toBe(FIXTURE_START + 5_000);
    expect(setTimeout).toBe(before);
  });

  test("pauses cost no real time while a running clock is advanced, and are real otherwise", async () => {
    const engine = await fixtureEngine({ frozen: false });
    // In real time, these would outlast the test.
    for (let minute = 1; minute <= 50; minute++) {
      await engine.schedule({ name: "notes:pause", args: {}, dueAt: Date.now() + minute * 60_000 });
    }
    await engine.advance(HOUR);
    expect(engine.errors).toEqual([]);

    const paused = engine.call("notes:pause");
    const soon = new Promise((resolve) => setTimeout(resolve, 200, "still paused"));
    expect(await Promise.race([paused, soon])).toBe("still paused");
    await paused;
  });

  test("advances made together add up", async () => {
    const engine = await fixtureEngine();
    await Promise.all([engine.advance(DAY), engine.advance(DAY)]);
    expect(new Date().getTime()).toBe(FIXTURE_START + 2 * DAY);
    expect(await engine.call("notes:list")).toEqual(["morning", "morning"]);
  });

  test("a running clock runs jobs unasked", async () => {
    const engine = await fixtureEngine({ frozen: false });
    await engine.call("notes:addLater", { text: "soon", delayMs: 5 });
    await expect.poll(() => engine.call("notes:list"), { timeout: 30_000 }).toEqual(["soon"]);
  });

  test("cancelled and rolled-back jobs never run, and finished ones leave no row", async () => {
    const engine = await fixtureEngine();
    const cancelled = await engine.call("notes:addLater", { text: "cancelled", delayMs: 0 });
    const finished = await engine.call("notes:addLater", { text: "kept", delayMs: 0 });
    await engine.backend.run((ctx) => ctx.scheduler.cancel(cancelled));
    engine.intercept("notes:addLater", "throwAfter");
    await expect(engine.call("notes:addLater", { text: "no", delayMs: 0 })).rejects.toThrow();
    await engine.advance(0);
    await engine.backend.run((ctx) => ctx.scheduler.cancel(finished));

    expect(await engine.call("notes:list")).toEqual(["kept"]);
    const rows = engine.backend.run((ctx) => ctx.db.system.query("_scheduled_functions").collect());
    expect(await rows).toEqual([]);
  });

  test.each([
    [{ type: "interval", minutes: 30 }, "2027-01-04T00:30"],
    [{ type: "hourly", minuteUTC: 0 }, "2027-01-04T01:00"],
    [{ type: "weekly", dayOfWeek: "friday", hourUTC: 6, minuteUTC: 5 }, "2027-01-08T06:05"],
    [{ type: "monthly", day: 1, hourUTC: 6, minuteUTC: 0 }, "2027-02-01T06:00"],
    [{ type: "cron", cron: "10,40 * * * *" }, "2027-01-04T00:10"],
  ])("%o next runs at %s", (schedule, expected) => {
    expect(timetable(schedule)(FIXTURE_START)).toBe(Date.parse(`${expected}Z`));
  });
});

describe("hooks", () => {
  test.each([
    ["throwBefore", "finished", ["caught"]],
    ["throwAfter", "finished", ["caught"]],
    ["killBefore", "died", []],
    ["killAfter", "died", ["tried"]],
  ])("%s: the action %s, leaving %j", async (fault, fate, notes) => {
    const engine = await fixtureEngine();
    const interception = engine.intercept("notes:addPrivately", fault);
    const outcome = engine.call("notes:addCarefully").then(
      () => "finished",
      () => "died",
    );
    expect(await outcome).toBe(fate);
    await engine.call("notes:addCarefully");
    expect(await engine.call("notes:list")).toEqual([...notes, "tried", "heard back"]);
    expect(interception.hits).toBe(1);
  });

  test("a killed action's other branches reach no service", async () => {
    const engine = await fixtureEngine();
    const service = await listen();
    const paths = [];
    service.server.on("request", (request, response) => {
      paths.push(request.url);
      response.end();
    });
    const run = (path) => engine.call("notes:addWhileCallingOut", { url: service.url + path });
    await run("/first");
    engine.intercept("notes:add", "killAfter");
    await expect(run("/killed")).rejects.toThrow("killAfter");
    await run("/last");
    await service.close();
    expect(paths).toEqual(["/first", "/last"]);
  });

  test("errors of background jobs are kept, and injected ones are marked", async () => {
    const engine = await fixtureEngine();
    engine.intercept(/^notes:add$/, "throwBefore", { when: (args) => args.text === "morning" });
    await engine.call("notes:addLater", { text: "", delayMs: 0 });
    await engine.advance(DAY);
    expect(engine.errors).toMatchObject([
      { source: "notes:add", injected: false },
      { source: "morning", injected: true },
    ]);
  });

  test("a cron can be run by name, twice at once", async () => {
    const engine = await fixtureEngine();
    await Promise.all([engine.runCron("morning"), engine.runCron("morning")]);
    expect(await engine.call("notes:list")).toEqual(["morning", "morning"]);
    await expect(engine.runCron("evening")).rejects.toThrow('No cron "evening" among: morning');
  });

  test("an observer sees each transaction's name, figures and writes", async () => {
    const engine = await fixtureEngine();
    const seen = [];
    engine.observe((transaction) => seen.push(transaction));
    await engine.call("notes:addPrivately", { text: "a" });
    await engine.call("notes:list");
    await engine.call("notes:knock");
    expect(seen).toMatchObject([
      { name: "notes:addPrivately", calls: ["notes:add"], writes: [{ table: "notes" }] },
      { name: "notes:list", metrics: { documentsRead: { used: 1 } }, writes: [] },
      { name: "notes:knock", writes: [{ component: "rateLimiter" }] },
    ]);
  });

  test("a restore brings back rows, components' too, and leaves scheduled jobs alone", async () => {
    const engine = await fixtureEngine();
    await engine.call("notes:add", { text: "before" });
    await engine.call("notes:addLater", { text: "after", delayMs: 0 });
    const backup = engine.snapshot();
    await engine.advance(0);
    await engine.call("notes:addLater", { text: "scheduled", delayMs: 5_000 });
    expect([await engine.call("notes:knock"), await engine.call("notes:knock")]).toEqual([
      true,
      false,
    ]);
    expect(await engine.call("notes:list")).toEqual(["before", "after"]);

    await engine.restore(backup);
    expect(await engine.call("notes:knock")).toBe(true);
    await engine.advance(HOUR);
    expect(await engine.call("notes:list")).toEqual(["before", "scheduled"]);
  });

  test("a restore takes another database's rows, unless one does not fit the schema", async () => {
    const engine = await fixtureEngine();
    const _id = "10000notes".padStart(32, "0");
    const holding = (text) => ({
      "": { rows: [{ _id, _creationTime: Date.now() + 0.5, text, at: 0 }], files: {} },
    });

    await engine.restore(holding("stored"));
    await engine.call("notes:add", { text: "new" });
    await expect(engine.restore(holding(7))).rejects.toThrow(`${_id} does not fit the schema`);

    expect(await engine.call("notes:list")).toEqual(["stored", "new"]);
  });

  test("a job is left for a restart until the instant that its mutation commits", async () => {
    const engine = await fixtureEngine();
    await engine.call("notes:addLater", { text: "once", delayMs: 0 });
    const [job] = engine.unfinishedJobs();
    const left = [];
    engine.intercept("notes:add", "throwBefore", {
      when: () => void left.push(engine.unfinishedJobs()),
    });
    engine.observe(({ name }) => name === "notes:add" && left.push(engine.unfinishedJobs()));
    await engine.advance(0);
    expect(left).toEqual([[job], []]);

    await engine.resumeJobs([{ ...job, args: { text: "resumed" } }]);
    await engine.advance(0);
    expect(await engine.call("notes:list")).toEqual(["once", "resumed"]);
  });

  test("a job whose function is gone, or refuses its arguments, fails alone", async () => {
    const engine = await fixtureEngine();
    for (const [name, args] of [
      ["gone:add", {}],
      ["notes:gone", {}],
      ["notes:add", { words: "old" }],
      ["notes:add", { text: "" }],
      ["notes:add", { text: "ran" }],
    ]) {
      await engine.schedule({ name, args, dueAt: Date.now() });
    }
    await engine.advance(0);

    expect(await engine.call("notes:list")).toEqual(["ran"]);
    const neverStarted = engine.errors.map(({ error }) => error instanceof JobNeverStarted);
    expect(neverStarted).toEqual([true, true, true, false]);
  });
});

test("an action can store, read and delete a file", async () => {
  const engine = await fixtureEngine();
  expect(await engine.call("notes:storeAndDelete")).toEqual(["a,b", null]);
});

test("Convex's transaction limits hold", async () => {
  const engine = await fixtureEngine();
  const flood = engine.backend.run(async (ctx) => {
    for (let i = 0; i <= 1000; i++) await ctx.scheduler.runAfter(0, "notes:list", {});
  });
  await expect(flood).rejects.toThrow("Scheduled too many functions");
});

test("a transaction that makes a sixth nested call fails whole, and cannot catch that", async () => {
  const engine = await fixtureEngine();
  await engine.call("notes:addEach", { texts: [..."abcde"] });

  await expect(engine.call("notes:addEach", { texts: [..."uvwxyz"] })).rejects.toThrow(
    "notes:addEach made 6 nested calls",
  );
  expect(await engine.call("notes:list")).toEqual([..."abcde"]);
});
