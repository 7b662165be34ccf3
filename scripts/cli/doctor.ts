import { parseArgs } from "node:util";
import * as z from "zod";
import type { Command } from "./command.ts";
import { adminKey, deploymentUrl, WHICH_URL } from "./deployment.ts";

const TIMEOUT_MS = 120_000;

const finding = z.object({
  name: z.string(),
  status: z.enum(["pass", "warn", "fail"]),
  detail: z.string(),
  fix: z.string().nullable(),
});
const report = z.object({ findings: z.array(finding).min(1) });
const refusal = z.object({ error: z.object({ message: z.string() }) });

type Finding = z.infer<typeof finding>;

async function examine(url: URL, key: string): Promise<Finding[]> {
  const response = await fetch(url, {
    headers: { authorization: `Bearer ${key}` },
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(({ cause, message }: Error) => {
    const reason = (cause instanceof Error && cause.message) || message;
    throw new Error(`Could not reach ${url.origin}: ${reason}`);
  });
  const body: unknown = await response.json().catch(() => undefined);
  const findings = report.safeParse(body).data?.findings;
  if (response.ok && findings) return findings;
  const reason = refusal.safeParse(body).data?.error.message;
  throw new Error(
    `${url} answered ${response.status}. ${reason ?? `It is not Holdback. ${WHICH_URL}`}`,
  );
}

function print(findings: Finding[]): void {
  for (const { name, status, detail, fix } of findings) {
    console.log(`${status.toUpperCase()}  ${name}: ${detail}`);
    if (fix) console.log(`      Fix: ${fix}`);
  }
}

export const doctor: Command = {
  summary: "Check that a deployment is ready to take money",
  help: `Usage: holdback doctor [url] [--key KEY]

Checks a deployment's settings, Stripe account and key, webhooks and their
secrets, fees, admin, Slack and email, and says how to fix each fault.
It changes nothing.

  url         where its REST API is, such as https://<name>.convex.site
              (default: $HOLDBACK_URL). Plain http is for loopback only.
  --key KEY   an API key with the admin scope. Prefer $HOLDBACK_API_KEY, which
              stays out of shell history and the process list.

Exits with 0 if no check fails, 1 if any does, and 2 if they could not be run.`,

  async run(args) {
    const options = { key: { type: "string" } } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.length > 1) throw new Error("Give one URL, and the key in HOLDBACK_API_KEY.");
    const url = new URL(`${deploymentUrl(positionals[0] ?? process.env.HOLDBACK_URL)}/v1/doctor`);
    const findings = await examine(url, adminKey(values.key ?? process.env.HOLDBACK_API_KEY));
    print(findings);
    const count = (status: string) => findings.filter((each) => each.status === status).length;
    console.log(`\n${count("pass")} passed, ${count("warn")} warned, ${count("fail")} failed.`);
    return count("fail") > 0 ? 1 : 0;
  },
};
