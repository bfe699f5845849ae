import type { VNode } from "preact";
import type { BattleGameId } from "../../engine/descriptors.ts";
import { useGame } from "../game_views.ts";
import { pageUrl } from "../site.ts";
import { useSite, useStrings } from "../site_context.tsx";
import { uiStrings } from "../ui/strings.ts";

/** The pages of the manual that one reaches for while writing a bot. */
export function GameReference({ game }: { game: BattleGameId }): VNode {
  const site = useSite();
  const t = useStrings(uiStrings);
  const { reference } = useStrings(useGame(game).words);
  return (
    <nav class="game-reference" aria-label={t.gameReference}>
      {Object.entries(reference).map(([page, name]) => (
        <a key={page} href={pageUrl(site, `/manual/${game}/${page}`)}>{name}</a>
      ))}
    </nav>
  );
}
