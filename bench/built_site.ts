import { type Browser, chromium } from "playwright-core";
import { serveSite } from "../site/static_server.ts";

// Imported by address, because the tests have no types to check.
const { launchOptions } = await import(
  new URL("../tests/support/chromium.ts", import.meta.url).href
);

export function launchBrowser(): Promise<Browser> {
  return chromium.launch(launchOptions());
}

/** Builds the site in a temporary folder, and serves it while `use` runs. */
export async function withBuiltSite(use: (url: string) => Promise<void>): Promise<void> {
  const folder = await Deno.makeTempDir();
  Deno.env.set("OUT_DIR", folder);
  await import("../site/build.ts");
  const site = await serveSite(folder, 0);
  try {
    await use(site.url);
  } finally {
    await site.close();
    await Deno.remove(folder, { recursive: true });
  }
}
