import { pageLanguage } from "../page_language.ts";
import { toast } from "../ui/toast.ts";
import { offlineStrings } from "./strings.ts";

/** Says so when a lazily loaded script cannot be had, as when a first visit loses the network. */
export function reportLostParts(): void {
  let withdraw: (() => void) | undefined;
  addEventListener("vite:preloadError", () => {
    const t = offlineStrings[pageLanguage()];
    // A browser remembers a failed import until the page is loaded again.
    const action = { label: t.reload, run: () => location.reload() };
    withdraw?.();
    withdraw = toast(t.lostPart, { action, lasting: true });
  });
}
