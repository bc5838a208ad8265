import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import type { Browser } from "playwright-core";

export const chromiumPath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find((path) => existsSync(path));

/** The system's Chromium, with a new profile, and kept from calling home. */
export function launchChromium(): Promise<Browser> {
  if (chromiumPath === undefined)
    throw new Error("No chromium is on PATH. On Debian, run: apt-get install chromium");
  // Playwright finds files beside its own, so it cannot be bundled.
  const { chromium } = createRequire(import.meta.url)("playwright-core") as typeof import("playwright-core");
  return chromium.launch({
    executablePath: chromiumPath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}
