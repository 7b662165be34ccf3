import { AsyncLocalStorage } from "node:async_hooks";

const frames = new AsyncLocalStorage<unknown[]>();
let slots = 0;

/**
 * A value that follows async work, as an AsyncLocalStorage's does. Node 20 visits each of those for
 * every new promise, so all slots share one.
 */
export class Slot<T> {
  private readonly index = slots++;

  getStore(): T | undefined {
    return frames.getStore()?.[this.index] as T | undefined;
  }

  run<Result>(value: T | undefined, work: () => Result): Result {
    const frame = frames.getStore()?.slice() ?? [];
    frame[this.index] = value;
    return frames.run(frame, work);
  }
}

/** Moves a library's storage into a slot. It must be idle, and need only these three methods. */
export function moveToSlot(storage: AsyncLocalStorage<unknown>): void {
  const slot = new Slot();
  storage.disable();
  Object.assign(storage, {
    getStore: () => slot.getStore(),
    run: (value: unknown, work: () => unknown) => slot.run(value, work),
    exit: (work: () => unknown) => slot.run(undefined, work),
  });
}
