// Every game's levels, chapter by chapter. Nothing is locked.
import type { VNode } from "preact";
import { isBattleGame } from "../../../engine/descriptors.ts";
import { layoutStrings } from "../../../platform/layout/strings.ts";
import { pageUrl } from "../../../platform/site.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { TROPHY } from "../../../platform/ui/icons.ts";
import { isSolved, lastLevel } from "../progress.ts";
import { LevelStars } from "../stars.tsx";
import type { GameOutline, LevelEntry } from "./outline.ts";
import { anchorOf, levelPath, levelToPlay } from "./paths.ts";
import { PlayButton, Tally } from "./progress_view.tsx";
import { campaignStrings } from "./strings.ts";

export function CampaignMap({ games }: { games: GameOutline[] }): VNode {
  const t = useStrings(campaignStrings);
  const names: Record<string, string> = useStrings(layoutStrings).nav;
  return (
    <div class="campaign">
      <h1>{t.title}</h1>
      <nav aria-label={t.games}>
        {games.map(({ game }) => (
          <a key={game} class="button" href={`#${game}`}>{names[`/${game}`]}</a>
        ))}
      </nav>
      {games.map((outline) => (
        <GameMap key={outline.game} {...outline} name={names[`/${outline.game}`]} />
      ))}
    </div>
  );
}

function GameMap({ game, ending, chapters, name }: GameOutline & { name: string }): VNode {
  const t = useStrings(campaignStrings);
  const site = useSite();
  const { gameNav, nav } = useStrings(layoutStrings);
  const levels = chapters.flatMap(({ levels }) => levels);
  const current = levelToPlay(levels, lastLevel().value, isSolved);
  const [goal, about] = isBattleGame(game)
    ? [t.ladder, t.aboutLadder]
    : [t.seaBattle, t.aboutSeaBattle];
  const [endingName, toolName] = isBattleGame(game)
    ? [gameNav["/ladder"], gameNav[""]]
    : [nav["/sea-battle"], t.calculator];
  return (
    <section id={game} class="campaign-game">
      <div class="campaign-name">
        <h2>{name}</h2>
        <a href={pageUrl(site, ending)}>{endingName}</a>
        <a href={pageUrl(site, `/${game}`)}>{toolName}</a>
      </div>
      <div class="campaign-head">
        <PlayButton levels={levels} />
        <Tally levels={levels} />
      </div>
      {chapters.map((chapter, index) => (
        <section key={index} class="campaign-chapter">
          <h3>
            <small>{t.chapter(index + 1)}</small> {chapter.title}
          </h3>
          <ol>
            {chapter.levels.map((level) => (
              <LevelLink
                key={level.id}
                level={level}
                number={levels.indexOf(level) + 1}
                isCurrent={level === current}
              />
            ))}
          </ol>
        </section>
      ))}
      <a class="campaign-ending panel" href={pageUrl(site, ending)}>
        <Icon shape={TROPHY} />
        <strong>{goal}</strong>
        <span class="muted">{about}</span>
      </a>
    </section>
  );
}

function LevelLink(
  { level, number, isCurrent }: { level: LevelEntry; number: number; isCurrent: boolean },
): VNode {
  return (
    <li id={anchorOf(level.id)} data-solved={isSolved(level.id)}>
      <a href={pageUrl(useSite(), levelPath(level.id))} aria-current={isCurrent && "step"}>
        <b>{number}</b>
        <span>{level.title}</span>
        <LevelStars id={level.id} stars={level.stars} />
      </a>
    </li>
  );
}
