// A tiny script of its own, which runs before a page's body is read. The first paint waits for it
// and for no other script.
import { recallTheme } from "./theme.ts";

recallTheme();

// A font that misses the first paint is not used, so that text never shifts. On a slow network it
// always misses, and would only hold up the battle. So there a page does not ask for fonts at all.
const SLOW_RESPONSE_MS = 120;

const visits = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const isSlow = visits.some(({ workerStart, requestStart, responseStart }) => {
  const isFromOfflineCache = workerStart > 0;
  return !isFromOfflineCache && responseStart - requestStart > SLOW_RESPONSE_MS;
});

if (isSlow) {
  document.documentElement.dataset.slowNetwork = "";
} else {
  document.querySelectorAll<HTMLLinkElement>("link[as=font]").forEach((link) => link.media = "all");
}
