import type { HttpRouter } from "convex/server";
import type { Faults } from "./faults.ts";
import { wrapHandler, type Handler } from "./internals.ts";
import { runKillable } from "./killableAction.ts";
import type { Module, Modules } from "./modules.ts";

export type Instruments = {
  faults: Faults;
  convexIds?: boolean;
  onEnterTransaction(name: string): void;
  onEnterAction(): void;
};

function instrumentFunction(name: string, exported: unknown, instruments: Instruments): unknown {
  const { faults, onEnterTransaction, onEnterAction, convexIds } = instruments;
  const wrap = (handler: Handler): Handler => {
    const { isQuery, isMutation } = exported as { isQuery?: true; isMutation?: true };
    return (ctx, args) => {
      if (isQuery || isMutation) {
        onEnterTransaction(name);
        return faults.around(name, args, () => handler(ctx, args));
      }
      onEnterAction();
      return faults.around(name, args, () => runKillable(ctx, (guarded) => handler(guarded, args)));
    };
  };
  return wrapHandler(exported, wrap, convexIds);
}

function instrumentRouter(router: HttpRouter, instruments: Instruments) {
  return {
    lookup(...route: Parameters<HttpRouter["lookup"]>) {
      const found = router.lookup(...route);
      return found && [instrumentFunction("http", found[0], instruments)];
    },
  };
}

/**
 * Gives convex-test a folder's modules, with every function named and open to faults.
 * A component's functions carry its path: `rateLimiter/lib:rateLimit`.
 */
export function instrument(modules: Modules, component: string, instruments: Instruments) {
  function instrumentModule(path: string, module: Module): Module {
    if (path === "http") {
      return { default: instrumentRouter(module.default as HttpRouter, instruments) };
    }
    const prefix = component ? `${component}/${path}` : path;
    const entries = Object.entries(module).map(([name, exported]) => [
      name,
      instrumentFunction(`${prefix}:${name}`, exported, instruments),
    ]);
    return Object.fromEntries(entries);
  }

  // convex-test finds the root of the paths by looking for this one.
  const loaders: Record<string, () => Promise<Module>> = { "_generated/api.js": async () => ({}) };
  for (const [path, load] of modules) {
    let loading: Promise<Module> | undefined;
    loaders[`${path}.js`] = () => (loading ??= load().then((m) => instrumentModule(path, m)));
  }
  return loaders;
}
