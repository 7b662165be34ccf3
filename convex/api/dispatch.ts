import { v } from "convex/values";
import * as z from "zod";
import { internal } from "../_generated/api";
import { internalMutation, internalQuery, type ActionCtx } from "../_generated/server";
import { AUDIENCES } from "../auth/audiences";
import { actingFor, callerValidator, type Caller } from "../auth/caller";
import { operationOf, type Operation } from "../auth/operation";
import { carrySideRecords, sideRecordsValidator, storeSideRecords } from "../flows/sideRecords";
import { headerKeyValidator, oncePerHeader, type HeaderKey } from "../idempotency/requests";
import { assert } from "../lib/errors";
import * as fields from "../lib/fields";
import { ROUTES, type Route } from "./routes";

// Runs a route's operation for an API key, in the same kind of transaction as for a page.

/** The `actor` field that a route takes: required for a person's step, optional to read as one. */
export function actorShape({ method, operation: { who } }: Route): {
  actor?: z.ZodType<string | undefined>;
} {
  const actor = fields.id.describe("The party on whose behalf the marketplace acts.");
  if (AUDIENCES[who].person) return { actor };
  return method === "GET" && (who === "orderReader" || who === "self")
    ? { actor: actor.optional() }
    : {};
}

// The input travels as JSON, because it can hold what is not a Convex value.
const args = {
  route: v.string(),
  input: v.string(),
  key: callerValidator,
  actor: v.optional(v.string()),
  header: v.optional(headerKeyValidator),
};

function operationAt(route: string): Operation {
  return operationOf(ROUTES[route as keyof typeof ROUTES]!);
}

export const runQuery = internalQuery({
  args,
  handler: async (ctx, { route, input, key, actor }): Promise<unknown> => {
    const operation = operationAt(route);
    assert(operation.kind === "query", `${route} is a query`);
    return operation.run(ctx, {
      input: JSON.parse(input),
      caller: await actingFor(ctx, key, actor),
    });
  },
});

export const runMutation = internalMutation({
  args: { ...args, side: v.optional(sideRecordsValidator) },
  handler: async (ctx, { route, input, key, actor, header, side }): Promise<unknown> => {
    await storeSideRecords(ctx, side);
    const operation = operationAt(route);
    assert(operation.kind !== "action", `${route} is one transaction`);
    const call = { input: JSON.parse(input), caller: await actingFor(ctx, key, actor), header };
    if (operation.kind === "mutation") return operation.run(ctx, call);
    // A read that is sent by POST, such as a quote, keeps its first result too.
    return (await oncePerHeader(ctx, header, () => operation.run(ctx, call))).result;
  },
});

export async function dispatch(
  ctx: ActionCtx,
  route: Route,
  key: Caller,
  request: Record<string, unknown>,
  header?: HeaderKey,
): Promise<unknown> {
  const { actor: actorField } = actorShape(route);
  const { actor: named, ...rest } = request;
  const actor =
    actorField && fields.parseInput(z.object({ actor: actorField }), { actor: named }).actor;
  const input = actorField ? rest : request;

  const { name, operation } = route;
  if (operation.kind === "action") {
    const caller =
      actor === undefined ? key : await ctx.runQuery(internal.auth.caller.acting, { key, actor });
    return operation.run(ctx, { input, caller, header });
  }
  const call = { route: name, input: JSON.stringify(input), key, actor, header };
  if (operation.kind === "query" && !header)
    return ctx.runQuery(internal.api.dispatch.runQuery, call);
  return carrySideRecords(ctx, (side) =>
    ctx.runMutation(internal.api.dispatch.runMutation, { ...call, side }),
  );
}
