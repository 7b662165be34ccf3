import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { historyOf } from "./generate/histories.ts";
import { plantAll } from "./plant.ts";
import { play } from "./play.ts";
import { printHistory, shrink } from "./shrink.ts";
import { headline, merge, readTally, report, type Tally } from "./tally.ts";

const USAGE = `npm run simulate -- [--seed S] [--histories N] [--out FILE] [--keep-going]
npm run simulate -- --merge FILE...
npm run simulate -- --plant [--seed S] [--histories N]

Plays the histories of seeds S to S + N - 1, and shrinks the first that fails.
  --out         also write the counts to a file
  --keep-going  list the seeds that fail, without stopping or shrinking
  --merge       add up the counts of several runs
  --plant       plant each known bug in a copy of convex/, and fail unless it is caught`;

const PROGRESS_EVERY = 25;

function wholeNumber(name: string, text: string, least: number): number {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`--${name} must be a whole number from ${least}, and "${text}" is not.`);
}

/** Makes the file's folder, so that a bad path fails before a long run and not after it. */
function prepareOutput(file: string): void {
  try {
    const folder = path.dirname(file);
    fs.mkdirSync(folder, { recursive: true });
    const existing = fs.statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory() || file.endsWith(path.sep)) throw new Error("It is a folder.");
    fs.accessSync(existing ? file : folder, fs.constants.W_OK);
  } catch (cause) {
    throw new Error(`--out cannot write to "${file}". ${(cause as Error).message}`, { cause });
  }
}

function showProgress(tally: Tally): void {
  if (process.stdout.isTTY) process.stdout.write(`${headline(tally)}\r`);
  else if (tally.seeds.length % PROGRESS_EVERY === 0) console.log(headline(tally));
}

async function simulate(seeds: number[], keepGoing: boolean): Promise<Tally> {
  let tally = merge([]);
  for (const seed of seeds) {
    const history = historyOf(seed);
    const startedAt = performance.now();
    const { reached, violation } = await play(history);
    const result = {
      seeds: [seed],
      steps: history.steps.length,
      seconds: (performance.now() - startedAt) / 1000,
      failedSeeds: violation ? [seed] : [],
      reached: Object.fromEntries([...reached].map((name) => [name, 1])),
    };
    tally = merge([tally, result]);
    showProgress(tally);
    if (!violation) continue;
    console.log(`\nSeed ${seed} fails. ${violation.message}`);
    if (keepGoing) continue;
    const short = await shrink(history, violation.rule);
    console.log(`Shrunk to:\n${printHistory(short)}\n${(await play(short)).violation?.message}`);
    break;
  }
  return tally;
}

/** Resolves to whether all went well. */
async function main(): Promise<boolean> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      seed: { type: "string", default: "1" },
      histories: { type: "string" },
      out: { type: "string" },
      "keep-going": { type: "boolean", default: false },
      merge: { type: "boolean" },
      plant: { type: "boolean" },
      help: { type: "boolean" },
    },
  });
  if (values.help || Boolean(values.merge) !== positionals.length > 0) {
    console.log(USAGE);
    return Boolean(values.help);
  }
  const first = wholeNumber("seed", values.seed, 0);
  const length = wholeNumber("histories", values.histories ?? (values.plant ? "200" : "20"), 1);
  const seeds = Array.from({ length }, (_, index) => first + index);
  if (values.plant) return plantAll(seeds);
  if (values.out) prepareOutput(values.out);

  const tally = values.merge
    ? merge(positionals.map(readTally))
    : await simulate(seeds, values["keep-going"]);
  const passed = tally.failedSeeds.length === 0;
  console.log(passed ? report(tally) : headline(tally));
  if (values.out) fs.writeFileSync(values.out, JSON.stringify(tally));
  return passed;
}

try {
  process.exitCode = (await main()) ? 0 : 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
