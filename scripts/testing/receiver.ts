import type { ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { listen } from "../sandbox/server/listen.ts";

type Received = { headers: Record<string, string>; body: string; at: number };

/** A server on loopback for one test. It keeps each request, and answers as `answer` does. */
export async function receiver(answer = (response: ServerResponse): unknown => response.end()) {
  const { url, server, close } = await listen();
  const requests: Received[] = [];
  server.removeAllListeners("request").on("request", async (request, response) => {
    const headers = request.headers as Received["headers"];
    requests.push({ headers, body: await text(request), at: Date.now() });
    answer(response);
  });
  onTestFinished(close);
  return { url, requests };
}
