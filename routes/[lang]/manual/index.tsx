import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { FullContents } from "../../../components/manual/contents_nav.tsx";
import { INTRODUCTIONS } from "../../../content/manual/contents.ts";
import { eachLanguage, siteOf } from "../../../content/site.ts";
import { manualStrings } from "../../../content/strings/manual.ts";
import { MDX_COMPONENTS } from "../../../embeds/mdx_components.ts";
import { SectionProgress } from "../../../embeds/section_progress.tsx";

export const staticParams = eachLanguage;

export default function ManualIndex(props: PageProps): VNode {
  const { lang } = siteOf(props);
  const Introduction = INTRODUCTIONS[lang];
  return (
    <>
      <article class="prose">
        <h1>{manualStrings[lang].title}</h1>
        <Introduction components={MDX_COMPONENTS} />
      </article>
      <FullContents After={SectionProgress} />
    </>
  );
}
