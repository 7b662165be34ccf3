import { useQueries, type RequestForQueries } from "convex/react";
import {
  getFunctionName,
  makeFunctionReference,
  type FunctionArgs,
  type FunctionReference,
  type FunctionReturnType,
} from "convex/server";
import { useMemo } from "react";
import { Client } from "./client";

export { api } from "../../convex/_generated/api";

function deploymentUrl(): string {
  if (import.meta.env.MODE === "sandbox") return location.origin;
  const inPage = globalThis.document?.querySelector<HTMLMetaElement>('meta[name="convex-url"]');
  return inPage?.content || import.meta.env.VITE_CONVEX_URL;
}

export const convex = new Client(deploymentUrl());

/** A live query whose refusal is a value, for arguments that someone is still typing. */
export function useQueryOrError<Query extends FunctionReference<"query">>(
  query: Query,
  args: FunctionArgs<Query> | "skip",
): FunctionReturnType<Query> | Error | undefined {
  const name = getFunctionName(query);
  const json = JSON.stringify(args);
  const queries = useMemo((): RequestForQueries => {
    const args = JSON.parse(json);
    return args === "skip" ? {} : { only: { query: makeFunctionReference<"query">(name), args } };
  }, [name, json]);
  return useQueries(queries).only;
}
