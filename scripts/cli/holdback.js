#!/usr/bin/env node
import process from "node:process";
import { register } from "tsx/esm/api";

// The package ships TypeScript. The tsconfig of the folder it is run in has no say in that.
register({ tsconfig: false });

const { main } = await import("./main.ts");
process.exitCode = await main(process.argv.slice(2));
