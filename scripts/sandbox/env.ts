/** Variables to set; `undefined` unsets one. */
export type EnvChanges = Record<string, string | undefined>;

/** Without these, each SDK falls back to the real service. */
const ADDRESSES = ["STRIPE_API_BASE", "SLACK_API_URL", "RESEND_BASE_URL"];

export function assertSafe(changes: EnvChanges): void {
  if (/^\s*[a-z]+_live_/.test(changes.STRIPE_SECRET_KEY ?? "")) {
    throw new Error("STRIPE_SECRET_KEY is a live key. The sandbox never runs with one: unset it.");
  }
  for (const name of ADDRESSES) {
    if (name in changes && !/^https?:\/\/./.test(changes[name] ?? "")) {
      throw new Error(`${name} must be an http(s) URL, or calls would go to the real service.`);
    }
  }
}

function write(changes: EnvChanges): void {
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) delete process.env[name];
    else process.env[name] = value;
  }
}

/** Edits `process.env`, which is where convex/ reads its settings, and can put it all back. */
export function borrowEnv() {
  const original: EnvChanges = {};
  return {
    set(changes: EnvChanges): void {
      assertSafe(changes);
      for (const name of Object.keys(changes)) {
        if (!(name in original)) original[name] = process.env[name];
      }
      write(changes);
    },
    restore: () => write(original),
  };
}
