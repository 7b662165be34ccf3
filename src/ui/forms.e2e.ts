import { expect, test } from "vitest";
import {
  fill,
  linkFor,
  openWindow,
  PHONE,
  press,
  sees,
  signIn,
  site,
  windowOf,
} from "../../scripts/browser/windows.ts";

/** Runs in the page. Noise does not compress, so this is as heavy as a phone's photo. */
function noisyJpeg() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 1000 });
  const pixels = new ImageData(canvas.width, canvas.height);
  pixels.data.forEach((_, at) => (pixels.data[at] = at % 4 === 3 ? 255 : Math.random() * 256));
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  return canvas.toDataURL("image/jpeg", 1).split(",")[1];
}

test("a dialog loses nothing that was typed, and a large photo is shrunk and previewed", async () => {
  const world = await site();
  await world.deliveredOrder();
  const page = await windowOf(world, "customer", { viewport: PHONE, orderId: "order" });
  const dialog = page.getByRole("dialog");
  await press(page, "Raise a dispute");
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });

  await press(page, "Raise a dispute");
  await dialog.getByLabel("Reason").focus();
  await page.keyboard.insertText("x".repeat(5003));
  await sees(dialog, "Reason is 3 characters too long.");
  await page.keyboard.press("Escape");
  await sees(page, "use the Close button");
  expect(await dialog.getByLabel("Reason").inputValue()).toHaveLength(5003);

  const buffer = Buffer.from(await page.evaluate(noisyJpeg), "base64");
  expect(buffer.length).toBeGreaterThan(6_000_000);
  await fill(dialog, { Reason: "See the photo." });
  await dialog
    .getByLabel("Files")
    .setInputFiles({ name: "IMG_1.JPG", mimeType: "image/jpeg", buffer });
  await dialog.locator("img").waitFor();
  await press(dialog, "Raise dispute");
  await press(page, "Preview IMG_1.jpg");
  const photo = page.getByRole("img", { name: "IMG_1.jpg" });
  await expect.poll(() => photo.evaluate((image) => image.naturalWidth)).toBe(3200);
});

test("a step taken offline is never sent, and one whose connection died is announced", async () => {
  const world = await site();
  await world.deliveredOrder();
  const page = await openWindow(PHONE);
  const network = { state: "up", socket: null };
  await page.routeWebSocket(/\/sync$/, (socket) => {
    network.socket = socket;
    // Convex counts a socket as connected once it opens, so while down none may open.
    if (network.state === "down") return socket.close();
    const server = socket.connectToServer();
    socket.onMessage((message) => network.state === "up" && server.send(message));
  });
  await signIn(page, await linkFor(world, "customer", "order"));

  await press(page, "Approve work");
  network.state = "down";
  await network.socket.close();
  await sees(page, "Reconnecting.");
  await press(page, "Release $200.00");
  await sees(page.getByRole("alert"), "You are offline, so nothing was sent.");
  await press(page, "Back");
  network.state = "up";
  await page.getByText("Reconnecting.").waitFor({ state: "detached" });
  await world.settle();
  expect(await world.api.get("/v1/orders/order")).toMatchObject({ status: "awaiting_approval" });

  await press(page, "Approve work");
  network.state = "silent";
  await press(page, "Release $200.00");
  await press(page, "Back");
  await sees(page, "Your last step has no answer yet, and may still go through.");
  network.state = "up";
  await network.socket.close();
  await sees(page, "Your last step went through.");
  await expect.poll(() => world.transfersTo("provider")).toEqual([18_000]);
});

test("leaving is questioned while a step has no answer, and never for the page's own reads", async () => {
  const world = await site();
  await world.deliveredOrder();
  const page = await openWindow(PHONE);
  await page.routeWebSocket(/\/sync$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => /serverTime|:approve/.test(message) || server.send(message));
  });
  const dialogs = [];
  page.on("dialog", (dialog) => {
    dialogs.push(dialog.type());
    void dialog.accept();
  });
  await signIn(page, await linkFor(world, "customer", "order"));
  await press(page, "Approve work");
  await page.reload();
  expect(dialogs).toEqual([]);

  await press(page, "Approve work");
  await press(page, "Release $200.00");
  await page.reload();
  expect(dialogs).toEqual(["beforeunload"]);
  expect(world.transfersTo("provider")).toEqual([]);
});
