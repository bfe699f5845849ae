import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { findManualPage, MANUAL_PAGES } from "../../../../content/manual/contents.ts";
import { GROUP_TITLES } from "../../../../content/manual/outline.ts";
import { Neighbours } from "../../../../features/manual/contents_nav.tsx";
import { LinkedText } from "../../../../features/manual/glossary.tsx";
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
      <p class="manual-section">{GROUP_TITLES[page.lang][page.group]}</p>
      <article class="prose" data-page={page.slug}>
        <h1>{page.title}</h1>
        <LinkedText page={page} components={MDX_COMPONENTS} />
      </article>
      <Neighbours page={page} />
    </>
  );
}
