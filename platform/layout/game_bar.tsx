import type { VNode } from "preact";
import { BATTLE_GAME_IDS, type BattleGameId } from "../../engine/descriptors.ts";
import { useGame } from "../game_views.ts";
import { pageUrl } from "../site.ts";
import { useSite, useStrings } from "../site_context.tsx";
import { uiStrings } from "../ui/strings.ts";
import { layoutStrings } from "./strings.ts";

/** They share one tab of the bar, and have a row of their own under it. */
const CONTESTS = ["/match", "/tournament", "/trainer"] as const;

/** The heading of a battle game's pages, and the way between them. Other pages get nothing. */
export function GameBar({ path }: { path: string }): VNode | null {
  const site = useSite();
  const t = useStrings(layoutStrings);
  const game = BATTLE_GAME_IDS.find((id) => path.split("/")[1] === id);
  if (!game) return null;
  const isContest = CONTESTS.some((page) => path === `/${game}${page}`);
  const linkTo = (page: keyof typeof t.gameNav): VNode => {
    const isInside = page !== "" && path.startsWith(`/${game}${page}/`);
    return (
      <a
        key={page}
        href={pageUrl(site, `/${game}${page}`)}
        aria-current={path === `/${game}${page}` ? "page" : isInside || undefined}
      >
        {t.gameNav[page]}
      </a>
    );
  };
  return (
    <>
      <div class="game-bar">
        <h1>{t.nav[`/${game}`]}</h1>
        <nav aria-label={t.gamePages}>
          <a href={pageUrl(site, `/play#${game}`)}>{t.levels}</a>
          {linkTo("/ladder")}
          {linkTo("")}
          <a href={pageUrl(site, `/${game}${CONTESTS[0]}`)} aria-current={isContest || undefined}>
            {t.contests}
          </a>
        </nav>
        <GameReference game={game} />
      </div>
      {isContest && <nav class="game-contests" aria-label={t.contests}>{CONTESTS.map(linkTo)}</nav>}
    </>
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
