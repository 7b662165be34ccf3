// A deployment as an earlier release left it: make/ writes one, and upgradedWorld.ts opens it.
import { createECDH } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { StoredJob } from "../sandbox/engine/engine.ts";
import { readJsonLines } from "../sandbox/engine/jsonLines.ts";
import type { SigningKeys } from "../sandbox/signingKeys.ts";
import type { Behaviours } from "../sandbox/stripe/index.ts";
import type { OpenApi } from "./breakingChanges.ts";
import type { StripeStep, StripeSummary } from "./stripeLog.ts";

export const FIXTURE_DIR = fileURLToPath(new URL("format1/fixture", import.meta.url));
export const DATABASE_DIR = path.join(FIXTURE_DIR, "database");

export const CURRENCIES = ["usd", "eur", "gbp", "cad"];

/** Stands for the address of the marketplace's endpoints, which is new on each run. */
export const ENDPOINT_ORIGIN = "https://marketplace.invalid";

export type Manifest = {
  commit: string;
  startedAt: number;
  stoppedAt: number;
  keys: Record<"admin" | "standard" | "revoked", string>;
  endpointSecret: string;
  signInTokens: Record<"unused" | "used", string>;
  /** Stripe's ids, by party and by order or sale. */
  accounts: Record<string, string>;
  charges: Record<string, string>;
  behaviours: Partial<Behaviours>;
  stripe: StripeSummary;
};

export type Answer = { path: string; body: unknown };

export type Request = { method: "put" | "post"; path: string; body: object };

/** A request that changed nothing when it was made again. */
export type Repeat = Request & {
  /** It answered as a GET of this path did, or else with `answer`. */
  sameAs?: string;
  answer?: unknown;
  /** Fields that made it a 409. */
  conflict?: object;
};

type Lists = { answers: Answer; jobs: StoredJob; repeats: Repeat; stripe: StripeStep };

const MANIFEST = path.join(FIXTURE_DIR, "manifest.json");
const OPEN_API = path.join(FIXTURE_DIR, "openapi.json");
const fileOf = (list: keyof Lists) => path.join(FIXTURE_DIR, `${list}.jsonl`);

export const readManifest = (): Manifest => JSON.parse(fs.readFileSync(MANIFEST, "utf8"));

export function writeManifest(manifest: Manifest): void {
  fs.writeFileSync(MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`);
}

export const readOpenApi = (): OpenApi => JSON.parse(fs.readFileSync(OPEN_API, "utf8"));

/** Without its `servers`, whose port is new on each run. */
export function writeOpenApi(document: OpenApi): void {
  fs.writeFileSync(OPEN_API, `${JSON.stringify({ ...document, servers: undefined })}\n`);
}

export function readList<List extends keyof Lists>(list: List): Lists[List][] {
  return readJsonLines(fileOf(list), (json) => json as Lists[List]);
}

export function writeList<List extends keyof Lists>(list: List, items: Lists[List][]): void {
  fs.writeFileSync(fileOf(list), items.map((item) => `${JSON.stringify(item)}\n`).join(""));
}

export function replaceText<Data>(data: Data, from: string, to: string): Data {
  return JSON.parse(JSON.stringify(data).replaceAll(from, to));
}

/** Stored sign-in links need the key that signed them. It is the number 1, and so no secret. */
function madeUpSigningKeys(): SigningKeys {
  const one = Buffer.from("1".padStart(64, "0"), "hex");
  const curve = createECDH("prime256v1");
  curve.setPrivateKey(one);
  const point = curve.getPublicKey();
  const [x, y] = [1, 33].map((at) => point.toString("base64url", at, at + 32));
  const jwk = { kty: "EC", crv: "P-256", x, y, kid: "made-up", alg: "ES256", use: "sig" };
  return {
    JWT_PRIVATE_KEY: btoa(JSON.stringify({ ...jwk, d: one.toString("base64url") })),
    JWKS: `data:text/plain;charset=utf-8;base64,${btoa(JSON.stringify({ keys: [jwk] }))}`,
  };
}

/** The variables that stay the same through the upgrade. */
export const STORED_ENV = { APP_URL: "https://holdback.invalid", ...madeUpSigningKeys() };
