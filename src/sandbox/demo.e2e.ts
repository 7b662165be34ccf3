import { afterAll, beforeAll, expect, inject, test } from "vitest";
import { demoPages } from "../../scripts/browser/demoPages.ts";
import { followTourToDispute } from "../../scripts/browser/tour.ts";
import {
  confirm,
  DESKTOP,
  expectAccessible,
  openWindow,
  PHONE,
  press,
  sees,
  windowOf,
} from "../../scripts/browser/windows.ts";
import { DEMO_DAYS, seedDemo } from "../../scripts/sandbox/demo/index.ts";
import { startWorld } from "../../scripts/sandbox/world.ts";

let world;

beforeAll(async () => {
  const startAt = Date.now() - DEMO_DAYS * 86_400_000;
  const today = Date.now();
  world = await startWorld({
    startAt,
    stripe: { rateLimit: Infinity },
    web: { dir: inject("webDir") },
    prepare: seedDemo,
  });
  await world.advanceTo(Math.max(today, world.now()));
});
afterAll(() => world.close());

test.each([
  ["a desktop", DESKTOP],
  ["a phone", PHONE],
])("every page fits %s, with no serious axe finding", { timeout: 400_000 }, async (_, viewport) => {
  for (const [party, paths] of Object.entries(await demoPages(world))) {
    const page = await windowOf(world, party, { viewport });
    for (const path of paths) {
      await page.goto(world.url + path);
      await page.getByRole("complementary", { name: "Sandbox" }).waitFor();
      await expectAccessible(page);
      const title = await page.locator("h1").innerText();
      expect(/^Not found|could not be shown|cannot open/.test(title), path).toBe(
        path.endsWith("/missing"),
      );
    }
    await page.close();
  }
});

test("a newcomer follows the tour from payment to a ruling", async () => {
  const page = await openWindow();
  await page.goto(world.url);
  await press(page, "Take the two-minute tour");
  await followTourToDispute(page);
  await press(page, "Claim dispute");
  await page.getByLabel("Release to the provider").check();
  await confirm(page, "Review ruling", "Rule, and send $180.00", { Notes: "It is as agreed." });
  await sees(page, "$180.00 sent");

  await page.getByRole("button", { name: "Inbox" }).click();
  await sees(page.getByRole("dialog"), /Ruled by Demo Admin: release/);
  await page.getByRole("button", { name: /^Email/ }).click();
  await sees(page.getByRole("dialog"), "It is as agreed.");
  await expectAccessible(page);
});

test("the bar switches person, makes Stripe misbehave and moves the clock", async () => {
  const page = await openWindow();
  async function withTool(name, act) {
    await page.getByRole("button", { name }).click();
    await expectAccessible(page);
    await act();
    await page.keyboard.press("Escape");
  }
  await page.goto(world.url);
  await page.getByRole("button", { name: "Switch person" }).click();
  await press(page, "Example Bakery");
  await page.getByRole("link", { name: "Seasonal box artwork" }).click();

  // A customer is not shown how the provider's transfer fares.
  const statusOf = async () =>
    (await world.api.get("/v1/orders/demo-114/history")).movements[0]?.status;
  await withTool("Make Stripe misbehave", () => page.getByLabel("Refuses to move money").check());
  await sees(page, "Stripe misbehaves");
  await confirm(page, "Approve work", "Release $391.40");
  await expect.poll(statusOf).toBe("retrying");
  await withTool("Make Stripe misbehave", () => page.getByLabel("Behaves Money moves").check());
  await sees(page, "Stripe behaves");
  await withTool("Move the clock", () => press(page, "+1 day"));
  await expect.poll(statusOf).toBe("done");
  await sees(page, "This order is complete");

  await withTool("Make Stripe misbehave", () => press(page, "Open a chargeback"));
  await sees(page, "Chargeback opened");
});
