import * as z from "zod";
import { publicQuery } from "../access/operation";
import { newestFirst, pageArgs, pageOf } from "../lib/page";
import { iso } from "../lib/time";

export const list = publicQuery({
  who: "auditor",
  summary: "List what admins and admin keys have done, newest first.",
  args: pageArgs,
  returns: pageOf(
    z.object({
      id: z.string(),
      at: z.string(),
      actor: z.string(),
      action: z.string(),
      target: z.string().nullable(),
      note: z.string().nullable(),
      /** The rest of the request, as JSON. */
      details: z.string(),
    }),
  ),
  handler: (ctx, page) =>
    newestFirst(
      page,
      (before) =>
        ctx.db.query("audit").withIndex("by_creation_time", (q) => q.lt("_creationTime", before)),
      ({ _id: id, _creationTime, actor, action, target = null, note = null, details }) => ({
        ...{ id, actor, action, target, note, details },
        at: iso(_creationTime),
      }),
    ),
});
