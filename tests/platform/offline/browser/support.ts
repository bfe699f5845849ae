import { awake } from "../../../support/browser.ts";

export async function visitUntilReady(page, url) {
  await page.goto(url);
  await page.getByText("Poligon is ready to work offline.").waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await awake(page);
}

/** Otherwise the browser's own cache could pass for the service worker's. */
export async function forgetHttpCache(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
}
