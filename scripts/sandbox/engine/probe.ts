// Runs one empty function on convex-test, to find its private state.
import { AsyncLocalStorage } from "node:async_hooks";
import { convexTest } from "convex-test";
import { moveToSlot } from "./context.ts";
import type { Backend } from "./internals.ts";
import type { State } from "./internals.types.ts";

const MOVED = "convex-test's private state has moved.";

type Storage = AsyncLocalStorage<unknown>;

/** Each storage that convex-test enters, with a value that it put there. */
async function findStorages(): Promise<Map<Storage, object>> {
  const found = new Map<Storage, object>();
  const { run } = AsyncLocalStorage.prototype;
  const backend = convexTest({ modules: { "_generated/api.js": async () => ({}) } });
  function spy(this: Storage, store: object, ...rest: unknown[]): unknown {
    found.set(this, store);
    return Reflect.apply(run, this, [store, ...rest]);
  }
  AsyncLocalStorage.prototype.run = spy as typeof run;
  try {
    await backend.run(async () => {});
  } finally {
    AsyncLocalStorage.prototype.run = run;
  }
  return found;
}

const storages = await findStorages();
for (const storage of storages.keys()) moveToSlot(storage);

function storageWith<Store>(field: keyof Store): [AsyncLocalStorage<Store>, Store] {
  const entry = [...storages].find(([, store]) => field in store);
  if (!entry) throw new Error(MOVED);
  return entry as [AsyncLocalStorage<Store>, Store];
}

const [calls] = storageWith<{ componentPath: string }>("componentPath");

/** Of the running function. The app's own path is empty. */
export const currentComponent = (): string => calls.getStore()?.componentPath ?? "";

const [states, { components }] = storageWith<State>("transactionManager");

/** The state is reachable only as the store that each of a backend's methods enters. */
export function captureState(backend: Backend): State {
  let state: State | undefined;
  const { run } = states;
  states.run = ((store: State) => (state = store)) as typeof run;
  try {
    void backend.finishInProgressScheduledFunctions();
  } finally {
    states.run = run;
  }
  if (!state) throw new Error(MOVED);
  return state;
}

/** convex-test's own check of a value, which throws its own message. */
export function validateAsStock(validator: unknown, value: unknown): void {
  const tables = new Map([["", { documentType: validator }]]);
  components[""]?.db._validate.call({ _schema: { schemaValidation: true, tables } }, "", value);
}
