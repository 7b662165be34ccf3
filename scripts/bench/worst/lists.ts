import { LIMITS } from "../../../convex/lib/limits.ts";
import { allRoutes } from "../../../convex/api/routes.ts";
import type { Stage } from "../stage.ts";

/** Reads the largest page of every list with no id in its path, then the overview and health. */
export async function readEveryList({ api }: Stage, filtered: string[] = []): Promise<void> {
  const lists = allRoutes().flatMap(({ method, path, operation: { args } }) =>
    method === "GET" && "limit" in args.shape && !path.includes("{")
      ? [`${path}?${"currency" in args.shape ? "currency=usd" : ""}`]
      : [],
  );
  for (const list of [...lists, ...filtered]) await api.get(`${list}&limit=${LIMITS.pageRows}`);
  for (const page of ["/v1/overview", "/v1/health"]) await api.get(page);
}
