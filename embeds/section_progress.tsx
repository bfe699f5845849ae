import { isValidElement, toChildArray, type VNode } from "preact";
import { anchorOf } from "../components/manual/example/exercise_frame.tsx";
import { useSite } from "../components/site.tsx";
import { manualIn, type ManualPage, type Section } from "../content/manual/contents.ts";
import { EXERCISES } from "../content/manual/pieces.ts";
import { pageUrl } from "../content/site.ts";
import Progress from "../islands/exercise_progress.tsx";
import { MDX_COMPONENTS } from "./mdx_components.ts";

/** A section's exercises, each leading to the page that it stands on. */
export function SectionProgress({ section }: { section: Section }): VNode | null {
  const site = useSite();
  const pages = manualIn(site.lang).filter((page) => page.section === section);
  const exercises = [...EXERCISES].filter(([id]) => id.startsWith(`${section}/`)).flatMap(
    ([id, { title }]) => {
      const page = pages.find((page) => idsOn(page).includes(id));
      if (!page) return [];
      const href = `${pageUrl(site, page.path)}#${anchorOf(id)}`;
      return [{ id, title: title[site.lang], href }];
    },
  );
  return exercises.length > 0 ? <Progress site={site} exercises={exercises} /> : null;
}

/** A compiled page is a plain function, so its blocks can be read without rendering them. */
function idsOn({ Content }: ManualPage): unknown[] {
  const { props } = Content({ components: MDX_COMPONENTS }) as VNode;
  return toChildArray(props.children).filter(isValidElement)
    .map((block) => (block.props as { id?: string }).id);
}
