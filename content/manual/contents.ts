// For prerendering only: it holds every page of the manual.
import type { FunctionComponent } from "preact";
import type { Bilingual, Language } from "../../platform/language.ts";
import type { PageSummary } from "../../platform/layout/page_summaries.ts";
import { inReadingOrder, type Place } from "./outline.ts";

export type { Section } from "./outline.ts";

interface PageModule extends PageSummary {
  default: FunctionComponent<{ components: object }>;
}

export interface ManualPage extends PageSummary, Place {
  lang: Language;
  Content: PageModule["default"];
}

const modules = import.meta.glob<PageModule>("./*/*/*.mdx", { eager: true });

/** In reading order. A file is `<language>/<section>/<order>-<slug>.mdx`. */
export const MANUAL_PAGES: ManualPage[] = inReadingOrder(Object.keys(modules)).map((place) => {
  const { title, description, default: Content } = modules[place.file];
  return { ...place, lang: place.file.split("/")[1] as Language, title, description, Content };
});

export function manualIn(lang: Language): ManualPage[] {
  return MANUAL_PAGES.filter((page) => page.lang === lang);
}

export function findManualPage(path: string, lang: Language): ManualPage | undefined {
  return manualIn(lang).find((page) => page.path === path);
}

const introductions = import.meta.glob<PageModule>("./*/index.mdx", { eager: true });

/** The text of the manual's first page. */
export const INTRODUCTIONS: Bilingual<PageModule["default"]> = {
  en: introductions["./en/index.mdx"].default,
  ru: introductions["./ru/index.mdx"].default,
};
