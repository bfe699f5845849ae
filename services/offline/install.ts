import { offlineStrings } from "../../content/strings/offline.ts";
import { pageLanguage } from "../language.ts";
import { toast } from "../toast.ts";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Reveals every `[data-install]` button where the app can be installed, and makes it work. */
export function offerInstall(): void {
  let offer: InstallPrompt | undefined;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = event as InstallPrompt;
    showButtons(true);
  });
  addEventListener("appinstalled", () => showButtons(false));
  if (isIosBrowser()) showButtons(true);

  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("[data-install]"))) return;
    if (!offer) return void toast(offlineStrings[pageLanguage()].iosHint, { lasting: true });
    // An offer works once. If it is turned down, the browser makes another.
    showButtons(false);
    offer.prompt();
  });
}

/** iOS has no install prompt. Only there is `standalone` defined on a touch screen. */
function isIosBrowser(): boolean {
  return "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
}

function showButtons(shown: boolean): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-install]")) {
    button.hidden = !shown;
  }
}
