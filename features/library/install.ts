import { preferences } from "../../platform/store/web_storage.ts";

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
  if (iosMode() === "browser") showButtons(true);
  if (iosMode() === "app" && document.getElementById("toasts") && !preferences.get("ios-welcome")) {
    preferences.set("ios-welcome", "said");
    import("./ios.ts").then((ios) => ios.offerToBringLibrary());
  }

  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("[data-install]"))) return;
    if (!offer) return void import("./ios.ts").then((ios) => ios.explainInstalling());
    // An offer works once. If it is turned down, the browser makes another.
    showButtons(false);
    offer.prompt();
  });
}

/** Only on iOS is `standalone` defined on a touch screen. */
function iosMode(): "browser" | "app" | undefined {
  if (!("standalone" in navigator) || navigator.maxTouchPoints === 0) return undefined;
  return navigator.standalone ? "app" : "browser";
}

function showButtons(shown: boolean): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-install]")) {
    button.hidden = !shown;
  }
}
