import { spawnSync } from "node:child_process";
import os from "node:os";
import { fileURLToPath } from "node:url";
import { parseEnv } from "node:util";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { holdback } from "../testing/commandLine.ts";
import { marketplace } from "../testing/marketplace.ts";
import { linkFor, me, signIn } from "../testing/signIn.ts";

test.each(["sandbox", "setup", "smoke", "keys", "doctor"])(
  "help names and explains %s",
  async (command) => {
    expect((await holdback("--help")).stdout).toContain(`  ${command} `);
    const help = await holdback(command, "--help");
    expect(help.exitCode).toBe(0);
    expect(help.stdout).toMatch(new RegExp(`^Usage: holdback ${command}`));
    expect(await holdback("help", command)).toEqual(help);
  },
);

test.each([
  [["deploy"], 'no command "deploy"'],
  [["constructor"], 'no command "constructor"'],
  [["keys", "--out"], "See holdback keys --help."],
  [["setup", "--dryrun"], "See holdback setup --help."],
  [["setup", "--replace", "JWKS"], "--replace takes one of"],
  [["sandbox", "--prot", "1"], "--prot"],
  [["sandbox", "--port", "http"], "--port must be a number"],
])("%j is refused with its cause", async (args, cause) => {
  const { exitCode, stdout, stderr } = await holdback(...args);
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
  expect(stderr).toContain(cause);
});

test("keys prints a new pair in .env format, which signs a party in", async () => {
  const env = parseEnv((await holdback("keys")).stdout);
  expect(Object.keys(env).sort()).toEqual(["JWKS", "JWT_PRIVATE_KEY"]);
  expect(parseEnv((await holdback("keys")).stdout).JWKS).not.toBe(env.JWKS);

  const market = await marketplace({ funds: 0, env });
  const customer = await signIn(market, await linkFor(market, "customer"));
  expect(await me(customer)).toMatchObject({ id: "customer" });
});

test("the executable runs from any folder, and passes on the exit code", () => {
  const bin = fileURLToPath(new URL(`../../${manifest.bin.holdback}`, import.meta.url));
  const run = (arg) =>
    spawnSync(process.execPath, [bin, arg], { cwd: os.tmpdir(), encoding: "utf8" });
  expect(run("--version")).toMatchObject({
    status: 0,
    stdout: `${manifest.version}\n`,
    stderr: "",
  });
  expect(run("nonsense")).toMatchObject({ status: 2 });
});
