import { makeFunctionReference } from "convex/server";
import { convexToJson, jsonToConvex, type JSONValue, type Value } from "convex/values";
import type { Identity } from "../engine/auth.ts";
import type { Engine } from "../engine/engine.ts";

export type Kind = "query" | "mutation" | "action";
export type Call = { kind: Kind; name: string; args: unknown; identity: Identity | null };
export type Result =
  { ok: true; value: JSONValue } | { ok: false; errorMessage: string; errorData?: JSONValue };

/** Calls a function as a client may: convex-test alone would run internal ones too. */
export async function callPublic(engine: Engine, call: Call): Promise<unknown> {
  const [file = "", exportName = "default"] = call.name.split(":");
  const path = file.replace(/\.js$/, "");
  const exported = (await engine.modules.get(path)?.())?.[exportName];
  if (!(exported as { isPublic?: boolean } | undefined)?.isPublic) {
    throw new Error(`Could not find public function for '${call.name}'.`);
  }
  const caller = call.identity ? engine.backend.withIdentity(call.identity) : engine.backend;
  const run = caller[call.kind] as (reference: unknown, args: unknown) => Promise<unknown>;
  return run(makeFunctionReference(`${path}:${exportName}`), call.args);
}

/** The same, with arguments, value and error in Convex's JSON encoding. */
export async function callOverWire(engine: Engine, call: Call): Promise<Result> {
  try {
    const args = jsonToConvex((call.args ?? {}) as JSONValue);
    const value = await callPublic(engine, { ...call, args });
    return { ok: true, value: convexToJson((value ?? null) as Value) };
  } catch (error) {
    const { data } = Object(error) as { data?: Value };
    const errorData = data === undefined ? undefined : convexToJson(data);
    return { ok: false, errorMessage: String(error), errorData };
  }
}
