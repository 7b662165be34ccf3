import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { holdback } from "../../testing/commandLine.ts";
import { contentsOf, copyOf, newFolder, rowsIn, sandboxOn } from "../../testing/dataFolder.ts";
import { receiver } from "../../testing/receiver.ts";
import { DATABASE_DIR, ENDPOINT_ORIGIN, readManifest } from "../../upgrade/stored.ts";

const PARTIES = "parties/documents.jsonl";

function edit(dir, file, change) {
  const target = path.join(dir, file);
  fs.writeFileSync(target, change(fs.readFileSync(target, "utf8")));
}

function editAll(dir, change) {
  const files = Object.keys(contentsOf(dir)).filter((file) => file.endsWith(".jsonl"));
  for (const file of files) edit(dir, file, change);
}

/** The database that release 0.1.0 left, with its endpoint on this machine. */
async function releasedDatabase() {
  const dir = copyOf(DATABASE_DIR);
  const endpoint = await receiver();
  editAll(dir, (text) => text.replaceAll(ENDPOINT_ORIGIN, endpoint.url));
  return { dir, endpoint };
}

async function savedFolder() {
  const dir = newFolder();
  const sandbox = await sandboxOn(dir);
  await sandbox.openMarketplace();
  await sandbox.close();
  return dir;
}

describe("a folder with only a database", () => {
  test("is migrated, keeps its ids and keys, gets no demo, and takes new orders", async () => {
    const { dir } = await releasedDatabase();
    const before = rowsIn(dir, "orders").map(({ _id }) => _id);
    const sandbox = await sandboxOn(dir, { empty: false });
    const { keys, stoppedAt, accounts } = readManifest();

    expect(rowsIn(dir, "orders").map(({ _id }) => _id)).toEqual(before);
    expect(rowsIn(dir, "settings")[0].dataVersion).toBeGreaterThan(0);
    expect(sandbox.signInUrl).toContain(sandbox.world.url);
    expect(sandbox.world.now()).toBeGreaterThan(stoppedAt - 60_000);
    const headers = { authorization: `Bearer ${keys.admin}` };
    expect((await fetch(`${sandbox.world.url}/v1/orders`, { headers })).status).toBe(200);

    const { id } = await sandbox.api.post("/sandbox/stripe/accounts", { ready: true });
    expect(Object.values(accounts)).not.toContain(id);
    await sandbox.api.put("/v1/parties/provider", { name: "New", stripeAccountId: id });
    await sandbox.api.put("/v1/parties/customer", { name: "New" });
    await sandbox.deliverOrder("new");
    await sandbox.approve("new");
    await sandbox.wait();
    expect(sandbox.world.stripe.records.transfers).toMatchObject([{ destination: id }]);
    await sandbox.close();

    const again = await sandboxOn(dir);
    expect(again.world.apiKey).toBe(sandbox.world.apiKey);
    expect(again.transfers()).toEqual(sandbox.transfers());
  });

  test("may come from a real deployment, whose endpoints then hear nothing", async () => {
    const { dir, endpoint } = await releasedDatabase();
    const realId = (id) => `k${createHash("sha256").update(id).digest("hex").slice(0, 31)}`;
    editAll(dir, (text) => text.replace(/\b0{5,}\d+[a-zA-Z_]+/g, realId));
    const [stored] = fs.readdirSync(path.join(dir, "_storage"));
    const storage = (name) => path.join(dir, "_storage", name);
    fs.renameSync(storage(stored), storage(`${realId(stored)}.txt`));
    fs.mkdirSync(path.join(dir, "_tables"));
    fs.writeFileSync(path.join(dir, "_tables/documents.jsonl"), '{"name":"orders","id":10001}\n');
    fs.writeFileSync(path.join(dir, "orders/generated_schema.jsonl"), '"uniform"\n');
    fs.writeFileSync(path.join(dir, "README.md"), "A snapshot export.\n");
    const [{ _id: movementId }] = rowsIn(dir, "movements");
    const [file] = rowsIn(dir, "files");
    const { externalId } = rowsIn(dir, "orders").find(({ _id }) => _id === file.orderId);

    const first = await sandboxOn(dir);
    await first.wait();
    expect(first.folder.notes).toContainEqual(expect.stringContaining(endpoint.url));
    await first.api.put("/v1/parties/staff", { name: "Renamed" });
    await first.close();

    const { api } = await sandboxOn(dir);
    expect(await api.get(`/v1/movements/${movementId}`)).toMatchObject({ id: movementId });
    expect((await api.try.get(`/v1/movements/${file._id}`)).status).toBe(404);
    const { content } = await api.get(`/v1/orders/${externalId}/files/${file._id}`);
    expect(atob(content)).toHaveLength(file.size);
    const staff = rowsIn(dir, "parties").filter(({ name }) => name === "Renamed");
    expect(staff).toMatchObject([{ _id: expect.stringMatching(/^k/) }]);
    expect(endpoint.requests).toEqual([]);
  });

  test("says which table is missing, if rows refer to it", async () => {
    const { dir, endpoint } = await releasedDatabase();
    fs.rmSync(path.join(dir, "brands"), { recursive: true });
    const { notes } = (await sandboxOn(dir)).folder;
    expect(notes.join()).toContain("brands/documents.jsonl is missing");
    expect(notes.join()).toContain(`Events are still sent to ${endpoint.url}`);
  });

  test("gets an admin if it has none, and names what it cannot use", async () => {
    const dir = await savedFolder();
    fs.rmSync(path.join(dir, "_sandbox"), { recursive: true });
    const file = { _id: "1_storage", _creationTime: 1, size: 1, sha256: "" };
    for (const [table, text] of [
      ["_storage", JSON.stringify(file)],
      ["recipes", ""],
    ]) {
      fs.mkdirSync(path.join(dir, table));
      fs.writeFileSync(path.join(dir, table, "documents.jsonl"), text);
    }

    const { api, signInUrl, folder } = await sandboxOn(dir);
    expect(await api.get("/v1/parties/sandbox-admin")).toMatchObject({ role: "admin" });
    expect(signInUrl).toContain("/sign-in#");
    expect(folder.notes.join()).toMatch(/no table for recipes.*1_storage is missing/);
  });
});

