import { SECOND } from "../time.ts";

/** Stripe dates things in whole seconds, so the judge does too. */
const secondOf = (ms: number): number => Math.floor(ms / SECOND);

/** A number, and every value that it has had. */
export class Series {
  private readonly points: { second: number; value: number }[];

  constructor(first = 0) {
    this.points = [{ second: -Infinity, value: first }];
  }

  get now(): number {
    return this.points.at(-1)!.value;
  }

  set(at: number, value: number): void {
    if (value !== this.now) this.points.push({ second: secondOf(at), value });
  }

  /** Each value in force at some moment from the second of `from` to that of `to`. */
  during(from: number, to = Infinity): number[] {
    return this.points
      .filter(({ second }, index) => {
        const until = this.points[index + 1]?.second ?? Infinity;
        return second <= secondOf(to) && until >= secondOf(from);
      })
      .map(({ value }) => value);
  }

  most(from: number, to?: number): number {
    return Math.max(...this.during(from, to));
  }

  least(from: number, to?: number): number {
    return Math.min(...this.during(from, to));
  }

  /** Whether it has ever been exactly this much under an earlier value. */
  fellBy(amount: number): boolean {
    const values = this.during(0);
    return values.some((value, index) => values.includes(value - amount, index));
  }

  /** The sum of its rises after its first fall. */
  get recovered(): number {
    const fall = this.points.find(
      ({ value }, index) => value < (this.points[index - 1]?.value ?? 0),
    );
    return fall ? this.travel(fall.second * SECOND, 1) : 0;
  }

  /** The sum of its rises since `from`, or with -1, of its falls. */
  travel(from: number, direction: 1 | -1): number {
    const values = this.during(from);
    return values
      .slice(1)
      .reduce((sum, value, index) => sum + Math.max(0, direction * (value - values[index]!)), 0);
  }
}
