import type { PageProps } from "fresh";
import type { VNode } from "preact";
import Embed from "../../islands/embed.tsx";
import { eachLanguage, siteOf } from "../../platform/site.ts";

export const staticParams = eachLanguage;

export default function EmbedRoute(props: PageProps): VNode {
  return <Embed site={siteOf(props)} />;
}
