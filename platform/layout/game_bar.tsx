import type { VNode } from "preact";
import { BATTLE_GAME_IDS, type BattleGameId } from "../../engine/descriptors.ts";
import { useGame } from "../game_views.ts";
import { pageUrl } from "../site.ts";
import { useSite, useStrings } from "../site_context.tsx";
import { uiStrings } from "../ui/strings.ts";
import { layoutStrings } from "./strings.ts";

/** The heading of a battle game's pages, and the way between them. Other pages get nothing. */
export function GameBar({ path }: { path: string }): VNode | null {
  const site = useSite();
  const t = useStrings(layoutStrings);
  const game = BATTLE_GAME_IDS.find((id) => path.split("/")[1] === id);
  if (!game) return null;
  const ariaCurrent = (page: string): "page" | "true" | undefined => {
    if (path === `/${game}${page}`) return "page";
    return page && path.startsWith(`/${game}${page}/`) ? "true" : undefined;
  };
  return (
    <div class="game-bar">
      <h1>{t.nav[`/${game}`]}</h1>
      <nav aria-label={t.gamePages}>
        {Object.entries(t.gameNav).map(([page, name]) => (
          <a
            key={page}
            href={pageUrl(site, `/${game}${page}`)}
            aria-current={ariaCurrent(page)}
          >
            {name}
          </a>
        ))}
      </nav>
      <GameReference game={game} />
    </div>
  );
}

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
