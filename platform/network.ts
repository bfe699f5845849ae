const QUIET_MS = 2000;

/** Whether this page came over a slow network. `ui/before_paint.ts` has found that out. */
export function isNetworkSlow(): boolean {
  return "slowNetwork" in document.documentElement.dataset;
}

/** Settles once the page has loaded nothing for a while, so its battle and editor have come. */
export function whenNetworkIsQuiet(): Promise<void> {
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const observer = new PerformanceObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(() => resolve(observer.disconnect()), QUIET_MS);
    });
    observer.observe({ type: "resource", buffered: true });
  });
}
