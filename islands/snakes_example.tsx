import type { VNode } from "preact";
import { snakesKit } from "../components/snakes/example/kit.tsx";
import { BattleExample } from "../components/manual/example/battle_example.tsx";
import type { ExampleData } from "../components/manual/example/kit.ts";
import { SiteProvider } from "../components/site.tsx";
import type { Site } from "../content/site.ts";

export default function SnakesExample(
  props: { site: Site; id: string; example: ExampleData },
): VNode {
  return (
    <SiteProvider site={props.site}>
      <BattleExample kit={snakesKit} id={props.id} example={props.example} />
    </SiteProvider>
  );
}
