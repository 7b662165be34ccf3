import { StripeRefusal } from "../core/errors.ts";
import { HOUR_MS } from "../core/time.ts";
import type { World } from "../core/world.ts";
import { prepare } from "../routes/index.ts";
import { type Fault, Faults, type GateFault } from "./faults.ts";
import { IdempotencyKeys } from "./idempotency.ts";
import {
  type ApiRequest,
  errorReply,
  json,
  rateLimited,
  refusalReply,
  type Reply,
  serverError,
  unauthorized,
} from "./messages.ts";
import { decodeParams } from "./params.ts";
import { RateLimit } from "./rateLimit.ts";

export interface Call {
  at: number;
  method: string;
  path: string;
  /** `null` while it is held, and when no reply was sent. */
  status: number | null;
  idempotencyKey: string | null;
  replayed: boolean;
  fault: Fault["kind"] | "gate" | "outage" | null;
}

export type Gateway = ReturnType<typeof createGateway>;

/** The fault that a call may meet. `fire` uses it up. */
interface PendingFault {
  fault: Fault | GateFault | undefined;
  fire(): void;
}

const NO_FAULT: PendingFault = { fault: undefined, fire: () => undefined };

/** What a request passes before its endpoint: keys, limits, idempotency and faults. */
export function createGateway(world: World, options: { meteredKey?: string; rateLimit?: number }) {
  return {
    world,
    meteredKey: options.meteredKey,
    rateLimit: new RateLimit(options.rateLimit),
    keys: new IdempotencyKeys(world.behaviours),
    faults: new Faults(),
    calls: [] as Call[],
    outage: false,
  };
}

/** Resolves to `null` when the connection is to be lost. */
export async function answer(gateway: Gateway, request: ApiRequest): Promise<Reply | null> {
  if (gateway.meteredKey !== undefined && request.apiKey !== gateway.meteredKey)
    return serve(gateway, request, NO_FAULT);

  const { method, path, idempotencyKey = null } = request;
  const call: Call = {
    at: Date.now(),
    method,
    path,
    status: null,
    idempotencyKey,
    replayed: false,
    fault: null,
  };
  gateway.calls.push(call);
  if (gateway.outage) {
    call.fault = "outage";
    return null;
  }
  const armed = gateway.faults.next(method, path);
  const fire = () => {
    if (!armed) return;
    armed.remaining--;
    call.fault = armed.fault.kind;
  };
  const reply = await serveMetered(gateway, request, { fault: armed?.fault, fire });
  call.status = reply?.status ?? null;
  call.replayed = reply?.headers?.["Idempotent-Replayed"] === "true";
  return reply;
}

async function serveMetered(
  gateway: Gateway,
  request: ApiRequest,
  pending: PendingFault,
): Promise<Reply | null> {
  const { fault } = pending;
  const serveWithinLimit = (toApply = NO_FAULT) =>
    gateway.rateLimit.admit() ? serve(gateway, request, toApply) : Promise.resolve(rateLimited());
  if (
    !fault ||
    fault.kind === "serverError" ||
    fault.kind === "refusal" ||
    (fault.kind === "gate" && fault.when === "before")
  ) {
    return serveWithinLimit(pending);
  }

  pending.fire();
  switch (fault.kind) {
    case "connectionDropped":
      return null;
    case "rateLimited":
      return rateLimited(fault.code);
    case "unauthorized":
      return unauthorized();
    case "replyLost":
      await serveWithinLimit();
      return null;
    case "unreadableReply":
    case "noErrorKey":
      if (fault.work !== "skipped") await serveWithinLimit();
      if (fault.kind === "noErrorKey") return json(fault.status ?? 404, { message: "Not found" });
      return { status: 200, body: "<html><body>Bad gateway" };
    case "gate": {
      const reply = await serveWithinLimit();
      await fault.wait();
      return reply;
    }
  }
}

async function serve(
  { world, keys }: Gateway,
  request: ApiRequest,
  pending: PendingFault,
): Promise<Reply> {
  if (!/^[sr]k_test_/.test(request.apiKey ?? "")) return unauthorized();
  let work: () => Reply;
  let finish: (reply: Reply) => void;
  // Whatever is refused here never reached the endpoint, so it is not stored under the key.
  try {
    const params = decodeParams(request);
    const replay = keys.replay(request, params);
    if (replay) return replay;
    work = prepare(world, request, params);
    finish = keys.begin(request, params);
  } catch (error) {
    return refusalReply(error);
  }

  pending.fire();
  if (pending.fault?.kind === "gate") await pending.fault.wait();
  world.agenda.runDue();
  const reply = runEndpoint(world, request, work, pending.fault);
  finish(reply);
  return reply;
}

function runEndpoint(
  world: World,
  request: ApiRequest,
  work: () => Reply,
  fault: PendingFault["fault"],
): Reply {
  if (fault?.kind === "refusal") {
    const { status = 400, code, message = `The request was refused: ${code}.` } = fault;
    return errorReply(new StripeRefusal(status, message, { code }));
  }
  if (fault?.kind !== "serverError") return work();
  if (fault.work === "done") work();
  if (fault.work === "late")
    world.agenda.after(fault.lateByMs ?? HOUR_MS, { kind: "lateRequest", request });
  return serverError();
}
