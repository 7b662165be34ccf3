import { HTTPException } from "hono/http-exception";
import type * as z from "zod";
import { errorBody } from "./listen.ts";

export function refusal(status: 400 | 401 | 404 | 409, code: string, message: string): Error {
  return new HTTPException(status, { res: Response.json(errorBody(code, message), { status }) });
}

export function describeIssues({ issues }: z.ZodError): string {
  return issues.map(({ path, message }) => `${path.join(".") || "body"}: ${message}`).join("; ");
}

/** Parses a JSON body, or throws a 400 that names the field. */
export async function readBody<T>(request: Request, schema: z.ZodType<T>): Promise<T> {
  const text = await request.text();
  let json: unknown;
  try {
    json = JSON.parse(text || "{}");
  } catch {
    throw refusal(400, "invalid_request", "The body is not JSON.");
  }
  const parsed = schema.safeParse(json);
  if (!parsed.success) throw refusal(400, "invalid_request", describeIssues(parsed.error));
  return parsed.data;
}
