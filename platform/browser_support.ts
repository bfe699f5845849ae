/** The oldest browsers that Poligon runs in. The build and its tests hold the site to them. */
export const OLDEST_BROWSERS = { chrome: "111", firefox: "121", safari: "16.4" } as const;

/**
 * The same test as in `layout/old_browser.css`, which shows the notice. It cannot be read from the
 * page's styles, because WebKit may run our script before they have loaded.
 */
export function isTooOld(): boolean {
  return !CSS.supports(
    "(color: color-mix(in srgb, red, red)) and (height: 1lh) and selector(:has(a))",
  );
}
