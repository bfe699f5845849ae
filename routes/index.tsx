import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { LanguageChoice } from "../platform/layout/language_choice.tsx";

/** `platform/page_language.ts` leaves this page at once. Without script, the visitor chooses. */
export default function Root({ config }: PageProps): VNode {
  return <LanguageChoice basePath={config.basePath} heading="name" link="languageName" />;
}
