/** The oldest browsers that Poligon runs in. The build and its tests hold the site to them. */
export const OLDEST_BROWSERS = { chrome: "111", firefox: "121", safari: "16.4" } as const;

/** `layout/old_browser.css` knows an older browser by its CSS, and then shows the notice. */
export function isTooOld(): boolean {
  return getComputedStyle(document.querySelector(".old-browser")!).display !== "none";
}
