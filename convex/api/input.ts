import type { HonoRequest } from "hono";
import * as z from "zod";
import type { Id } from "../_generated/dataModel";
import { fingerprintOf, type HeaderKey } from "../idempotency/requests";
import { messageOf, refuse } from "../lib/errors";
import { LIMITS } from "../lib/limits";
import type { Route } from "./routes";

/** A file travels as base64, which may be wrapped into lines. An import's text fits in this too. */
const UPLOAD_BYTES = Math.ceil(LIMITS.fileBytes * 1.4) + LIMITS.bodyBytes;

export function bodyLimitOf({ path }: Route): number {
  return /\/(files|import)$/.test(path) ? UPLOAD_BYTES : LIMITS.bodyBytes;
}

function isTooDeep(value: unknown, levelsLeft: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levelsLeft === 0 || Object.values(value).some((inner) => isTooDeep(inner, levelsLeft - 1));
}

/** Given bad bytes, Convex's `TextDecoder` returns undefined where others throw. */
function decodeOrRefuse(decode: () => string | undefined, message: string): string {
  let text: string | undefined;
  try {
    text = decode();
  } catch {
    refuse("invalid_input.malformed", message);
  }
  return text ?? refuse("invalid_input.malformed", message);
}

/** Left empty, any other field would drop a restriction, as `?actor=` would. */
const MAY_BE_EMPTY = ["cursor", "limit", "price"];

function parseQuery(url: string, method: Route["method"]): Record<string, string> {
  const query = new Map<string, string>();
  for (const [name, value] of new URL(url).searchParams) {
    if (value === "" && MAY_BE_EMPTY.includes(name)) continue;
    const field = name.slice(0, LIMITS.nameChars);
    if (method !== "GET") {
      refuse(
        "invalid_input.unknown_field",
        `${field} belongs in the body, not in the query string.`,
      );
    }
    if (value === "")
      refuse("invalid_input.bad_value", `${field} must have a value, or be left out.`, field);
    if (query.has(name))
      refuse("invalid_input.bad_value", `${field} must be given only once.`, field);
    query.set(name, value);
  }
  return Object.fromEntries(query);
}

function parseBody(bytes: ArrayBuffer): Record<string, unknown> {
  const text = decodeOrRefuse(
    () => new TextDecoder("utf-8", { fatal: true }).decode(bytes),
    "The body is not UTF-8.",
  );
  let body: unknown;
  try {
    body = text.trim() === "" ? {} : JSON.parse(text);
  } catch (error) {
    refuse("invalid_input.malformed", `The body is not JSON: ${messageOf(error).slice(0, 200)}`);
  }
  if (typeof body !== "object" || body === null || Array.isArray(body)) {
    refuse("invalid_input.malformed", "The body must be a JSON object.");
  }
  if (isTooDeep(body, LIMITS.bodyDepth)) {
    refuse(
      "invalid_input.malformed",
      `The body is nested more than ${LIMITS.bodyDepth} levels deep.`,
    );
  }
  return body as Record<string, unknown>;
}

/** The path's ids, with the query of a GET or the body of anything else. */
export async function readInput(
  request: HonoRequest,
  { method }: Route,
): Promise<Record<string, unknown>> {
  // The router would hand over an undecodable id as it stands, making it another id.
  decodeOrRefuse(
    () => decodeURIComponent(request.url),
    "An id in the address must be URL-encoded UTF-8.",
  );
  const query = parseQuery(request.url, method);
  const fields = method === "GET" ? query : parseBody(await request.arrayBuffer());
  const ids: Record<string, string> = request.param();
  const repeated = Object.keys(ids).find((name) => name in fields);
  if (repeated)
    refuse(
      "invalid_input.unknown_field",
      `${repeated} is not a known field: it belongs in the path.`,
      repeated,
    );
  return { ...fields, ...ids };
}

export const idempotencyKeyField = z
  .string()
  .regex(/^[\x20-\x7e]+$/, "must be printable ASCII, and not blank")
  .max(LIMITS.idempotencyKeyChars, `must be at most ${LIMITS.idempotencyKeyChars} characters`);

/** So that two bodies that differ only in the order of their fields have one fingerprint. */
function withSortedKeys(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const fields = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(fields.map(([name, inner]) => [name, withSortedKeys(inner)]));
}

/** Only a POST has one. Repeating any other request is harmless as it is. */
export async function readIdempotencyKey(
  request: HonoRequest,
  route: Route,
  apiKeyId: Id<"apiKeys">,
  input: Record<string, unknown>,
): Promise<HeaderKey | undefined> {
  const given = route.method === "POST" ? request.header("idempotency-key") : undefined;
  if (given === undefined) return undefined;
  const problem = idempotencyKeyField.safeParse(given).error?.issues[0];
  if (problem) refuse("invalid_input.malformed", `The Idempotency-Key header ${problem.message}.`);
  return {
    apiKeyId,
    value: given,
    fingerprint: await fingerprintOf([route.name, withSortedKeys(input)]),
  };
}
