type Method = "GET" | "PUT" | "POST" | "DELETE";
type Fetch = (path: string, init: RequestInit) => Promise<Response>;

/** Name the shape that you expect, as in `api.get<Order>(path)`. */
export type Json = Record<string, unknown>;

export type Reply<Body = Json> = {
  status: number;
  headers: Headers;
  /** Parsed if it is JSON, and otherwise the text. */
  body: Body;
  error?: { code: string; message: string };
};

/** Calls the REST API. Each method throws unless the answer is 200, except those under `try`. */
export function restClient(fetch: Fetch, apiKey: string) {
  const attempt =
    (method: Method) =>
    async <Body = Json>(path: string, body?: object): Promise<Reply<Body>> => {
      const response = await fetch(path, {
        method,
        headers: { authorization: `Bearer ${apiKey}`, "content-type": "application/json" },
        body: method === "GET" ? undefined : JSON.stringify(body ?? {}),
      });
      const { status, headers } = response;
      const isJson = headers.get("content-type")?.includes("json");
      const parsed = await (isJson ? response.json() : response.text());
      return { status, headers, body: parsed, error: parsed?.error };
    };

  const expectOk =
    (method: Method) =>
    async <Body = Json>(path: string, body?: object): Promise<Body> => {
      const reply = await attempt(method)<Body>(path, body);
      if (reply.status === 200) return reply.body;
      const reason = JSON.stringify(reply.error ?? reply.body);
      throw new Error(`${method} ${path} answered ${reply.status}: ${reason}`);
    };

  return {
    get: expectOk("GET"),
    put: expectOk("PUT"),
    post: expectOk("POST"),
    delete: expectOk("DELETE"),
    try: {
      get: attempt("GET"),
      put: attempt("PUT"),
      post: attempt("POST"),
      delete: attempt("DELETE"),
    },
  };
}
