// Setup keeps no record of its progress. Each run reads Convex and Stripe, and plans what is left.
import { messageOf } from "../../convex/lib/errors.ts";
import { doctor } from "../cli/doctor.ts";
import { convexAt, runCli, type RunCli } from "./convexCli.ts";
import { openCopy } from "./copy.ts";
import { checkDeployment, planDeploy, readDeployment } from "./deployment.ts";
import { planEndpoints } from "./endpoints.ts";
import { askForAdmin, askForFee, chooseKey, planAdmin, planFee } from "./firstRecords.ts";
import { parseOptions } from "./options.ts";
import { Plan, type Shell } from "./plan.ts";
import { checkReachable, checkSameAccount, planPayouts, stripeFor } from "./stripeAccount.ts";
import { chooseTarget } from "./target.ts";
import { planVariables } from "./variables.ts";
import { planWebApp, readWebApp, type WebFile } from "./webApp.ts";

export type Tools = { runCli: RunCli; readWebApp(): Promise<WebFile[]> };

type Planned = { heading: string; siteUrl: string; key: string | undefined };

async function makePlan(plan: Plan, tools: Tools): Promise<Planned> {
  const { shell, options } = plan;
  const target = await chooseTarget(plan);
  shell.say("Reading the deployment…");
  const deployment = await readDeployment(convexAt(target, shell.env, tools.runCli));
  checkDeployment(plan, deployment);
  plan.stopAtProblems();

  const copy = openCopy(shell.cwd, deployment.siteUrl);
  const wanted = await planVariables(plan, deployment, copy);
  checkReachable(plan, deployment, wanted);
  const { key, store } = await chooseKey(plan, deployment, copy);
  const admin = key && !deployment.hasAdmin ? await askForAdmin(plan) : undefined;
  const feeBps = key ? await askForFee(plan, deployment) : undefined;
  if (!plan.prompts && !options.yes && !options["dry-run"]) {
    plan.problems.push("--yes is missing, and there is no terminal to ask at. Or use --dry-run.");
  }
  plan.stopAtProblems();

  const stripe = stripeFor(wanted);
  await checkSameAccount(plan, stripe, deployment);
  await planEndpoints({ plan, stripe, deployment, copy });
  plan.stopAtProblems();

  planDeploy(plan, deployment);
  const files = options["no-web"] ? undefined : await tools.readWebApp();
  planWebApp(plan, target, deployment, wanted, files);
  if (store) plan.steps.push(store);
  if (key && admin) planAdmin(plan, deployment, key, admin);
  if (key && feeBps !== undefined) planFee(plan, deployment, key, feeBps);
  await planPayouts(plan, stripe);

  const mode = wanted.STRIPE_SECRET_KEY?.includes("_live_") ? "LIVE" : "test";
  const { siteUrl } = deployment;
  return { heading: `The plan for ${siteUrl}, in Stripe's ${mode} mode:`, siteUrl, key };
}

async function carryOut(plan: Plan): Promise<void> {
  for (const [index, { title, run }] of plan.steps.entries()) {
    plan.shell.say(`[${index + 1}/${plan.steps.length}] ${title}`);
    await run().catch((error: unknown) => {
      const advice = "Fix that and run the same command again. It continues from what is there.";
      throw new Error(`Step ${index + 1} failed: ${messageOf(error)}\n${advice}`);
    });
  }
}

async function planAndRun(plan: Plan, tools: Tools): Promise<number> {
  const { say } = plan.shell;
  const sayNotes = () => plan.notes.forEach((note) => say(`Note: ${plan.redact(note)}`));

  const { heading, siteUrl, key } = await makePlan(plan, tools);
  const steps = plan.steps.map(({ title }, index) => `  ${index + 1}. ${title}`);
  say(
    ["", heading, ...steps, ...(key ? ["The doctor then checks the result."] : []), ""].join("\n"),
  );
  sayNotes();
  if (plan.options["dry-run"]) {
    say("This was a dry run. Nothing was changed.");
    return 0;
  }
  if (!plan.options.yes && !(await plan.prompts?.confirm("Go ahead?"))) {
    throw new Error("Stopped. Nothing was changed.");
  }

  await carryOut(plan);
  say("");
  // It is called in this process, so the key is in no process list.
  const exitCode = key ? await doctor.run([siteUrl, "--key", key]) : 0;
  say(`\nHoldback is deployed at ${siteUrl}.${exitCode ? " Fix what the doctor found." : ""}`);
  sayNotes();
  return exitCode;
}

/** Resolves to the exit code. */
export async function runSetup(
  args: string[],
  shell: Shell,
  tools: Tools = { runCli, readWebApp },
): Promise<number> {
  const plan = new Plan(shell, parseOptions(args));
  return planAndRun(plan, tools).catch((error: unknown) => {
    throw new Error(plan.redact(messageOf(error)));
  });
}
