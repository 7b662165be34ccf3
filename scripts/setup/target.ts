import { isSafeForKeys } from "../cli/deployment.ts";
import type { Plan } from "./plan.ts";

/** Which deployment to act on. Only a self-hosted one has a `url`. */
export type Target = { key: string; url?: string };

export function checkAddress(value: string): string | undefined {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  const isSafe = url && isSafeForKeys(url);
  return isSafe && !url.username && !url.password ? undefined : "must be a plain https URL";
}

// A project's key or a preview key would leave the choice of deployment to Convex's CLI.
function checkDeployKey(value: string): string | undefined {
  return /^(?!project:)\w+:[^:|]+\|./.test(value)
    ? undefined
    : "must be the deploy key of one deployment, such as prod:<name>|…";
}

const isAddress = (value: string): boolean => /^https?:/.test(value);

export async function chooseTarget(plan: Plan): Promise<Target> {
  const { env } = plan.shell;
  if (env.CONVEX_DEPLOY_KEY && env.CONVEX_SELF_HOSTED_URL) {
    throw new Error("Both CONVEX_DEPLOY_KEY and CONVEX_SELF_HOSTED_URL are set. Unset one.");
  }
  plan.keepSecret(env.CONVEX_DEPLOY_KEY);
  const answer = await plan.ask({
    name: "CONVEX_DEPLOY_KEY or CONVEX_SELF_HOSTED_URL",
    message: "a deploy key from Convex's dashboard, or the address of your own backend",
    given: env.CONVEX_DEPLOY_KEY || env.CONVEX_SELF_HOSTED_URL,
    secret: !env.CONVEX_SELF_HOSTED_URL,
    check: (value) => (isAddress(value) ? checkAddress(value) : checkDeployKey(value)),
  });
  const url = answer && isAddress(answer) ? answer.replace(/\/+$/, "") : undefined;
  const key = url
    ? await plan.ask({
        name: "CONVEX_SELF_HOSTED_ADMIN_KEY",
        message: "the key that the backend's generate_admin_key.sh prints",
        given: env.CONVEX_SELF_HOSTED_ADMIN_KEY,
        secret: true,
      })
    : answer;
  plan.stopAtProblems();
  return { key: key ?? "", url };
}
