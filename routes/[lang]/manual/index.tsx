import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { INTRODUCTIONS } from "../../../content/manual/contents.ts";
import { FullContents } from "../../../features/manual/contents_nav.tsx";
import { manualStrings } from "../../../features/manual/strings.ts";
import { eachLanguage, siteOf } from "../../../platform/site.ts";
import { MDX_COMPONENTS, SectionProgress } from "./(_components)/mdx_components.tsx";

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
