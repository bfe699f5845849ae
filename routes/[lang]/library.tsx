import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { eachLanguage, siteOf } from "../../content/site.ts";
import Library from "../../islands/library.tsx";

export const staticParams = eachLanguage;

export default function LibraryRoute(props: PageProps): VNode {
  return <Library site={siteOf(props)} />;
}
