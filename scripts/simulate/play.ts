import { isInjected } from "../sandbox/engine/faults.ts";
import { startWorld } from "../sandbox/world.ts";
import { backendWith, firstRelease, type Patch } from "./backends.ts";
import { noteRecords, noteStates } from "./coverage.ts";
import { clearEveryCause, comeToRest, payBystander } from "./ending.ts";
import { perform, PLAIN_SETUP, type History, type Step } from "./history.ts";
import { demand, Violation } from "./judge/violation.ts";
import { SMALL_PAGES } from "./smallPages.ts";
import { openStage, type Stage } from "./stage.ts";
import { survivesRestore } from "./steps/deployment.ts";
import { HOUR, SECOND } from "./time.ts";

const START = Date.parse("2027-01-04T00:00:00Z");
/** Keeps steps in different seconds, the finest time that Stripe reports. */
const STEP_GAP = 2 * SECOND;

export type Result = { reached: Set<string>; violation?: Violation };

export type PlayOptions = {
  /** Changes to the backend, such as a planted bug. */
  patches?: Patch[];
  afterStep?(step: Step, stage: Stage): void;
};

/** Plays a history to its end under the judge, in a world of its own. */
export async function play(
  { steps, ...history }: History,
  options: PlayOptions = {},
): Promise<Result> {
  const setup = { ...PLAIN_SETUP, ...history.setup };
  const upgrades = steps.some((step) => step.do === "upgrade");
  const reached = new Set<string>();
  const world = await startWorld({
    frozen: true,
    seed: 1,
    startAt: START + setup.startHour * HOUR,
    stripe: { behaviours: setup.behaviours },
    dir: backendWith([...(options.patches ?? []), ...(setup.smallPages ? SMALL_PAGES : [])]),
    earlierRelease: upgrades ? firstRelease() : undefined,
  });
  const logged: unknown[] = [];
  const loggers = { error: console.error, warn: console.warn };
  // An error comes after any label, such as its request's id.
  const logError = (...parts: unknown[]) => logged.push(parts.at(-1));
  // Slack's SDK warns of each call that a history makes fail.
  Object.assign(console, { error: logError, warn: () => {} });
  let stage: Stage | undefined;

  try {
    stage = await openStage(world, setup, (name) => void reached.add(name), upgrades);
    const take = taker(stage, logged, options);
    for (const step of steps) await take(step);
    if (stage.lastingFaults.length > 0) await payBystander(stage, take);
    await comeToRest(take);
    await stage.judge.atRest();
    await clearEveryCause(stage, take);
    await stage.judge.atRest();
    stage.judge.finished();
    noteRecords(stage);
    return { reached };
  } catch (error) {
    if (error instanceof Violation) return { reached, violation: error };
    return { reached, violation: new Violation("the run broke", String((error as Error).stack)) };
  } finally {
    await stage?.endStall?.();
    await world.close();
    Object.assign(console, loggers);
  }
}

function taker(stage: Stage, logged: unknown[], { afterStep }: PlayOptions) {
  const { world, judge, reach } = stage;
  return async (step: Step): Promise<void> => {
    const events = world.stripe.records.events.length;
    await perform(stage, step);
    if (!survivesRestore(step)) stage.backup = undefined;
    await world.advance(STEP_GAP);
    afterStep?.(step, stage);
    await judge.always();
    judgeErrors(stage, logged);
    noteStates(stage);
    const { webhookMode: mode = "deliver" } = stage;
    if (mode !== "deliver" && world.stripe.records.events.length > events)
      reach(`webhooks: ${mode}`);
  };
}

/** Nothing may throw but what the history made throw. */
function judgeErrors({ world, isStranded }: Stage, logged: unknown[]): void {
  const { engine, slack } = world;
  const thrown = engine.errors
    .splice(0)
    .flatMap((each) => (isStranded?.(each) ? [] : [each.error]));
  const skipped = slack.messages.flatMap(({ text }) => (text?.includes("job skipped") ? text : []));
  for (const error of [...thrown, ...logged.splice(0), ...skipped]) {
    demand(isInjected(error), "the backend threw", { error: (error as Error).stack ?? error });
  }
}
