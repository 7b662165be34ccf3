import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { DAY_MS } from "../../convex/lib/time.ts";
import { openDataFolder, type DataFolder } from "./data/index.ts";
import { DEMO_ADMIN, DEMO_DAYS, seedDemo } from "./demo/index.ts";
import { realNow } from "./engine/clock.ts";
import { assertSafe, type EnvChanges } from "./env.ts";
import { emailedSignInUrl } from "./signIn.ts";
import { STRICTEST_BEHAVIOURS } from "./stripe/core/behaviours.ts";
import { prepareWebApp } from "./webBuild.ts";
import { startWorld, type World } from "./world.ts";

export type SandboxOptions = {
  port?: number;
  empty?: boolean;
  /** Makes the simulated Stripe as unforgiving as the real one may be. */
  strict?: boolean;
  /** The folder to keep everything in. Without one, it all stays in memory. */
  data?: string;
  /** False leaves out the web app, and so its build. */
  pages?: boolean;
  /** Called before the demo is made, if there is to be one. Requests to the URL wait for that. */
  onListening?(url: string, withDemo: boolean): void;
};
export type Sandbox = {
  world: World;
  signInUrl?: string;
  folder?: DataFolder;
  close(): Promise<void>;
};

const DEFAULT_PORT = 3210;
const STRIPE_CALLS_PER_SECOND = 25;
const STOP_WAIT_MS = 2_000;

/** Addresses from the shell, where a proxy in front of Stripe or Slack is listening. */
function proxies(): EnvChanges {
  const named = ["STRIPE_API_BASE", "SLACK_API_URL"].filter((name) => process.env[name]);
  return Object.fromEntries(named.map((name) => [name, process.env[name]]));
}

/** For the demo's admin if there is one, and otherwise for the newest. */
async function adminSignInUrl(world: World): Promise<string | undefined> {
  const { data } = await world.api.get<{ data: { id: string }[] }>("/v1/parties?role=admin");
  const admin = data.find(({ id }) => id === DEMO_ADMIN) ?? data[0];
  return admin && emailedSignInUrl(world, admin.id);
}

export async function startSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const { port = DEFAULT_PORT, empty = false, strict = false, pages = true } = options;
  const outsideAddresses = proxies();
  assertSafe(outsideAddresses);
  const folder = options.data === undefined ? undefined : await openDataFolder(options.data);
  const withDemo = !empty && !folder?.hasData;
  const building = new AbortController();
  let signInUrl: string | undefined;

  async function prepare(world: World): Promise<void> {
    options.onListening?.(world.url, withDemo);
    if (withDemo) {
      await seedDemo(world);
      await world.advanceTo(realNow());
    }
    await folder?.resume(world);
    signInUrl = await adminSignInUrl(world);
    // The demo's past is made at full speed, and with no proxy in the way.
    world.stripe.setRateLimit(STRIPE_CALLS_PER_SECOND);
    world.setEnv(outsideAddresses);
    folder?.startSaving(world);
  }

  const world = await startWorld({
    port,
    startAt: realNow() - (withDemo ? DEMO_DAYS * DAY_MS : 0),
    ...folder?.worldOptions,
    stripe: {
      rateLimit: Infinity,
      behaviours: strict ? STRICTEST_BEHAVIOURS : {},
      ...folder?.worldOptions.stripe,
    },
    web: pages ? prepareWebApp(building.signal) : undefined,
    onError: ({ source, error }) => console.error(`${source} failed:`, error),
    prepare,
  }).catch(async (error: unknown) => {
    building.abort();
    await folder?.close();
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new Error(`Port ${port} is in use. Choose another with --port.`);
  });

  async function close(): Promise<void> {
    building.abort();
    await world.close();
    await folder?.close();
  }
  return { world, signInUrl, folder, close };
}

export function parseSandboxArgs(args: string[]): SandboxOptions {
  const flag = { type: "boolean" } as const;
  const text = { type: "string" } as const;
  const options = { port: text, data: text, empty: flag, strict: flag } as const;
  const { port, data, empty, strict } = parseArgs({ args, options }).values;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65_535)) {
    throw new Error(`--port must be a number from 0 to 65535, not "${port}".`);
  }
  if (data === "") throw new Error("--data must name a folder.");
  return { port: port === undefined ? undefined : Number(port), data, empty, strict };
}

/** The `sandbox` command. The sandbox runs until the process is told to stop. */
export async function runSandbox(args: string[]): Promise<void> {
  function onListening(url: string, withDemo: boolean): void {
    console.log(`Holdback's sandbox is at ${url}`);
    if (withDemo) console.log(`Playing ${DEMO_DAYS} days of demo data first…`);
  }
  const options = { ...parseSandboxArgs(args), onListening };
  const proxied = Object.keys(proxies());
  const { world, signInUrl, folder, close } = await startSandbox(options);

  async function stop(): Promise<void> {
    const closing = close();
    if (folder) {
      // An action that is cut off is not run again, and its work then waits for a cron.
      await Promise.race([closing, sleep(STOP_WAIT_MS)]);
      folder.save();
    }
    process.exit();
  }
  let stopping: Promise<void> | undefined;
  // npm passes on a Ctrl-C that this process has already had from the terminal.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void (stopping ??= stop()));

  for (const note of folder?.notes ?? []) console.log(note);
  for (const name of proxied)
    console.log(`${name} is set, so those calls go there, and not to this sandbox's stand-in.`);
  if (signInUrl) console.log(`Sign in as an admin: ${signInUrl}`);
  console.log(`API key: ${world.apiKey}`);
  const kept = folder ? `saved in ${folder.dir}` : "in memory";
  console.log(`Everything is ${kept}, and no real money can move. Ctrl-C stops it.`);
}
