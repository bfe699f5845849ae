import type { PageProps } from "fresh";
import type { VNode } from "preact";
import Mk61 from "../../islands/mk61.tsx";
import { eachLanguage, siteOf } from "../../platform/site.ts";

export const staticParams = eachLanguage;

export default function Mk61Route(props: PageProps): VNode {
  return <Mk61 site={siteOf(props)} />;
}
