import type { PageProps } from "fresh";
import type { VNode } from "preact";
import Library from "../../islands/library.tsx";
import { eachLanguage, siteOf } from "../../platform/site.ts";

export const staticParams = eachLanguage;

export default function LibraryRoute(props: PageProps): VNode {
  return <Library site={siteOf(props)} />;
}
