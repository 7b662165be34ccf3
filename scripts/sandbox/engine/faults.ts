import type { Args } from "./internals.ts";
import { callingAction } from "./killableAction.ts";

/**
 * - `throwBefore`: the function throws without running.
 * - `throwAfter`: it runs and then throws, so a mutation's writes are rolled back.
 * - `writeConflict`: it runs, and fails as a mutation does that has lost every write conflict.
 * - `killBefore`: the action that called it dies, and it never runs.
 * - `killAfter`: it runs and commits, and the action that called it dies before it gets the result.
 *
 * A kill does not apply to calls that no action made.
 */
export type Fault = "throwBefore" | "throwAfter" | "writeConflict" | "killBefore" | "killAfter";

export type InterceptOptions = {
  /** How many calls get the fault. One by default. */
  times?: number;
  when?: (args: Args, name: string) => boolean;
};

export type Interception = { readonly hits: number; remove(): void };

type Rule = InterceptOptions & { name: string | RegExp; fault: Fault; hits: number };

// Errors lose their class on the way out of a nested call, so the message carries the mark.
const MARK = "Injected fault";

/** Convex's words, from `user_occ` in its backend's crates/errors. */
const WRITE_CONFLICT =
  "Documents read from or written to some table changed while this mutation was being run and on every subsequent retry.";

export const isInjected = (error: unknown): boolean => String(error).includes(MARK);

export class Faults {
  private readonly rules = new Set<Rule>();

  add(name: string | RegExp, fault: Fault, options: InterceptOptions = {}): Interception {
    const rule: Rule = { ...options, name, fault, hits: 0 };
    this.rules.add(rule);
    return {
      get hits() {
        return rule.hits;
      },
      remove: () => void this.rules.delete(rule),
    };
  }

  clear(): void {
    this.rules.clear();
  }

  /** Runs one call of the function `name`, under the first rule that applies to it. */
  around(name: string, args: Args, run: () => unknown): unknown {
    const fault = this.rules.size > 0 ? this.take(name, args) : undefined;
    return fault ? runWithFault(fault, name, run) : run();
  }

  private take(name: string, args: Args): Fault | undefined {
    for (const rule of this.rules) {
      const named =
        typeof rule.name === "string" ? rule.name === name : name.search(rule.name) >= 0;
      if (!named || rule.hits >= (rule.times ?? 1)) continue;
      if (rule.fault.startsWith("kill") && !callingAction()) continue;
      if (rule.when && !rule.when(args, name)) continue;
      rule.hits++;
      return rule.fault;
    }
    return undefined;
  }
}

async function runWithFault(fault: Fault, name: string, run: () => unknown): Promise<unknown> {
  const cause = fault === "writeConflict" ? `${WRITE_CONFLICT} ` : "";
  const error = new Error(`${cause}${MARK}: ${fault} ${name}`);
  const caller = callingAction();
  if (caller && fault.startsWith("kill")) caller.killedBy = error;
  if (fault === "killAfter") return run();
  if (fault === "throwAfter" || fault === "writeConflict") await run();
  throw error;
}
