import type { PageProps } from "fresh";
import type { VNode } from "preact";
import Marking from "../../islands/marking.tsx";
import { eachLanguage, siteOf } from "../../platform/site.ts";

export const staticParams = eachLanguage;

export default function MarkingRoute(props: PageProps): VNode {
  return <Marking site={siteOf(props)} />;
}
