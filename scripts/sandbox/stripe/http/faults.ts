export type Fault =
  /** The work runs, then the socket is destroyed. */
  | { kind: "replyLost" }
  /** The socket is destroyed before anything runs. */
  | { kind: "connectionDropped" }
  /** A 500, stored under the key. Late work runs after `lateByMs`, an hour by default. */
  | { kind: "serverError"; work: "skipped" | "done" | "late"; lateByMs?: number }
  | { kind: "rateLimited"; code?: "rate_limit" | "lock_timeout" }
  | { kind: "unauthorized" }
  /** A 400 by default, stored under the key, with no work done. */
  | { kind: "refusal"; code: string; status?: number; message?: string }
  /** A 200 that is not JSON. The work is done by default. */
  | { kind: "unreadableReply"; work?: "done" | "skipped" }
  /** JSON with no `error` key, under a 404 by default. The work is done by default. */
  | { kind: "noErrorKey"; status?: number; work?: "done" | "skipped" };

export interface FaultTarget {
  method?: "GET" | "POST";
  /** A whole path, where `*` stands for one segment, or a pattern. Any path by default. */
  path?: string | RegExp;
  /** How many calls it applies to: one by default, `Infinity` until it is cleared. */
  times?: number;
}

export interface Gate {
  /** Resolves once a request is being held. */
  reached: Promise<void>;
  release(): void;
}

export interface GateFault {
  kind: "gate";
  when: "before" | "after";
  wait(): Promise<void>;
}

export interface ArmedFault {
  fault: Fault | GateFault;
  remaining: number;
  matches(method: string, path: string): boolean;
}

export type FaultControls = Pick<Faults, "inject" | "gate" | "clear">;

/** A call meets the oldest fault that matches it, and no other. */
export class Faults {
  private armed: ArmedFault[] = [];
  private readonly gates = new Set<Gate>();

  /** A 500 or a refusal needs the endpoint to start, so a replay passes it by without using it up. */
  inject(fault: Fault & FaultTarget): { clear(): void } {
    return { clear: this.arm(fault, fault) };
  }

  /** Holds a request before its work, with its key in flight, or after it, with its result stored. */
  gate(target: FaultTarget & { when: "before" | "after" }): Gate {
    const arrival = latch();
    const departure = latch();
    const wait = () => {
      arrival.open();
      return departure.opened;
    };
    const disarm = this.arm({ kind: "gate", when: target.when, wait }, target);
    const gate = {
      reached: arrival.opened,
      release: () => {
        disarm();
        this.gates.delete(gate);
        departure.open();
      },
    };
    this.gates.add(gate);
    return gate;
  }

  /** Removes every fault and opens every gate. */
  clear(): void {
    this.armed = [];
    for (const gate of this.gates) gate.release();
  }

  next(method: string, path: string): ArmedFault | undefined {
    this.armed = this.armed.filter(({ remaining }) => remaining > 0);
    return this.armed.find((armed) => armed.matches(method, path));
  }

  private arm(fault: Fault | GateFault, target: FaultTarget): () => void {
    const armed: ArmedFault = {
      fault,
      remaining: target.times ?? 1,
      matches: (method, path) =>
        (target.method ?? method) === method && pathMatches(target.path ?? path, path),
    };
    this.armed.push(armed);
    return () => {
      armed.remaining = 0;
    };
  }
}

function pathMatches(pattern: string | RegExp, path: string): boolean {
  if (typeof pattern !== "string") return path.search(pattern) >= 0;
  const wanted = pattern.split("/");
  const segments = path.split("/");
  return (
    wanted.length === segments.length &&
    wanted.every((part, index) => part === "*" || part === segments[index])
  );
}

function latch(): { opened: Promise<void>; open: () => void } {
  let open = (): void => undefined;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}
