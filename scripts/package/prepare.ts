// npm runs this before it packs the project or installs it from git. A package has to carry the
// sandbox's web app ready-built, since it comes without Vite.
import { ROOT } from "../sandbox/viteBuild.ts";
import { buildWebApp } from "../sandbox/webBuild.ts";
import path from "node:path";

// npm also runs it on installing a checkout's dependencies. There, `npm start` builds when needed.
const isCheckout =
  ["ci", "install"].includes(process.env.npm_command ?? "") &&
  path.relative(ROOT, process.env.INIT_CWD ?? "") === "";

if (!isCheckout) await buildWebApp();
