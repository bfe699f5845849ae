import { pageLanguage } from "../page_language.ts";
import { readPreference, writePreference } from "../store/preference.ts";
import { toast } from "../ui/toast.ts";
import type { PageMessage } from "./message.ts";
import { offlineStrings } from "./strings.ts";

const ROOT = import.meta.env.BASE_URL;
const CHECK_EVERY_MS = 60 * 60_000;

let withdrawOffer: (() => void) | undefined;

export async function registerServiceWorker(): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers.register(`${ROOT}sw.js`, { updateViaCache: "none" });
  watchForUpdates(registration);
  const { active } = await workers.ready;
  const script = document.querySelector<HTMLScriptElement>("script[type=module]")!.src;
  send(active, { type: "page-opened", script });
  sayReadyOnce();
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const follow = (worker: ServiceWorker | null): void => {
    const offerIfWaiting = (): void => {
      if (worker?.state === "installed" && registration.active) offerReload(registration);
    };
    worker?.addEventListener("statechange", offerIfWaiting);
    offerIfWaiting();
  };
  follow(registration.waiting);
  follow(registration.installing);
  registration.addEventListener("updatefound", () => follow(registration.installing));

  // An installed app can stay open for weeks without loading a page.
  const check = (): void => {
    if (!document.hidden) registration.update().catch(() => {});
  };
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  setInterval(check, CHECK_EVERY_MS);
}

/** Only the tab that is asked reloads. The others carry on with the release they have. */
function offerReload(registration: ServiceWorkerRegistration): void {
  const t = offlineStrings[pageLanguage()];
  const run = (): void => {
    const { waiting } = registration;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => {
      if (waiting.state !== "activating") location.reload();
    });
    send(waiting, { type: "take-over" });
  };
  withdrawOffer?.();
  withdrawOffer = toast(t.update, { action: { label: t.reload, run }, lasting: true });
}

function sayReadyOnce(): void {
  if (!document.getElementById("toasts") || readPreference("ready-offline")) return;
  toast(offlineStrings[pageLanguage()].ready);
  writePreference("ready-offline", "said");
}

function send(worker: ServiceWorker | null, message: PageMessage): void {
  worker?.postMessage(message);
}
