// For prerendering only: it holds every page of the manual.
import type { FunctionComponent } from "preact";
import type { Bilingual, Language } from "../../platform/language.ts";
import type { PageSummary } from "../../platform/layout/page_summaries.ts";

export const SECTIONS = ["guide", "autowar", "snakes", "mk61"] as const;

export type Section = typeof SECTIONS[number];

export const SECTION_TITLES: Bilingual<Record<Section, string>> = {
  en: {
    guide: "Using Poligon",
    autowar: "AutoWar",
    snakes: "Snake Battle",
    mk61: "MK-61 and Sea Battle",
  },
  ru: {
    guide: "Как пользоваться Полигоном",
    autowar: "AutoWar",
    snakes: "Змеиные бои",
    mk61: "МК-61 и морской бой",
  },
};

interface PageModule extends PageSummary {
  default: FunctionComponent<{ components: object }>;
}

export interface ManualPage extends PageSummary {
  lang: Language;
  section: Section;
  slug: string;
  /** Below the language's root. */
  path: string;
  Content: PageModule["default"];
}

const modules = import.meta.glob<PageModule>("./*/*/*.mdx", { eager: true });

/** In reading order. A file is `<language>/<section>/<order>-<slug>.mdx`. */
export const MANUAL_PAGES: ManualPage[] = Object.keys(modules).sort().map((file) => {
  const [, lang, section, slug] = file.match(/^\.\/(\w+)\/(\w+)\/\d+-([\w-]+)\.mdx$/)!;
  const { title, description, default: Content } = modules[file];
  const path = `/manual/${section}/${slug}`;
  return { lang, section, slug, path, title, description, Content } as ManualPage;
}).sort((a, b) => SECTIONS.indexOf(a.section) - SECTIONS.indexOf(b.section));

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
