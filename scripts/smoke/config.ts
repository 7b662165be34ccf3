import { parseArgs } from "node:util";
import { adminKey, deploymentUrl, isSafeForKeys } from "../cli/deployment.ts";

const LONGEST_STEP_SECONDS = 60;

export type Config = {
  url: string;
  apiKey: string;
  stripeKey: string;
  /** Absent for the real Stripe. */
  stripeBase?: URL;
  account?: string;
  reportPath: string;
  stepMs: number;
};

function testKey(given: string | undefined): string {
  const key = given?.trim() ?? "";
  if (/^[a-z]+_live_/.test(key))
    throw new Error("STRIPE_SECRET_KEY is a live key. The smoke test runs only in test mode.");
  if (!/^[sr]k_test_\w+$/.test(key))
    throw new Error("Set STRIPE_SECRET_KEY to a test key of the deployment's Stripe account.");
  return key;
}

function stripeBase(given: string | undefined): URL | undefined {
  if (!given?.trim()) return undefined;
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !isSafeForKeys(url))
    throw new Error("STRIPE_API_BASE must be an https URL, or http on loopback.");
  return url;
}

/** Makes no request, and echoes no value: a key in the wrong place would end up in a log. */
export function readConfig(args: string[], env: NodeJS.ProcessEnv): Config {
  const options = {
    account: { type: "string" },
    report: { type: "string", default: "holdback-smoke.json" },
    "step-timeout": { type: "string", default: String(LONGEST_STEP_SECONDS) },
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length > 0)
    throw new Error("Give the deployment in HOLDBACK_URL, and its key in HOLDBACK_API_KEY.");
  const { account, report: reportPath } = values;
  if (account !== undefined && !/^acct_\w+$/.test(account))
    throw new Error("--account must be a connected account's id, which starts with acct_.");
  const seconds = Number(values["step-timeout"]);
  if (!(seconds >= 1 && seconds <= LONGEST_STEP_SECONDS))
    throw new Error(`--step-timeout must be from 1 to ${LONGEST_STEP_SECONDS} seconds.`);
  return {
    stripeKey: testKey(env.STRIPE_SECRET_KEY),
    stripeBase: stripeBase(env.STRIPE_API_BASE),
    url: deploymentUrl(env.HOLDBACK_URL),
    apiKey: adminKey(env.HOLDBACK_API_KEY),
    account,
    reportPath,
    stepMs: Math.round(seconds * 1000),
  };
}
