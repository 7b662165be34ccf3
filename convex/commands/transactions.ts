import { v, type Validator } from "convex/values";
import { internalMutation, internalQuery } from "../_generated/server";
import { askForApproval } from "../approvals/records";
import { proposalValidator } from "../approvals/tables";
import { sideRecordsValidator, storeSideRecords } from "../flows/sideRecords";
import { oncePerHeader, type Once } from "../idempotency/requests";
import { askedIn, commandRequestValidator, type Verdict } from "./actionCommand";
import * as approvals from "./approvals";
import { commandNamed, COMMANDS, commandsIn } from "./registry";
import type { Waits } from "./secondApproval";

// The transactions of every `actionCommand`.

const ALL = [...COMMANDS, ...commandsIn([approvals])];

const factsValidator: Validator<unknown, "required", string> = v.union(
  ...ALL.flatMap(({ facts }) => facts ?? []),
);

export const check = internalQuery({
  args: commandRequestValidator,
  handler: (ctx, request): Promise<Verdict> => commandNamed(request.name, ALL).check(ctx, request),
});

export const commit = internalMutation({
  args: commandRequestValidator.extend({
    isPrepared: v.optional(v.boolean()),
    facts: v.optional(factsValidator),
    side: v.optional(sideRecordsValidator),
  }),
  handler: async (ctx, { side, ...request }): Promise<Once<unknown>> => {
    await storeSideRecords(ctx, side);
    return commandNamed(request.name, ALL).commit(ctx, request);
  },
});

/** Stores a request whose commit was a rehearsal. */
export const wait = internalMutation({
  args: commandRequestValidator.extend({ proposal: proposalValidator }),
  handler: async (ctx, { proposal, ...request }): Promise<Waits> => {
    const ask = async () => ({ approvalId: await askForApproval(ctx, askedIn(request), proposal) });
    return (await oncePerHeader(ctx, request.header, ask)).result;
  },
});
