import { reportLostParts } from "./lost_part.ts";
import { registerServiceWorker } from "./updates.ts";

/** Runs on every page. None of it is loaded lazily, so that an update can always be offered. */
export function startOffline(): void {
  reportLostParts();
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  // The page's own files come first. A browser that refuses simply stays online.
  const register = (): Promise<void> => registerServiceWorker().catch(() => {});
  if (document.readyState === "complete") register();
  else addEventListener("load", register);
}
