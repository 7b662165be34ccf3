import fs from "node:fs/promises";
import path from "node:path";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import type { App } from "./listen.ts";

/** A built single-page app. Pages wait for `ready`, so the API need not wait for a build. */
export type WebApp = { dir: string; ready?: Promise<unknown> };

async function fileResponse(dir: string, urlPath: string): Promise<Response | undefined> {
  // Resolving against "/" first leaves no ".." with which to climb out of the folder.
  const file = path.join(dir, path.normalize(`/${urlPath}`));
  const bytes = await fs.readFile(file).catch(() => undefined);
  const type = getMimeType(file) ?? "application/octet-stream";
  return bytes && new Response(new Uint8Array(bytes), { headers: { "content-type": type } });
}

export function webAppRoutes({ dir, ready }: WebApp): App {
  const app: App = new Hono();
  app.get("*", async (c) => {
    await ready;
    return (
      (await fileResponse(dir, c.req.path)) ??
      (await fileResponse(dir, "index.html")) ??
      c.text("The web app has not been built. The API is running: see GET /sandbox.", 503)
    );
  });
  return app;
}
