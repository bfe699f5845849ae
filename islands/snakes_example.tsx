import type { VNode } from "preact";
import { BattleExample } from "../features/manual/example/battle_example.tsx";
import type { ExampleData } from "../features/manual/example/kit.ts";
import { snakesKit } from "../features/snakes/example/kit.tsx";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function SnakesExample(
  props: { site: Site; id: string; example: ExampleData },
): VNode {
  return (
    <SiteProvider site={props.site}>
      <BattleExample kit={snakesKit} id={props.id} example={props.example} />
    </SiteProvider>
  );
}
