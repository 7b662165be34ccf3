import { expect, test } from "vitest";
import { testWorld } from "../../scripts/testing/testWorld.ts";
import { env } from "./env";

test("a missing or malformed setting is named, and its value is never shown", async () => {
  const world = await testWorld();
  world.setEnv({ STRIPE_WEBHOOK_SECRET: " ", STRIPE_SECRET_KEY: "pk_test_private" });
  expect(env).toThrow(
    /^STRIPE_SECRET_KEY is wrong: must be a secret or restricted key\. STRIPE_WEBHOOK_SECRET is not set\.$/,
  );
  expect(JSON.stringify(await world.api.get("/v1/doctor"))).toContain(
    "STRIPE_WEBHOOK_SECRET is not set",
  );
});
