import * as z from "zod";
import { find } from "../../lib/db";
import { internal } from "../../_generated/api";
import type { Doc } from "../../_generated/dataModel";
import type { MutationCtx, QueryCtx } from "../../_generated/server";
import { firstInTransaction } from "../../lib/batches";
import * as reply from "../../lib/replyFields";
import { eventSubjectView, type Subject } from "../../lib/subject";
import { iso } from "../../lib/time";
import type { EventType, NewEvent } from "./catalogue";

const TIMELINE_ROWS = 200;

/** Loose, because a stored event is never rewritten. api/document/events.ts adds each type's data. */
export const eventView = reply.object(
  "StoredEvent",
  "An `Event`, unless release 0.1.0 stored it: such an event keeps the smaller `data` that it had.",
  {
    id: reply.text("Holdback's id for the event."),
    sequence: reply
      .integer("Its place in the one order of all events. Null for the moment before it has one.")
      .nullable(),
    type: reply.text("What happened."),
    timestamp: reply.time("When it happened."),
    subject: eventSubjectView,
    actor: reply.text("The party or the key that caused it, or null if none is named.").nullable(),
    data: z
      .record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]))
      .describe("The facts at that moment."),
  },
);

export function findEvent(ctx: QueryCtx, id: string): Promise<Doc<"events"> | null> {
  return find(ctx, "events", id);
}

export function viewEvent(event: Doc<"events">): z.infer<typeof eventView> {
  const { _id: id, sequence = null, type, subject, actor = null, data } = event;
  return { id, sequence, type, timestamp: iso(event._creationTime), subject, actor, data };
}

/** A subject's timeline, oldest first. If it is very long, its latest part. */
export async function viewEventsOf(
  ctx: QueryCtx,
  { kind, id }: Subject,
): Promise<z.infer<typeof eventView>[]> {
  const events = await ctx.db
    .query("events")
    .withIndex("by_subject", (q) => q.eq("subject.kind", kind).eq("subject.id", id))
    .order("desc")
    .take(TIMELINE_ROWS);
  return events.reverse().map(viewEvent);
}

/** An event that `isFollowed` by another in a moment is published together with that one. */
export async function recordEvent<Type extends EventType>(
  ctx: MutationCtx,
  event: NewEvent<Type>,
  { isFollowed = false } = {},
): Promise<void> {
  await ctx.db.insert("events", event);
  if (!isFollowed && firstInTransaction(ctx, "publish")) {
    await ctx.scheduler.runAfter(0, internal.notify.events.publisher.publish, {});
  }
}
