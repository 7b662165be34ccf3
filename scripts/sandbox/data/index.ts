// `--data DIR`: opens the folder, and decides when to save.
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import fs from "node:fs";
import path from "node:path";
import { exists } from "../engine/exportLayout.ts";
import { generateSigningKeys } from "../signingKeys.ts";
import { STRIPE_KEY } from "../wiring.ts";
import type { World, WorldOptions } from "../world.ts";
import { recover } from "./atomicWrite.ts";
import * as load from "./load.ts";
import { lockFolder } from "./lock.ts";
import { readFolder, type Contents } from "./read.ts";
import { createSaver } from "./saver.ts";

export type DataFolder = Awaited<ReturnType<typeof openDataFolder>>;

/** Work that no client has seen yet is saved this often. */
const SAVE_EVERY_MS = 1_000;
/** Node announces each `fetch` here, before it sends anything. */
const FETCH_CHANNEL = "undici:request:create";

function cannotOpen(dir: string, cause: unknown): Error {
  const { message, code, path: file } = cause as NodeJS.ErrnoException;
  const reasons: Record<string, string> = {
    EACCES: `You lack permission to read or write ${file}.`,
    ENOENT: `${file} is missing.`,
    ENOTDIR: `Part of ${file} is a file, where a folder must be.`,
  };
  const reason = reasons[code ?? ""] ?? message;
  return new Error(`Cannot open the data folder ${dir}. Nothing in it was changed.\n${reason}`, {
    cause,
  });
}

async function lockAndRead(dir: string): Promise<Contents & { unlock(): Promise<void> }> {
  if (exists(dir) && !fs.statSync(dir).isDirectory())
    throw new Error("It is a file, not a folder.");
  fs.mkdirSync(dir, { recursive: true });
  const unlock = await lockFolder(dir);
  try {
    return { ...readFolder(dir), unlock };
  } catch (error) {
    await unlock();
    throw error;
  }
}

/** Continuing would show clients changes that a restart loses. The last save is intact. */
function exitUnsaved(dir: string, error: unknown): never {
  console.error(`The sandbox has stopped, because it cannot save to ${dir}. ${String(error)}`);
  process.exit(1);
}

/** Nothing is written until `startSaving`, so a start that fails or is killed changes nothing. */
export async function openDataFolder(name: string) {
  const dir = path.resolve(name);
  const refuse = (error: unknown): never => {
    throw cannotOpen(dir, error);
  };
  const { unlock, ...contents } = await lockAndRead(dir).catch(refuse);
  const { database, state } = contents;
  const signingKeys = state?.manifest.signingKeys ?? (await generateSigningKeys());
  const notes: string[] = [];

  let saveChanges: ReturnType<typeof createSaver>;
  let releaseJobs: (() => void) | undefined;
  let saving: { world: World; timer: NodeJS.Timeout } | undefined;
  let onSaving: () => void;
  const savingStarted = new Promise<void>((resolve) => (onSaving = resolve));

  function save(): void {
    try {
      if (saving) saveChanges(saving.world, signingKeys);
    } catch (error) {
      exitUnsaved(dir, error);
    }
  }

  /** Saves before an event goes to a marketplace's endpoint, as it does before a reply. */
  function beforeFetch(message: unknown): void {
    if (!saving) return;
    const { origin } = (message as { request: { origin: string } }).request;
    const { stripe, slack, resend } = saving.world;
    if (![stripe, slack, resend].some(({ url }) => new URL(url).origin === origin)) save();
  }

  async function beforeStripeReplies(apiKey: string | undefined): Promise<void> {
    const isProxied = saving && process.env.STRIPE_API_BASE !== saving.world.stripe.url;
    if (apiKey === STRIPE_KEY && !isProxied) return;
    await savingStarted;
    save();
  }

  const worldOptions: WorldOptions = {
    ...(database && {
      startAt: load.startingTime(database, state),
      convexIds: load.hasConvexIds(database),
    }),
    env: signingKeys,
    formerUrls: state?.manifest.urls,
    stripe: {
      saved: state?.stripe,
      preferredPort: state?.manifest.stripePort,
      beforeReply: beforeStripeReplies,
    },
    beforeReply: save,
    load(engine, clock) {
      if (database) releaseJobs = engine.hold();
      saveChanges = createSaver(dir, contents, { engine, clock });
      return load.loadEngine(contents, { engine, clock }).catch(refuse);
    },
  };

  return {
    dir,
    hasData: database !== undefined,
    /** What to tell the person about the folder. */
    notes,
    worldOptions,
    save,

    async resume(world: World): Promise<void> {
      if (!database) return;
      if (state) load.loadStandIns(world, state);
      else notes.push(...(await load.adoptExport(world, database)));
      if (state && state.manifest.apiKey !== world.apiKey) {
        notes.push("The saved API key no longer works, so there is a new one.");
      }
      notes.push(...load.describeGaps(database, world.engine));
    },

    startSaving(world: World): void {
      recover(dir);
      saving = { world, timer: setInterval(save, SAVE_EVERY_MS).unref() };
      save();
      subscribe(FETCH_CHANNEL, beforeFetch);
      onSaving();
      releaseJobs?.();
    },

    async close(): Promise<void> {
      save();
      clearInterval(saving?.timer);
      unsubscribe(FETCH_CHANNEL, beforeFetch);
      saving = undefined;
      await unlock();
    },
  };
}
