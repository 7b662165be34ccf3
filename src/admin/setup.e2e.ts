import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import {
  confirm,
  expectAccessible,
  fill,
  PHONE,
  press,
  sees,
  site,
  windowOf,
} from "../../scripts/browser/windows.ts";

const go = (page, name) =>
  page.getByRole("navigation", { name: "Admin" }).getByRole("link", { name }).click();

test("an admin publishes banded fees, and the next order is priced as the preview said", async () => {
  const world = await site();
  const page = await windowOf(world, "admin", { path: "/admin/fees" });
  const provider = page.getByRole("group", { name: "Provider's fee" });
  await press(provider, "Add a band");
  await fill(provider, { Rate: "12.5%", "Up to": "1,250.50", Then: "5" });
  await fill(page, { "Try a price": "$2000" });
  await sees(page, "$1,806.21");

  await confirm(page, "Review and publish", "Publish");
  await sees(page.getByRole("row", { name: "Version 2" }), "12.5% up to $1,250.50, then 5%");
  await sees(page.getByRole("row", { name: "Version 1" }), "Replaced");
  expect((await world.placeOrder("order", { price: 200_000 })).pricing.providerNet).toBe(180_621);
});

test("an admin changes settings, brands and roles from a phone", async () => {
  const world = await site();
  const page = await windowOf(world, "admin", { viewport: PHONE });
  async function open(name) {
    await press(page, "Menu");
    await go(page, name);
    await sees(page.getByRole("heading", { level: 1 }), name);
  }

  await open("Settings");
  await press(page, "Edit");
  await fill(page, { "Time to approve": "90", "Low balance alert": "$1,250.5" });
  await press(page, "Save");
  await sees(page, "Time to approve must be at most 60.");
  await expectAccessible(page);
  await fill(page, { "Time to approve": "5" });
  await press(page, "Save");
  await sees(page, "The settings are saved.");
  expect(await world.api.get("/v1/settings")).toMatchObject({
    approvalDays: 5,
    balanceThreshold: 125_050,
    transferFloor: 50,
  });

  await open("Brands");
  await confirm(page, "Add brand", "Save", { Id: "tea", Name: "Tea", "Minimum in USD": "0" });
  await confirm(page, "Edit", "Save", { Hold: "14" });
  expect(await world.api.get("/v1/brands/tea")).toMatchObject({
    holdDays: 14,
    payoutMinimum: { usd: 0 },
  });

  await open("Parties");
  await press(page, "Add party");
  await fill(page, { Id: "customer", Name: "On call" });
  await page.getByLabel("Role", { exact: true }).selectOption("staff");
  await press(page, "Save");
  await sees(page, "Test customer already has this id.");
  await fill(page, { Id: "on-call" });
  await press(page, "Save");
  await sees(page, "The party is saved.");
  expect((await world.api.get("/v1/parties?role=staff")).data).toMatchObject([{ id: "on-call" }]);
});

test("an admin makes and revokes a key, adds an endpoint and replays an event", async () => {
  const world = await site();
  const received = [];
  const server = createServer((request, response) => {
    received.push(request.headers["webhook-id"]);
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());

  const page = await windowOf(world, "admin", { path: "/admin/keys" });
  await confirm(page, "Create key", "Create", { Name: "Shop" });
  const shop = world.apiWithKey(await page.getByText(/^hb_[\w-]{40,}$/).innerText());
  expect((await shop.try.get("/v1/orders")).status).toBe(200);
  await press(page.getByRole("row", { name: "Shop" }), "Revoke");
  await press(page, "Revoke key");
  await sees(page, "Revoked");
  expect((await shop.try.get("/v1/orders")).status).toBe(401);

  await go(page, "Endpoints");
  const URL = `http://127.0.0.1:${server.address().port}/events`;
  await confirm(page, "Add endpoint", "Add", { URL });
  await sees(page, /^whsec_/);
  await world.placeOrder();
  await page.getByRole("link", { name: URL }).click();
  await sees(page, "Delivered");
  await expectAccessible(page);
  await press(page, "Replay");
  await expect.poll(() => received).toEqual([received[0], received[0]]);
  await page.goBack();
  await confirm(page, "Remove", "Remove endpoint");
  await sees(page, "No endpoints yet.");

  await go(page, "Health");
  await press(page, "Check the setup");
  await sees(page, "All that are required are set.");
});
