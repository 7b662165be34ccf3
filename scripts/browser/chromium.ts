import fs from "node:fs";
import path from "node:path";
import { chromium, type Browser } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export function findChromium(): string {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  const onPath = NAMES.flatMap((name) =>
    PATH.split(path.delimiter).map((dir) => path.join(dir, name)),
  );
  const found = (CHROMIUM_PATH ? [CHROMIUM_PATH] : onPath).find((file) => fs.existsSync(file));
  if (found) return found;
  throw new Error(
    CHROMIUM_PATH
      ? `CHROMIUM_PATH is ${CHROMIUM_PATH}, and there is no such file.`
      : "Chromium is not on PATH. Install it, or set CHROMIUM_PATH to a Chromium or Chrome.",
  );
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}
