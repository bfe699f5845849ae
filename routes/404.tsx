import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { Doorway } from "../platform/layout/doorway.tsx";

export default function NotFound({ config }: PageProps): VNode {
  return <Doorway basePath={config.basePath} heading="notFound" link="home" />;
}
