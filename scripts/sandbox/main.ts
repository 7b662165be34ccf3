import { runSandbox } from "./start.ts";

try {
  await runSandbox(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
