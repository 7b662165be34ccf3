const RealDate = Date;

export const realNow = (): number => RealDate.now();

export type ClockOptions = { startAt?: number; frozen?: boolean };

export type Clock = {
  readonly frozen: boolean;
  now(): number;
  /** How far a running clock is ahead of real time, in ms. */
  offset(): number;
  /** Jumps forward, running nothing on the way. An earlier time is ignored. */
  moveTo(time: number): void;
  /** Restores the real `Date`. */
  uninstall(): void;
};

let installed = false;

/** Takes over the global `Date`, so that the backend and every stand-in agree on the time. */
export function installClock({ startAt = realNow(), frozen = false }: ClockOptions): Clock {
  if (installed) throw new Error("The clock is global: close one world before starting another.");
  installed = true;

  const base = frozen ? () => 0 : realNow;
  let offset = startAt - base();
  const now = () => base() + offset;

  globalThis.Date = new Proxy(RealDate, {
    apply: () => new RealDate(now()).toString(),
    construct: (target, args, subclass) =>
      Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
    get: (target, key) => (key === "now" ? now : Reflect.get(target, key)),
  });

  return {
    frozen,
    now,
    offset: () => offset,
    moveTo(time) {
      offset += Math.max(0, Math.ceil(time - now()));
    },
    uninstall() {
      globalThis.Date = RealDate;
      installed = false;
    },
  };
}
