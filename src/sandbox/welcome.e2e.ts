import { expect, inject, onTestFinished, test } from "vitest";
import { followTourToDispute } from "../../scripts/browser/tour.ts";
import {
  expectAccessible,
  openWindow,
  PHONE,
  press,
  sees,
  site,
} from "../../scripts/browser/windows.ts";
import { startWorld } from "../../scripts/sandbox/world.ts";

test("an empty sandbox leads from its welcome to a paid order and a ruling", async () => {
  const world = await startWorld({ web: { dir: inject("webDir") } });
  onTestFinished(world.close);
  const page = await openWindow(PHONE);
  await page.goto(world.url);
  await sees(page, "There is no admin yet");
  await expectAccessible(page);
  await press(page, "Make the first admin");
  await sees(page, "Choose who to be");
  await press(page, "Place a first order");
  await followTourToDispute(page);
  await sees(page, "Claim dispute");
});

test("choosing a person opens the page asked for, in a session that no key began", async () => {
  const world = await site();
  const page = await openWindow();
  await page.goto(`${world.url}/admin/health`);
  await press(page, "Test admin");
  await sees(page.getByRole("heading"), "Health");
  const sessions = await world.run(({ db }) => db.query("sessions").collect());
  expect(sessions.at(-1).origin).toEqual({ emailVersion: expect.any(Number) });
});
