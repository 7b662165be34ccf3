import { messageOf } from "../../convex/lib/errors.ts";
import { readConfig, type Config } from "./config.ts";
import { preflight } from "./preflight.ts";
import { probeStripe } from "./probes/index.ts";
import { redact } from "./redact.ts";
import { startReport, type Report } from "./report.ts";
import type { Run } from "./run.ts";
import { withinStep } from "./session.ts";
import { PROBES_NEED, STORIES, TIDY, type Step } from "./steps/index.ts";

async function prepare(config: Config): Promise<Run> {
  try {
    return await withinStep(config, (session) => preflight(session, config));
  } catch (cause) {
    const reason = redact(messageOf(cause), [config.apiKey, config.stripeKey]);
    throw new Error(`${reason} Nothing was written.`, { cause });
  }
}

async function takeSteps(run: Run, report: Report, interrupt: AbortSignal): Promise<void> {
  const passed = new Set<Step>();

  function whySkip(needs: Step[]): string | undefined {
    if (interrupt.aborted) return "The run was interrupted.";
    const missing = needs.find((step) => !passed.has(step));
    return missing && `It needs “${missing.name}”.`;
  }

  async function take(step: Step, signal?: AbortSignal): Promise<void> {
    const start = performance.now();
    const outcome = await withinStep(run.config, (session) => step.take(session, run), signal).then(
      (detail) => ({ status: "pass" as const, detail }),
      (error: unknown) => ({ status: "fail" as const, detail: messageOf(error) }),
    );
    if (outcome.status === "pass") passed.add(step);
    const seconds = Math.round((performance.now() - start) / 100) / 10;
    report.addStep({ name: step.name, ...outcome, seconds });
  }

  for (const step of STORIES) {
    const detail = whySkip(step.needs);
    if (detail) report.addStep({ name: step.name, status: "skip", detail, seconds: 0 });
    else await take(step, interrupt);
  }
  report.say("");
  for await (const probe of probeStripe(run, interrupt, whySkip(PROBES_NEED)))
    report.addProbe(probe);
  report.say("");
  await take(TIDY);
}

/** Resolves to the exit code. It throws if it will not start, and has then written nothing. */
export async function runSmoke(args: string[], env: NodeJS.ProcessEnv): Promise<number> {
  const run = await prepare(readConfig(args, env));
  const report = startReport(run);
  await report.begin();

  // Ctrl-C skips to the tidying.
  const interrupt = new AbortController();
  const stop = () => interrupt.abort();
  process.on("SIGINT", stop);
  try {
    await takeSteps(run, report, interrupt.signal);
  } finally {
    process.off("SIGINT", stop);
  }
  return (await report.end()) ? 0 : 1;
}
