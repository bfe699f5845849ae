import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { Doorway } from "../platform/layout/doorway.tsx";

/** `platform/page_language.ts` leaves this page at once. Without script, the visitor chooses. */
export default function Root({ config }: PageProps): VNode {
  return <Doorway basePath={config.basePath} heading="name" link="languageName" />;
}
