import { sleep, waitBeforeRetry } from "./backoff.js";
import { ConnectionError } from "./errors.js";
import type { Settings } from "./options.js";
import { sendOnce, type Outcome } from "./sendOnce.js";

const KEY_HEADER = "idempotency-key";

/** The request may have been carried out, though no reply says so. */
function isUnconfirmed(outcome: Outcome): boolean {
  return outcome.kind === "lost" || (outcome.kind === "foreign" && outcome.response.status >= 500);
}

/** Holdback's own 500 is not among these: it is a bug or a missing setting, and would recur. */
function asksToWait(response: Response | undefined): boolean {
  return response?.status === 429 || response?.status === 503;
}

/** A refusal that comes before Holdback looks for an earlier try, and so says nothing of one. */
function isTurnedAway(response: Response): boolean {
  return response.status === 401 || asksToWait(response);
}

/**
 * Every try is the same request. A POST is safe to repeat because its tries share one
 * Idempotency-Key, and a PUT because its path names what it makes or sets.
 */
export async function sendWithRetries(request: Request, settings: Settings): Promise<Response> {
  const { method } = request;
  const headers = new Headers(request.headers);
  const idempotencyKey =
    method === "POST" ? (headers.get(KEY_HEADER) ?? crypto.randomUUID()) : undefined;
  if (idempotencyKey !== undefined) headers.set(KEY_HEADER, idempotencyKey);
  const body = request.body === null ? undefined : await request.arrayBuffer();

  const failure = (problem: string, cause?: unknown) => {
    const route = `${method} ${new URL(request.url).pathname}`;
    return new ConnectionError(`${route} ${problem}`, { cause, idempotencyKey });
  };
  const warning = method === "GET" ? "" : " It may have been carried out.";
  let wasUnconfirmed = false;

  for (let retries = 0; ; retries++) {
    const outcome = await sendOnce(request, { headers, body }, settings);
    if (outcome.kind === "misdirected") {
      throw failure(`was answered with ${outcome.problem}. Check the client's url.`);
    }
    const response = outcome.kind === "lost" ? undefined : outcome.response;
    const waitMs =
      retries < settings.maxRetries && (isUnconfirmed(outcome) || asksToWait(response))
        ? waitBeforeRetry(retries, settings.retryDelayMs, response?.headers.get("retry-after"))
        : null;
    if (waitMs !== null) {
      wasUnconfirmed ||= isUnconfirmed(outcome);
      await sleep(waitMs, request.signal);
      continue;
    }

    if (outcome.kind === "lost") {
      const tries = retries === 0 ? "1 try" : `${retries + 1} tries`;
      throw failure(`got no reply from ${settings.url} in ${tries}.${warning}`, outcome.cause);
    }
    // Returning this refusal would say that nothing changed, but an earlier try may have worked.
    const hidesEarlierTry = !isUnconfirmed(outcome) && isTurnedAway(outcome.response);
    if (method !== "GET" && wasUnconfirmed && hidesEarlierTry) {
      throw failure(`got no reply, and its last retry got a ${outcome.response.status}.${warning}`);
    }
    if (idempotencyKey !== undefined) outcome.response.headers.set(KEY_HEADER, idempotencyKey);
    return outcome.response;
  }
}
