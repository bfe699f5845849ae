import type { VNode } from "preact";
import { autowarKit } from "../components/autowar/example/kit.tsx";
import { BattleExample } from "../components/manual/example/battle_example.tsx";
import type { ExampleData } from "../components/manual/example/kit.ts";
import { SiteProvider } from "../components/site.tsx";
import type { Site } from "../content/site.ts";

export default function AutoWarExample(
  props: { site: Site; id: string; example: ExampleData },
): VNode {
  return (
    <SiteProvider site={props.site}>
      <BattleExample kit={autowarKit} id={props.id} example={props.example} />
    </SiteProvider>
  );
}
