import { expect, test } from "vitest";
import {
  confirm,
  DESKTOP,
  expectAccessible,
  fill,
  loaded,
  PHONE,
  press,
  sees,
  site,
  windowOf,
} from "../../scripts/browser/windows.ts";

const rowsOf = (page) => page.locator("tbody tr");
const expectRows = (page, rows) => expect.poll(() => rowsOf(page).count()).toBe(rows);

test("status, party and dates narrow a list together, and each goes back to its first page", async () => {
  const world = await site();
  await world.addParty("u-1", { name: "Ada Lovelace" });
  await world.paidOrder("early", { customer: "u-1" });
  await world.advance({ days: 2 });
  await world.paidOrder("late", { customer: "u-1" });
  await world.placeOrder("unpaid", { customer: "u-1" });
  await world.paidOrder("other");
  const page = await windowOf(world, "admin", { path: "/admin/orders?cursor=9999999999999" });
  await expectRows(page, 4);

  await page.getByRole("combobox", { name: "Customer" }).fill("ada lov");
  await page.getByRole("option", { name: /Ada Lovelace/ }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expectRows(page, 3);
  await fill(page, { "From (UTC)": "2040-03-06" });
  await expectRows(page, 2);
  await page.getByRole("link", { name: "Funded", exact: true }).click();
  await expectRows(page, 1);
  expect(new URL(page.url()).search).toBe("?customer=u-1&from=2040-03-06&status=funded");

  await page.reload();
  await press(page, "Clear customer: Ada Lovelace");
  await expectRows(page, 2);
  await fill(page, { "To (UTC)": "2040-03-05" });
  await sees(page, "From is after To");
  await press(page, "Clear dates");
  await expectRows(page, 3);
  expect(await page.getByLabel("From (UTC)").inputValue()).toBe("");
});

test("a search stays in its box, and leads to a customer's orders and what is held", async () => {
  const world = await site();
  await world.addParty("u-1", { name: "Ada Lovelace" });
  await world.paidOrder("order", { customer: "u-1" });
  const page = await windowOf(world, "admin", { path: "/admin/search?q=lovel" });
  const box = page.getByRole("searchbox");
  expect(await box.inputValue()).toBe("lovel");

  await page.getByRole("link", { name: "Ada Lovelace" }).click();
  await sees(page.getByRole("region", { name: "Held for their orders" }), "$200.00");
  await sees(page.getByRole("region", { name: "Orders bought" }), "A logo");
  expect(await page.getByText(/Owed back|payout account/i).count()).toBe(0);

  await box.fill(world.chargeOf());
  await box.press("Enter");
  await page.waitForURL(/orders\/order$/);
  expect(await box.inputValue()).toBe(world.chargeOf());
});

test("each row tells its own story: a dispute, a chargeback, a refund that failed", async () => {
  const world = await site({ funds: 100_000 });
  await world.deliveredOrder();
  for (const reason of ["First.", "Second."]) {
    await world.dispute("order", reason);
    await world.take("dispute/withdraw", "customer");
  }
  await world.dispute("order", "Third.");
  await world.rule("release");
  world.stripe.openChargeback(world.chargeOf());
  await world.paidOrder("cancelled");
  await world.take("cancel", "provider", {}, "cancelled");
  world.stripe.failRefund(world.stripe.records.refunds[0].id);
  await world.settle();

  const page = await windowOf(world, "admin", { path: "/admin/disputes?status=withdrawn" });
  await sees(rowsOf(page).first(), "First.");
  await sees(rowsOf(page).last(), "Second.");
  await page.goto(`${world.url}/admin/orders?status=released`);
  await sees(rowsOf(page), "Chargeback open");
  await page.goto(`${world.url}/admin/movements`);
  await sees(rowsOf(page), "Failed at Stripe");
});

test("the books give a verdict that agrees with their mismatches, and a month's balances", async () => {
  const world = await site({ funds: 100_000 });
  await world.reconcile();
  await world.api.put("/v1/settings", { currencies: ["usd", "eur"] });
  world.stripe.createTransfer({ amount: 1234, destination: world.providerAccount });
  await world.reconcile();
  const page = await windowOf(world, "admin", { path: "/admin/books?currency=eur" });

  await page.getByRole("link", { name: "Open the USD books" }).click();
  await sees(page, "Differs from Stripe");
  await confirm(page, "Explain", "Post -$12.34", { Note: "Sent by hand." });
  await sees(page, "Every mismatch is explained");

  const month = page.getByRole("region", { name: "Opening and closing" });
  await sees(month, "At Stripe$0.00$987.66$987.66");
  await fill(month, { "Month (UTC)": "2040-04" });
  await sees(month, "At Stripe$987.66$0.00$987.66");
});

test("an admin starts again from the loaded fees, retires a category, and is told what is missing", async () => {
  const world = await site();
  await world.api.put("/v1/settings", { currencies: ["usd", "eur", "gbp"] });
  const providerBands = [{ upTo: null, bps: 2000 }];
  await world.api.post("/v1/fee-schedules", { currency: "usd", category: "Video", providerBands });
  const page = await windowOf(world, "admin", { path: "/admin/fees" });
  await sees(page, "Orders in EUR and GBP need a default schedule.");

  await fill(page, { Category: "A slip" });
  await press(page.getByRole("row", { name: /Default/ }), "Start from this");
  await expect.poll(() => page.getByLabel("Category").inputValue()).toBe("");

  await confirm(page, "Retire", "Retire schedule");
  await sees(page.getByRole("row", { name: /Video/ }), "Retired");
});

test("the longest names push nothing off the screen", async () => {
  const world = await site({ funds: 1_000_000, commissions: true });
  const [name, id] = ["W".repeat(200), "w".repeat(128)];
  for (const party of ["customer", "provider", "creator", "admin"]) {
    await world.api.put(`/v1/parties/${party}`, { name });
  }
  await world.addBrand("brand", { name });
  const providerBands = [{ upTo: null, bps: 2000 }];
  await world.api.post("/v1/fee-schedules", { currency: "usd", category: name, providerBands });
  await world.disputedOrder(id, { title: name });
  await world.rule("release", {}, id);
  world.stripe.openInquiry(world.chargeOf(id));
  await world.disputedOrder("open", { title: name });
  await world.recordSale(id);
  await world.runPayouts();
  const { payoutId } = await world.commission(id);

  // prettier-ignore
  const paths = [
    "", "orders?customer=customer&from=2040-01-01", `orders/${id}`, "disputes", "disputes?status=ruled", "sales", `sales/${id}`,
    "commissions?brand=brand", "payouts", `payouts/${payoutId}`, "movements", "debts", "books", "events", "fees", "brands",
    "parties", "parties/customer", "parties/provider", "incidents", "audit", `search?q=${name}`,
  ];
  const page = await windowOf(world, "admin");
  const tooWide = [];
  for (const path of paths) {
    await page.goto(`${world.url}/admin/${path}`);
    await loaded(page);
    for (const viewport of [DESKTOP, PHONE]) {
      await page.setViewportSize(viewport);
      const fits = () =>
        [document.documentElement, ...document.querySelectorAll("section, :has(> table)")].every(
          ({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth,
        );
      // A chart takes a moment to follow the window.
      await page
        .waitForFunction(fits, null, { timeout: 20_000 })
        .catch(() => tooWide.push(`${path} at ${viewport.width}`));
    }
  }
  expect(tooWide).toEqual([]);
});
