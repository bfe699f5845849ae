import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { outlineIn } from "../../../features/levels/campaign/outline.ts";
import Campaign from "../../../islands/campaign_map.tsx";
import { eachLanguage, siteOf } from "../../../platform/site.ts";

export const staticParams = eachLanguage;

export default function Play(props: PageProps): VNode {
  const site = siteOf(props);
  return <Campaign site={site} games={outlineIn(site.lang)} />;
}
