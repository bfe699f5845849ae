import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Bilingual } from "./language.ts";
import type { Site } from "./site.ts";

const SiteContext = createContext<Site>({ lang: "en", basePath: "" });

/** The layout provides it to pages. An island is a root of its own, so it provides it again. */
export function SiteProvider(
  { site, children }: { site: Site; children: ComponentChildren },
): VNode {
  return <SiteContext.Provider value={site}>{children}</SiteContext.Provider>;
}

export function useSite(): Site {
  return useContext(SiteContext);
}

export function useStrings<T>(strings: Bilingual<T>): T {
  return strings[useSite().lang];
}
