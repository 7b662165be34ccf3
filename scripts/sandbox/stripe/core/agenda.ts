import { insertSorted } from "../../sorted.ts";
import type { Task } from "./tasks.ts";

/** Things that wait for a time on the clock. */
export class DueQueue<T> {
  private readonly times: number[] = [];
  private readonly byTime = new Map<number, { items: T[]; taken: number }>();

  add(dueAt: number, item: T): void {
    const batch = this.byTime.get(dueAt);
    if (batch) {
      batch.items.push(item);
      return;
    }
    this.byTime.set(dueAt, { items: [item], taken: 0 });
    insertSorted(this.times, dueAt, (time) => time);
  }

  /** Everything that still waits, soonest first. */
  entries(): [dueAt: number, item: T][] {
    return this.times.flatMap((dueAt) => {
      const { items = [], taken = 0 } = this.byTime.get(dueAt) ?? {};
      return items.slice(taken).map((item): [number, T] => [dueAt, item]);
    });
  }

  nextDueAt(): number {
    return this.times[0] ?? Infinity;
  }

  takeDue(): T | undefined {
    const dueAt = this.nextDueAt();
    const batch = this.byTime.get(dueAt);
    if (!batch || dueAt > Date.now()) return undefined;
    const item = batch.items[batch.taken++];
    if (batch.taken === batch.items.length) {
      this.byTime.delete(dueAt);
      this.times.shift();
    }
    return item;
  }
}

/** Changes that Stripe makes by itself, later. */
export class Agenda extends DueQueue<Task> {
  readonly run: (task: Task) => void;

  constructor(run: (task: Task) => void) {
    super();
    this.run = run;
  }

  after(delayMs: number, task: Task): void {
    this.add(Date.now() + delayMs, task);
  }

  runDue(): void {
    for (let task = this.takeDue(); task; task = this.takeDue()) this.run(task);
  }
}
