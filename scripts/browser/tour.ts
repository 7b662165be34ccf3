import type { Page } from "playwright-core";
import { confirm, press } from "./windows.ts";

/** From the unpaid order of the sandbox's tour to its dispute, on the admin's page. */
export async function followTourToDispute(page: Page): Promise<void> {
  await press(page, "Continue to payment");
  await press(page, "Pay $206.00");
  await press(page, "Deliver as the provider");
  await confirm(page, "Deliver work", "Deliver", { Note: "Done." });
  await press(page, "Object as the customer");
  await confirm(page, "Raise a dispute", "Raise dispute", { Reason: "Wrong colour." });
  await press(page, "Rule as an admin");
}
