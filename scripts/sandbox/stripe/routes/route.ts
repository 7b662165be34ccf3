import { z } from "zod";
import type { World } from "../core/world.ts";
import type { ObjectKind, Shape } from "../http/expand.ts";
import type { ApiRequest } from "../http/messages.ts";
import { parseParams } from "../http/params.ts";

export interface Context extends ApiRequest {
  world: World;
  /** The `:id` in the path. */
  id: string;
}

export interface Route {
  method: string;
  pattern: string;
  returns: Shape;
  /** Checks the parameters, and returns the work that they ask for. */
  bind(params: unknown): (context: Context) => object;
}

export const noParams = z.strictObject({});

export function route<Params>(
  endpoint: `${"GET" | "POST"} /${string}`,
  returns: Shape,
  schema: z.ZodType<Params>,
  work: (context: Context, params: Params) => object,
): Route {
  const [method = "", pattern = ""] = endpoint.split(" ");
  return {
    method,
    pattern,
    returns,
    bind(raw) {
      const params = parseParams(schema, raw);
      return (context) => work(context, params);
    },
  };
}

export const retrieve = (
  base: `/${string}`,
  returns: ObjectKind,
  kind: keyof World["objects"],
): Route =>
  route(`GET ${base}/:id`, returns, noParams, ({ world, id }) => world.objects[kind].get(id));
