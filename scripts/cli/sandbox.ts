import type { Command } from "./command.ts";

export const sandbox: Command = {
  summary: "Run Holdback locally, with a simulated Stripe, Slack and email",
  help: `Usage: holdback sandbox [--port N] [--data DIR] [--empty] [--strict]

Serves the web app, the REST API and the /sandbox controls on 127.0.0.1.
It needs no account and moves no real money. Without --data, it forgets
everything when it stops.

  --port N     the port to listen on (default 3210; 0 picks a free one)
  --data DIR   keep everything in this folder, and continue from what is there
  --empty      leave out the demo data
  --strict     wherever Stripe's docs leave room, simulate the least forgiving case`,

  async run(args) {
    // Loaded only now, so that the other commands start without the whole backend.
    const { runSandbox } = await import("../sandbox/start.ts");
    await runSandbox(args);
    return 0;
  },
};
