import type { ReactNode } from "react";
import { DAY_MS, formatAge } from "../../convex/lib/time";
import { useNow } from "../lib/clock";
import { formatTime, type Precision } from "../lib/format";
import type { Waiting } from "../lib/types";

export function When({ time, precision }: { time: string; precision?: Precision }) {
  return (
    <time
      dateTime={time}
      title={formatTime(time, "exact")}
      className={precision === "exact" ? "font-medium text-ink" : "inline-block"}
    >
      {formatTime(time, precision)}
    </time>
  );
}

/** "3 days ago", or "in 2 hours". */
export function Relative({ time }: { time: string }) {
  const ms = Date.parse(time) - useNow();
  // A deadline that was set a week ahead a moment ago is "in 7 days", not 6.
  const age = formatAge(ms > 2 * DAY_MS ? ms + DAY_MS / 2 : Math.abs(ms));
  const text = age === "0 minutes" ? "just now" : ms > 0 ? `in ${age}` : `${age} ago`;
  return (
    <time dateTime={time} title={formatTime(time, "exact")} className="whitespace-nowrap">
      {text}
    </time>
  );
}

export function Code({ children }: { children: ReactNode }) {
  return <code className="text-xs wrap-anywhere">{children}</code>;
}

/** A second, quieter line. */
export function Sub({ children }: { children: ReactNode }) {
  return children && <span className="block text-[13px] font-normal text-muted">{children}</span>;
}

/** Why money has not moved, in the words of the code that decided, and until when. */
export function WaitingFor({ waiting }: { waiting: Waiting | null }) {
  if (!waiting) return null;
  const { message, until, reason } = waiting;
  return (
    <>
      {message}{" "}
      {until && reason !== "processing" && (
        <span className="font-medium">
          <When time={until} />
        </span>
      )}
    </>
  );
}
