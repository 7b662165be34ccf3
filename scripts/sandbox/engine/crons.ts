import type { CronJob, Crons } from "convex/server";
import { jsonToConvex, type JSONValue } from "convex/values";
import { Cron } from "croner";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../convex/lib/time.ts";
import type { Args, Target } from "./internals.ts";

export type CronEntry = {
  name: string;
  target: Target;
  args: Args;
  nextAfter(time: number): number;
};

const waits = new Map<string, number>();

/** Caches croner's results, since a simulation asks for the same few millions of times. */
function nextRunOf(expression: string) {
  const isSameEveryDay = expression.endsWith(" * * *");
  return (time: number) => {
    const minute = time - (time % MINUTE_MS);
    const key = `${expression} ${isSameEveryDay ? minute % DAY_MS : minute}`;
    let wait = waits.get(key);
    if (wait === undefined) {
      const next = new Cron(expression, { utcOffset: 0 }).nextRun(new Date(minute));
      wait = (next?.getTime() ?? Infinity) - minute;
      waits.set(key, wait);
    }
    return minute + wait;
  };
}

export function timetable(schedule: CronJob["schedule"]): (time: number) => number {
  if (schedule.type === "cron") return nextRunOf(schedule.cron);
  if (schedule.type === "interval") {
    const { seconds, minutes, hours } = { seconds: 0, minutes: 0, hours: 0, ...schedule };
    return (time) => time + seconds * 1000 + minutes * MINUTE_MS + hours * HOUR_MS;
  }
  const minute = schedule.minuteUTC ?? 0;
  switch (schedule.type) {
    case "hourly":
      return nextRunOf(`${minute} * * * *`);
    case "daily":
      return nextRunOf(`${minute} ${schedule.hourUTC} * * *`);
    case "weekly":
      return nextRunOf(`${minute} ${schedule.hourUTC} * * ${schedule.dayOfWeek.slice(0, 3)}`);
    case "monthly":
      return nextRunOf(`${minute} ${schedule.hourUTC} ${schedule.day} * *`);
  }
}

export function cronEntries(definition: Crons | undefined): CronEntry[] {
  return Object.entries(definition?.crons ?? {}).map(([name, job]) => ({
    name,
    target: { componentPath: "", udfPath: job.name },
    args: jsonToConvex((job.args as JSONValue[])[0] ?? {}) as Args,
    nextAfter: timetable(job.schedule),
  }));
}
