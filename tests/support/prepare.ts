// Runs before the tests: makes sure of a browser, and builds the site that it will open.
import { existsSync } from "node:fs";
import { findChromium } from "./chromium.ts";

async function run(command, args, env = {}) {
  return (await new Deno.Command(command, { args, env }).spawn().status).success;
}

async function installChromium() {
  console.log("No Chromium, Chrome or Edge was found, so installing one.");
  if (Deno.uid() === 0 && existsSync("/etc/debian_version")) {
    await run("apt-get", ["update", "-qq"]);
    await run("apt-get", ["install", "-y", "-qq", "chromium"], {
      DEBIAN_FRONTEND: "noninteractive",
    });
  }
  if (findChromium()) return;
  await run(Deno.execPath(), ["run", "-A", "playwright-core", "install", "chromium"]);
}

const chosen = Deno.env.get("CHROME_PATH");
if (!findChromium() && !chosen) await installChromium();
if (!findChromium()) {
  console.error(
    chosen
      ? `CHROME_PATH is ${chosen}, but there is no such file.`
      : "Could not install a browser. Install Chromium, Chrome or Edge, or set CHROME_PATH to one.",
  );
  Deno.exit(1);
}

const built = await run(Deno.execPath(), ["run", "-A", "site/build.ts"], {
  BASE_PATH: "",
  SITE_URL: "https://example.org",
  OUT_DIR: "dist",
});
if (!built) Deno.exit(1);
