import { main } from "../cli/main.ts";

process.exitCode = await main(["sandbox", ...process.argv.slice(2)]);
