import { writeFile } from "node:fs/promises";
import Stripe from "stripe";
import { messageOf } from "../../convex/lib/errors.ts";
import manifest from "../../package.json" with { type: "json" };
import type { ProbeResult } from "./probes/index.ts";
import { redact } from "./redact.ts";
import type { Run } from "./run.ts";

type StepResult = {
  name: string;
  status: "pass" | "fail" | "skip";
  detail: string;
  seconds: number;
};

export type Report = ReturnType<typeof startReport>;

function describeProbe(probe: ProbeResult): string {
  if (probe.status === "not probed") return `NOT PROBED  ${probe.behaviour}: ${probe.reason}`;
  const [stripe, simulator] = [probe.stripe, probe.simulator].map((value) => JSON.stringify(value));
  return probe.status === "same"
    ? `SAME        ${probe.behaviour}: ${stripe}`
    : `DIFFERS     ${probe.behaviour}: ${stripe}, where the simulator has ${simulator}`;
}

/** All that is printed or written passes through here, and so through `redact`. */
export function startReport({ id, config, currency, country, findings }: Run) {
  const startedAt = new Date().toISOString();
  const steps: StepResult[] = [];
  const probes: ProbeResult[] = [];
  const clean = (text: string) => redact(text, [config.apiKey, config.stripeKey]);
  const say = (line: string) => console.log(clean(line));

  /** `passed` is false until the run has ended, so that a killed run's report is no pass. */
  async function write(passed: boolean): Promise<void> {
    const report = {
      passed,
      run: id,
      startedAt,
      holdback: manifest.version,
      node: process.version,
      stripe: { apiVersion: Stripe.API_VERSION, direct: !config.stripeBase, country, currency },
      steps,
      probes,
      doctorAtStart: findings,
    };
    const cleanText = (_key: string, value: unknown) =>
      typeof value === "string" ? clean(value) : value;
    await writeFile(config.reportPath, `${JSON.stringify(report, cleanText, 2)}\n`);
  }

  return {
    say,
    async begin(): Promise<void> {
      await write(false).catch((cause: unknown) => {
        throw new Error(`Choose another --report. ${messageOf(cause)}`, { cause });
      });
      say(`Run ${id}, in ${currency.toUpperCase()}.`);
      for (const { name, status, detail } of findings)
        if (status === "fail") say(`The doctor fails “${name}”: ${detail}`);
      say("");
    },
    addStep(step: StepResult): void {
      steps.push(step);
      say(`${step.status.toUpperCase()}  ${step.name}: ${step.detail}`);
    },
    addProbe(probe: ProbeResult): void {
      probes.push(probe);
      say(describeProbe(probe));
    },
    /** Resolves to whether every step passed. */
    async end(): Promise<boolean> {
      const passed = steps.every(({ status }) => status === "pass");
      await write(passed);
      const count = (rows: { status: string }[], status: string) =>
        rows.filter((row) => row.status === status).length;
      say(
        `\nSteps: ${count(steps, "pass")} passed, ${count(steps, "fail")} failed, ${count(steps, "skip")} skipped.`,
      );
      say(
        `Probes: ${count(probes, "same")} as in the simulator, ${count(probes, "differs")} different, ${count(probes, "not probed")} not probed.`,
      );
      say(`The report is in ${config.reportPath}. It holds no keys or links.`);
      for (const { name, status } of steps) if (status === "fail") console.error(`Failed: ${name}`);
      return passed;
    },
  };
}
