import type { CronJob, Crons } from "convex/server";
import { jsonToConvex, type JSONValue } from "convex/values";
import { Cron } from "croner";
import type { Args, Target } from "./internals.ts";

export type CronEntry = {
  name: string;
  target: Target;
  args: Args;
  nextAfter(time: number): number;
};

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

const every = (periodMs: number, offsetMs: number) => (time: number) =>
  (Math.floor((time - offsetMs) / periodMs) + 1) * periodMs + offsetMs;

function following(expression: string) {
  const cron = new Cron(expression, { utcOffset: 0 });
  return (time: number) => cron.nextRun(new Date(time))?.getTime() ?? Infinity;
}

/** The frequent kinds are plain arithmetic, since a simulation asks millions of times. */
export function timetable(schedule: CronJob["schedule"]): (time: number) => number {
  if (schedule.type === "cron") return following(schedule.cron);
  if (schedule.type === "interval") {
    const { seconds = 0, minutes = 0, hours = 0 } = schedule;
    return (time) => time + seconds * 1000 + minutes * MINUTE_MS + hours * HOUR_MS;
  }
  const minute = schedule.minuteUTC ?? 0;
  switch (schedule.type) {
    case "hourly":
      return every(HOUR_MS, minute * MINUTE_MS);
    case "daily":
      return every(24 * HOUR_MS, schedule.hourUTC * HOUR_MS + minute * MINUTE_MS);
    case "weekly":
      return following(`${minute} ${schedule.hourUTC} * * ${schedule.dayOfWeek.slice(0, 3)}`);
    case "monthly":
      return following(`${minute} ${schedule.hourUTC} ${schedule.day} * *`);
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
