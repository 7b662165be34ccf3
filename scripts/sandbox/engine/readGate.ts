import { Slot } from "./context.ts";

const reading = new Slot<true>();

/** Lets several queries see one state of the database, by making other transactions wait. */
export class ReadGate {
  /** Counts the commits that wrote something. */
  version = 0;
  private queue: Promise<void> | undefined;

  wait(): Promise<void> | undefined {
    return this.queue && !reading.getStore() ? this.queue : undefined;
  }

  /** `read` may run again, as writers already past the gate can still commit. They are few. */
  consistently<T>(read: () => Promise<T>): Promise<T> {
    const turn = (this.queue ?? Promise.resolve()).then(async () => {
      for (;;) {
        const before = this.version;
        const result = await reading.run(true, read);
        if (this.version === before) return result;
      }
    });
    const release = () => {
      if (this.queue === queue) this.queue = undefined;
    };
    const queue: Promise<void> = turn.then(release, release);
    this.queue = queue;
    return turn;
  }
}
