import * as z from "zod";
import { allRoutes, type Route } from "../../../convex/api/routes.ts";
import { readOpenApi } from "../../upgrade/stored.ts";
import { insist } from "../figures.ts";
import { PAGE_ROWS } from "./shop.ts";

/** A value for each filter, and for the id after each part of a path, such as `/imports`. */
export type Samples = Record<string, string>;

type Released = Record<string, { get?: { parameters?: { name: string }[] } } | undefined>;

function isList({ method, operation: { args, returns } }: Route): boolean {
  const fields = returns instanceof z.ZodObject ? Object.values(returns.shape) : [];
  const hasRows = "cursor" in args.shape || fields.some((field) => field instanceof z.ZodArray);
  return method === "GET" && hasRows;
}

/** `isWhole` if it has no filter. */
export type ListRequest = { url: string; isWhole: boolean };

/**
 * Every list that release 0.1.0 lacked, and every filter that it lacked, at each of its values.
 * They come from the routes, so a new one is measured or else stops the benchmark.
 */
export function newListRequests(samples: Samples): ListRequest[] {
  const released = readOpenApi().paths as Released;
  function sample(name: string): string {
    insist(name in samples, `the lists scene has a sample for "${name}"`);
    return encodeURIComponent(samples[name]!);
  }

  return allRoutes()
    .filter((route) => isList(route) && !route.path.endsWith(".csv"))
    .flatMap(({ path, operation: { args } }) => {
      const old = released[path]?.get;
      const known = ["cursor", "limit", ...(old?.parameters ?? []).map(({ name }) => name)];
      const { properties = {}, required = [] } = z.toJSONSchema(args, { io: "input" });
      const names = Object.keys(properties).filter((name) => !path.includes(`{${name}}`));
      const filters = names
        .filter((name) => !known.includes(name) && !required.includes(name))
        .flatMap((name) => {
          const { enum: values = [sample(name)] } = properties[name] as { enum?: string[] };
          return values.map((value) => `${name}=${value}`);
        });

      return [...(old ? [] : [undefined]), ...filters].map((filter) => {
        const query = [
          ...names.filter((name) => required.includes(name)).map((n) => `${n}=${sample(n)}`),
          ...(names.includes("limit") ? [`limit=${PAGE_ROWS}`] : []),
          ...(filter ? [filter] : []),
        ];
        const at = path.replace(/(\/[\w-]+)\/\{\w+\}/, (_, part) => `${part}/${sample(part)}`);
        return { url: `${at}?${query.join("&")}`, isWhole: filter === undefined };
      });
    });
}
