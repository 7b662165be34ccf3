// The first key, admin and fee. Each is made only on a deployment that has none.
import { makeKey } from "../../convex/auth/keys.ts";
import * as fields from "../../convex/lib/fields.ts";
import { sha256 } from "../../convex/lib/secrets.ts";
import { restClient } from "../sandbox/restClient.ts";
import type { Copy } from "./copy.ts";
import type { Deployment } from "./deployment.ts";
import type { Plan, Step } from "./plan.ts";

const TIMEOUT_MS = 60_000;

type Admin = { id: string; name: string; email: string };

/** A shell may hold another deployment's key, so a key counts only if this one knows its hash. */
async function knownKey(plan: Plan, { adminKeyHashes }: Deployment, copy: Copy) {
  for (const key of [copy.values.HOLDBACK_API_KEY, plan.shell.env.HOLDBACK_API_KEY?.trim()]) {
    if (key && adminKeyHashes.includes(await sha256(key))) return key;
  }
  return undefined;
}

/** Resolves to an admin key if there is one, and to the step that stores it if it is new. */
export async function chooseKey(
  plan: Plan,
  deployment: Deployment,
  copy: Copy,
): Promise<{ key?: string; store?: Step }> {
  if (deployment.hasKey) {
    const key = await knownKey(plan, deployment, copy);
    if (key) return { key };
    plan.notes.push(
      "Without an admin key, setup cannot run the doctor or add an admin or a fee. Set " +
        "HOLDBACK_API_KEY. If every key is lost, `npx convex run access/keys:bootstrap` makes one.",
    );
    return {};
  }
  const { secret, ...hashed } = await makeKey();
  async function run(): Promise<void> {
    // Saved before it works, so that no failure leaves a key that nobody has.
    copy.save({ HOLDBACK_API_KEY: secret });
    await deployment.convex(["run", "access/keys:store", JSON.stringify(hashed)]);
  }
  return { key: secret, store: { title: "Make the first API key, and add it to the copy", run } };
}

function apiOf({ siteUrl }: Deployment, key: string): ReturnType<typeof restClient> {
  const send = (path: string, init: RequestInit) =>
    fetch(siteUrl + path, { ...init, redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS) });
  return restClient(send, key);
}

export async function askForAdmin(plan: Plan): Promise<Admin> {
  const { options } = plan;
  const ask = async (option: "id" | "name" | "email") =>
    (await plan.ask({
      name: `--admin-${option}`,
      message: `the first admin's ${option}`,
      given: options[`admin-${option}`],
      check: (value) => (fields[option].safeParse(value).success ? undefined : "is not valid"),
    })) ?? "";
  return { id: await ask("id"), name: await ask("name"), email: await ask("email") };
}

export function planAdmin(plan: Plan, deployment: Deployment, key: string, admin: Admin): void {
  const { id, name, email } = admin;
  const path = `/v1/parties/${encodeURIComponent(id)}`;
  plan.add(`Add ${name} <${email}> as the admin "${id}"`, async () => {
    const api = apiOf(deployment, key);
    // A PUT would give an existing customer's id the role.
    if ((await api.try.get(path)).status === 200) {
      throw new Error(`There is already a party "${id}". Choose another with --admin-id.`);
    }
    await api.put(path, { name, email, role: "admin" });
    if (!plan.shell.prompts) {
      // The output may be a log, and a link would let its reader in as an admin.
      return void plan.notes.push(`To sign in, ask for a link with POST ${path}/sign-in-link.`);
    }
    const { url } = await api.post<{ url: string }>(`${path}/sign-in-link`);
    plan.notes.push(`Sign in within an hour: ${url}`);
  });
}

/** Resolves to basis points. */
export async function askForFee(plan: Plan, deployment: Deployment): Promise<number | undefined> {
  const given = plan.options["fee-percent"];
  if (deployment.hasFees) {
    if (given) plan.notes.push("--fee-percent is ignored, since there are fee schedules already.");
    return undefined;
  }
  const percent = await plan.ask({
    name: "--fee-percent",
    message: "your share of each order's price, which the provider bears",
    given,
    optional: true,
    check: (value) => (/^\d\d?(\.\d\d?)?$/.test(value) ? undefined : "must be from 0 to 99.99"),
  });
  if (percent) return Math.round(Number(percent) * 100);
  plan.notes.push("No fee is set, and orders need one. Use --fee-percent, or the Fees page.");
  return undefined;
}

export function planFee(plan: Plan, deployment: Deployment, key: string, bps: number): void {
  const [currency = "usd"] = deployment.currencies;
  plan.add(`Charge providers ${bps / 100}% of each order in ${currency}`, async () => {
    const providerBands = [{ upTo: null, bps }];
    await apiOf(deployment, key).post("/v1/fee-schedules", { currency, providerBands });
  });
}
