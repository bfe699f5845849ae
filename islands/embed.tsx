import type { FunctionComponent, VNode } from "preact";
import type { BattleGameId } from "../engine/descriptors.ts";
import { BATTLE_VIEWS } from "../features/games.ts";
import { EmbedPage, type ExampleProps } from "../features/viewer/embed/embed_page.tsx";
import { Games } from "../platform/game_views.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

const example = (): Promise<typeof import("../features/manual/example/embedded_example.tsx")> =>
  import("../features/manual/example/embedded_example.tsx");

const EXAMPLES: Record<BattleGameId, () => Promise<FunctionComponent<ExampleProps>>> = {
  autowar: async () =>
    (await example()).embeddedExample(
      (await import("../features/autowar/example/kit.tsx")).autowarKit,
    ),
  snakes: async () =>
    (await example()).embeddedExample(
      (await import("../features/snakes/example/kit.tsx")).snakesKit,
    ),
};

export default function Embed({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <Games.Provider value={Object.values(BATTLE_VIEWS)}>
        <EmbedPage loadExample={(game) => EXAMPLES[game]()} />
      </Games.Provider>
    </SiteProvider>
  );
}
