import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { LanguageChoice } from "../platform/layout/language_choice.tsx";

export default function NotFound({ config }: PageProps): VNode {
  return <LanguageChoice basePath={config.basePath} heading="notFound" link="home" />;
}
