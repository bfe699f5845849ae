// The page's side of offline use. None of it is loaded lazily, so an update can always be offered.
import { Workbox } from "workbox-window";
import { whenNetworkIsQuiet } from "../network.ts";
import { pageLanguage } from "../page_language.ts";
import { preferences } from "../store/web_storage.ts";
import { toast } from "../ui/toast.ts";
import type { PageMessage } from "./message.ts";
import { offlineStrings } from "./strings.ts";

const CHECK_EVERY_MS = 60 * 60_000;

/** Runs on every page. */
export function startOffline(): void {
  // A browser remembers a failed import until the page is loaded again.
  addEventListener("vite:preloadError", () => offerReload("loadFailed", () => location.reload()));
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  // A browser that refuses simply stays online.
  startServiceWorker().catch(() => {});
}

async function startServiceWorker(): Promise<void> {
  // The install is megabytes, and must not hold up the page in view.
  if (!navigator.serviceWorker.controller) await whenNetworkIsQuiet();
  const registration = await register();
  if (!registration) return;
  checkForUpdates(registration);
  const { active } = await navigator.serviceWorker.ready;
  const script = document.querySelector<HTMLScriptElement>("script[type=module]")!.src;
  send(active, { type: "page-opened", script });
  sayReadyOnce();
}

/** Registers the service worker once the page has loaded, and offers each new release. */
function register(): Promise<ServiceWorkerRegistration | undefined> {
  const workbox = new Workbox(`${import.meta.env.BASE_URL}sw.js`, { updateViaCache: "none" });
  workbox.addEventListener("waiting", ({ sw }) => offerUpdate(workbox, sw!));

  // A Workbox stops watching after one update that it calls external, even one that fails to
  // install, so a new one takes over.
  let successor: Promise<unknown> | undefined;
  for (const state of ["installed", "redundant"] as const) {
    workbox.addEventListener(state, ({ isExternal }) => {
      if (isExternal) successor ??= register().catch(() => {});
    });
  }
  return workbox.register();
}

/** An installed app can stay open for weeks without loading a page. */
function checkForUpdates(registration: ServiceWorkerRegistration): void {
  const check = (): void => {
    if (!document.hidden) registration.update().catch(() => {});
  };
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  setInterval(check, CHECK_EVERY_MS);
}

/** Only the tab that accepts reloads. The others carry on with the release they have. */
function offerUpdate(workbox: Workbox, worker: ServiceWorker): void {
  offerReload("update", () => {
    // Another tab may have accepted first.
    if (worker.state !== "installed") return location.reload();
    workbox.addEventListener("controlling", () => location.reload());
    send(worker, { type: "take-over" });
  });
}

const closeOffers = new Map<string, () => void>();

/** A later offer replaces an earlier one with the same reason. */
function offerReload(reason: "update" | "loadFailed", run: () => void): void {
  const t = offlineStrings[pageLanguage()];
  closeOffers.get(reason)?.();
  closeOffers.set(reason, toast(t[reason], { action: { label: t.reload, run }, lasting: true }));
}

function sayReadyOnce(): void {
  if (!document.getElementById("toasts") || preferences.get("ready-offline")) return;
  toast(offlineStrings[pageLanguage()].ready);
  preferences.set("ready-offline", "said");
}

function send(worker: ServiceWorker | null, message: PageMessage): void {
  worker?.postMessage(message);
}
