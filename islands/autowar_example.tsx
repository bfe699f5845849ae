import type { VNode } from "preact";
import { autowarKit } from "../features/autowar/example/kit.tsx";
import { BattleExample } from "../features/manual/example/battle_example.tsx";
import type { ExampleData } from "../features/manual/example/kit.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function AutoWarExample(
  props: { site: Site; id: string; example: ExampleData },
): VNode {
  return (
    <SiteProvider site={props.site}>
      <BattleExample kit={autowarKit} id={props.id} example={props.example} />
    </SiteProvider>
  );
}
