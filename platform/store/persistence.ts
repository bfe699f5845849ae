import { IN_BROWSER } from "./store.ts";

let answer: Promise<boolean> | undefined;

/** Asks the browser, once a page, never to clear our storage by itself. True if it agrees. */
export function askToPersist(): Promise<boolean> {
  if (!IN_BROWSER || !navigator.storage?.persist) return Promise.resolve(false);
  return answer ??= navigator.storage.persist().catch(() => false);
}
