import type { PageProps } from "fresh";
import type { VNode } from "preact";
import {
  findManualPage,
  MANUAL_PAGES,
  SECTION_TITLES,
} from "../../../../content/manual/contents.ts";
import { Neighbours } from "../../../../features/manual/contents_nav.tsx";
import { manualStrings } from "../../../../features/manual/strings.ts";
import { layoutStrings } from "../../../../platform/layout/strings.ts";
import { siteOf } from "../../../../platform/site.ts";
import { MDX_COMPONENTS } from "../(_components)/mdx_components.tsx";

export function staticParams(): PageProps["params"][] {
  return MANUAL_PAGES.map(({ lang, section, slug }) => ({ lang, section, page: slug }));
}

export default function ManualArticle({ params, config }: PageProps): VNode {
  const { lang } = siteOf({ params, config });
  const t = manualStrings[lang];
  const page = findManualPage(`/manual/${params.section}/${params.page}`, lang);
  if (!page) return <h1>{layoutStrings[lang].notFound}</h1>;
  return (
    <>
      {page.slug === "cheat-sheet" && (
        <button type="button" class="button manual-print" data-print>{t.print}</button>
      )}
      <p class="manual-section">{SECTION_TITLES[page.lang][page.section]}</p>
      <article class="prose" data-page={page.slug}>
        <h1>{page.title}</h1>
        <page.Content components={MDX_COMPONENTS} />
      </article>
      <Neighbours page={page} />
    </>
  );
}
