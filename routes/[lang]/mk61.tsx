import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { eachLanguage, siteOf } from "../../content/site.ts";
import Mk61 from "../../islands/mk61.tsx";

export const staticParams = eachLanguage;

export default function Mk61Route(props: PageProps): VNode {
  return <Mk61 site={siteOf(props)} />;
}
