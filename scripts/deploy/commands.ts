// `convex deploy` goes to production by default and `convex run` to dev, so the second must be told
// where the first went. This follows cli/lib/deploymentSelection.ts of the pinned Convex.
import fs from "node:fs";
import path from "node:path";
import { parseArgs, parseEnv } from "node:util";

type Env = Record<string, string | undefined>;
type Shell = { cwd: string; env: Env };

const MIGRATE = ["run", "jobs/upgrade:all"];

const TEXT = { type: "string" } as const;
const OPTIONS = {
  "admin-key": TEXT,
  "env-file": TEXT,
  "preview-create": TEXT,
  "preview-name": TEXT,
  url: TEXT,
  // Listed so that their values are not taken for options.
  cmd: TEXT,
  message: TEXT,
  help: { type: "boolean", short: "h" },
} as const;

const DEPLOYS_NOTHING = ["dry-run", "help", "debug-bundle-path", "write-push-request"];
const NAMES_A_DEPLOYMENT = ["prod", "deployment", "deployment-name", "preview-name", "url"];

function readOptions(args: string[]) {
  const values: Record<string, unknown> = parseArgs({
    args,
    options: OPTIONS,
    strict: false,
  }).values;
  return {
    hasAny: (names: string[]) => names.some((name) => name in values),
    text: (name: string) => (typeof values[name] === "string" ? values[name] : undefined),
  };
}

/** The variables that Convex's CLI chooses a deployment by. */
function variablesOf({ cwd, env }: Shell, envFile: string | undefined): Env {
  const read = (name: string): Env => {
    const file = path.resolve(cwd, name);
    return fs.existsSync(file) ? (parseEnv(fs.readFileSync(file, "utf8")) as Env) : {};
  };
  return envFile ? read(envFile) : { ...read(".env"), ...read(".env.local"), ...env };
}

/** What Convex names a preview by default. */
function branchOf(env: Env): string | undefined {
  if (env.VERCEL) return env.VERCEL_GIT_COMMIT_REF;
  if (env.NETLIFY) return env.HEAD;
  if (env.CF_PAGES || env.WORKERS_CI) return env.CF_PAGES_BRANCH ?? env.WORKERS_CI_BRANCH;
  return env.CI ? (env.GITHUB_HEAD_REF ?? env.CI_COMMIT_REF_NAME) : undefined;
}

/** The option that sends `convex run` where a deploy goes, unless the variables already do. */
function selectorFor(args: string[], shell: Shell): string[] {
  const { text } = readOptions(args);
  const variables = variablesOf(shell, text("env-file"));
  const key = variables.CONVEX_DEPLOY_KEY || variables.CONVEX_DEPLOYMENT_TOKEN;
  if (!key) {
    const { CONVEX_SELF_HOSTED_URL: url, CONVEX_SELF_HOSTED_ADMIN_KEY: adminKey } = variables;
    return url && adminKey ? [] : ["--prod"];
  }
  if (/^project:.*\|/.test(key)) return ["--prod"];
  if (!/^preview:[^:|]*:[^:|]*\|/.test(key)) return [];
  const name = text("preview-create") ?? text("preview-name") ?? branchOf(shell.env);
  if (!name) throw new Error("This is a preview deploy key. Name the preview with --preview-name.");
  return ["--preview-name", name];
}

/** The arguments of each run of Convex's CLI, in order. */
export function deployCommands(args: string[], shell: Shell): string[][] {
  const { hasAny, text } = readOptions(args);
  const deploy = ["deploy", ...args];
  if (hasAny(DEPLOYS_NOTHING)) return [deploy];

  const [url, adminKey, envFile] = ["url", "admin-key", "env-file"].map(text);
  if (url && adminKey) return [deploy, [...MIGRATE, "--url", url, "--admin-key", adminKey]];
  const source = envFile ? ["--env-file", envFile] : [];
  return [deploy, [...MIGRATE, ...source, ...selectorFor(args, shell)]];
}

/** `args` are those of `convex run`. Unless they name a deployment, it is the one a deploy uses. */
export function migrateCommands(args: string[], shell: Shell): string[][] {
  const selector = readOptions(args).hasAny(NAMES_A_DEPLOYMENT) ? [] : selectorFor(args, shell);
  return [[...MIGRATE, ...args, ...selector]];
}
