import { setImmediate as yieldToIo } from "node:timers/promises";

export type LocalRequest = {
  method: string;
  /** The path and the query. */
  url: string;
  /** By name, in lower case. */
  headers: Record<string, string | undefined>;
  body: Buffer;
};
export type LocalReply = { status: number; headers: Record<string, string>; body: string };

/** Resolves to `null` when the connection is to be lost. */
export type LocalHost = (request: LocalRequest) => Promise<LocalReply | null>;

const hosts = new Map<string, { serve: LocalHost; drops: Set<() => void> }>();

/**
 * Lets `fetchLocally` reach a server of this process without a socket. The returned function ends
 * that, and drops the calls that are under way.
 */
export function addLocalHost(origin: string, serve: LocalHost): () => void {
  const drops = new Set<() => void>();
  hosts.set(origin, { serve, drops });
  return () => {
    hosts.delete(origin);
    for (const drop of drops) drop();
  };
}

function headersOf(init: RequestInit): LocalRequest["headers"] {
  const pairs = Array.isArray(init.headers) ? init.headers : [...new Headers(init.headers)];
  return Object.fromEntries(pairs.map(([name = "", value]) => [name.toLowerCase(), value]));
}

/** Its body is read with `text` or `json` alone, since Node 20 is slow to make a stream. */
function responseOf({ status, headers, body }: LocalReply): Response {
  const readers = { text: async () => body, json: async () => JSON.parse(body) as unknown };
  return Object.assign(new Response(null, { status, headers }), readers);
}

/** `fetch`, which hands a local host its text requests directly. */
export const fetchLocally: typeof fetch = async (input, init = {}) => {
  const { method = "GET", body = "", signal } = init;
  const url = typeof input === "string" ? new URL(input) : undefined;
  const host = url && hosts.get(url.origin);
  if (!host || typeof body !== "string") return fetch(input, init);

  signal?.throwIfAborted();
  const headers = { ...headersOf(init), host: url.host };
  const request = { method, url: url.pathname + url.search, headers, body: Buffer.from(body) };
  let drop = (): void => {};
  const reply = await new Promise<LocalReply | null>((resolve, reject) => {
    host.drops.add((drop = () => resolve(null)));
    signal?.addEventListener("abort", () => reject(signal.reason as Error));
    // As over a socket, other work gets its turn before the request arrives.
    yieldToIo(request).then(host.serve).then(resolve, reject);
  }).finally(() => host.drops.delete(drop));
  if (!reply) throw new TypeError("fetch failed", { cause: new Error("other side closed") });
  return responseOf(reply);
};
