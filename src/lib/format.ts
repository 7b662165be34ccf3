export { formatMoney as money } from "../../convex/lib/money";

const DAY = { month: "short", day: "numeric", year: "numeric" } as const;
const TIME = { hour: "numeric", minute: "2-digit" } as const;

const FORMATS = {
  day: new Intl.DateTimeFormat(undefined, DAY),
  minute: new Intl.DateTimeFormat(undefined, { ...DAY, ...TIME }),
  exact: new Intl.DateTimeFormat(undefined, {
    ...DAY,
    ...TIME,
    weekday: "short",
    timeZoneName: "short",
  }),
};

export type Precision = keyof typeof FORMATS;

/** In the reader's own time zone. */
export function formatTime(time: string | number, precision: Precision = "minute"): string {
  return FORMATS[precision].format(new Date(time)).replace(/ (?=[AP]M)/, "\u00a0");
}

export const percent = (bps: number): string => `${bps / 100}%`;

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number.toLocaleString("en-US")} ${number === 1 ? one : many}`;
}

export function fileSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  return kilobytes < 1024 ? `${kilobytes} KB` : `${Number((kilobytes / 1024).toFixed(1))} MB`;
}

/** `held_orders` and `order.funded` as "Held orders" and "Order funded". */
export function sentence(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[_.]/g, " ");
}
