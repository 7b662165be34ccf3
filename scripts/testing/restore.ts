// An operator's steps around a restore, as the deployment guide gives them.
import type { marketplace } from "./marketplace.ts";

type Market = Awaited<ReturnType<typeof marketplace>>;

/** Lets work in flight end, pauses, and goes back to the backup. */
export async function restore(
  m: Market,
  backup: Parameters<Market["engine"]["restore"]>[0],
): Promise<void> {
  await m.advance({ hours: 2 });
  m.setEnv({ HOLDBACK_PAUSED: "true" });
  await m.engine.restore(backup);
}

export function explain(m: Market, { id }: { id: string }): Promise<unknown> {
  return m.asAdmin(`/v1/books/mismatches/${id}/explain`);
}

export async function resume(m: Market): Promise<void> {
  m.setEnv({ HOLDBACK_PAUSED: undefined });
  await m.advance({ hours: 1 });
}
