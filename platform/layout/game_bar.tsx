import type { VNode } from "preact";
import { BATTLE_GAME_IDS } from "../../engine/descriptors.ts";
import { pageUrl } from "../site.ts";
import { useSite, useStrings } from "../site_context.tsx";
import { GameReference } from "./game_reference.tsx";
import { layoutStrings } from "./strings.ts";

/** The heading of a battle game's pages, and the way between them. Other pages get nothing. */
export function GameBar({ path }: { path: string }): VNode | null {
  const site = useSite();
  const t = useStrings(layoutStrings);
  const game = BATTLE_GAME_IDS.find((id) => path.split("/")[1] === id);
  if (!game) return null;
  return (
    <div class="game-bar">
      <h1>{t.nav[`/${game}`]}</h1>
      <nav aria-label={t.gamePages}>
        {Object.entries(t.gameNav).map(([page, name]) => (
          <a
            key={page}
            href={pageUrl(site, `/${game}${page}`)}
            aria-current={path === `/${game}${page}` ? "page" : undefined}
          >
            {name}
          </a>
        ))}
      </nav>
      <GameReference game={game} />
    </div>
  );
}
