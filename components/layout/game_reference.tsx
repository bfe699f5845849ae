import type { VNode } from "preact";
import { pageUrl } from "../../content/site.ts";
import { gameReferenceStrings } from "../../content/strings/game_reference.ts";
import type { BattleGameId } from "../../engine/game_id.ts";
import { useSite, useStrings } from "../site.tsx";

/** The pages of the manual that one reaches for while writing a bot. */
export function GameReference({ game }: { game: BattleGameId }): VNode {
  const site = useSite();
  const t = useStrings(gameReferenceStrings);
  return (
    <nav class="game-reference" aria-label={t.label}>
      {Object.entries(t.pages[game]).map(([page, name]) => (
        <a key={page} href={pageUrl(site, `/manual/${game}/${page}`)}>{name}</a>
      ))}
    </nav>
  );
}