test("files that Windows or an editor saved read the same", async () => {
  const dir = await savedFolder();
  editAll(dir, (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n  \r\n`);
  const sandbox = await sandboxOn(dir);
  await sandbox.deliverOrder("logo");
  await sandbox.approve("logo");
  await sandbox.wait();
  expect(sandbox.transfers()).toEqual([18_000]);
});

test("a folder with only a system's own files counts as empty", async () => {
  const dir = newFolder();
  fs.writeFileSync(path.join(dir, ".DS_Store"), "");
  expect((await sandboxOn(dir)).folder.hasData).toBe(false);
});

describe("a folder that cannot be read is refused, and left as it was", () => {
  async function expectRefusal(dir, data, cause) {
    const before = contentsOf(dir);
    const { exitCode, stdout, stderr } = await holdback("sandbox", "--port", "0", "--data", data);
    expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
    expect(stderr).toContain(`Cannot open the data folder ${data}.`);
    expect(stderr.replaceAll(path.sep, "/")).toMatch(cause);
    expect(contentsOf(dir)).toEqual(before);
  }

  const swap = (from, to) => (text) => text.replace(from, to);

  // prettier-ignore
  test.each([
    [PARTIES, (text) => text.slice(0, -10), /parties.documents.jsonl, line 2: This is not JSON/],
    [PARTIES, (text) => `${text}null\n`, /line 3: A row must be an object/],
    [PARTIES, (text) => text + text, /line 3: The _id .* is also used at .*line 1/],
    [PARTIES, swap('parties"', 'orders"'), /line 1: .* is not an id of the table parties/],
    [PARTIES, swap('"Provider"', "7"), /line 2: The row does not fit the schema.*name/],
    [PARTIES, (text) => Buffer.from(text.replace("Provider", "Zoë"), "latin1"), /line 2: This is not UTF-8/],
    ["settings/documents.jsonl", swap(/"dataVersion":\d+/, '"dataVersion":999,"more":1'), /line 1: A newer Holdback/],
    ["_sandbox/manifest.jsonl", swap('"format":1', '"format":2'), /manifest.jsonl, line 1: A newer Holdback/],
    ["_sandbox/manifest.jsonl", () => "", /manifest.jsonl must have exactly one line/],
    ["_sandbox/stripe/objects/accounts.jsonl", () => "{}", /accounts.jsonl, line 1: id/],
    ["_sandbox/stripe/objects/accounts.jsonl", () => "", /account.jsonl, line 1: .*No such account/],
  ])("%s, case %#", async (file, change, cause) => {
    const dir = await savedFolder();
    edit(dir, file, change);
    await expectRefusal(dir, dir, cause);
  });

  test.each([PARTIES, "_sandbox/manifest.jsonl"])("without %s", async (file) => {
    const dir = await savedFolder();
    fs.rmSync(path.join(dir, file));
    await expectRefusal(dir, dir, `${file} is missing`);
  });

  test("with only some of the simulated Stripe left", async () => {
    const dir = await savedFolder();
    for (const file of ["manifest.jsonl", "stripe/account.jsonl"])
      fs.rmSync(path.join(dir, "_sandbox", file));
    await expectRefusal(dir, dir, "manifest.jsonl is missing");
  });

  test.each([
    ["_sandbox/staged/notes.txt", "manifest.jsonl is missing"],
    ["src/main.js", "holds other files"],
  ])("another project with a _sandbox folder, and %s", async (file, cause) => {
    const dir = newFolder();
    for (const folder of ["_sandbox", path.dirname(file)])
      fs.mkdirSync(path.join(dir, folder), { recursive: true });
    fs.writeFileSync(path.join(dir, file), "Mine.");
    await expectRefusal(dir, dir, cause);
  });

  test("unrelated files, or a file in place of the folder", async () => {
    const dir = newFolder();
    const file = path.join(dir, "notes.txt");
    fs.writeFileSync(file, "Mine.");
    await expectRefusal(dir, dir, 'holds other files, such as "notes.txt"');
    await expectRefusal(dir, file, "It is a file, not a folder");
    await expectRefusal(dir, path.join(file, "data"), "is a file, where a folder must be");
  });
});
