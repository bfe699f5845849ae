// Every game's levels, chapter by chapter. Nothing is locked.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isBattleGame } from "../../../engine/descriptors.ts";
import { layoutStrings } from "../../../platform/layout/strings.ts";
import { pageUrl } from "../../../platform/site.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { TROPHY } from "../../../platform/ui/icons.ts";
import { Tabs } from "../../../platform/ui/tabs.tsx";
import { isSolved, lastLevel } from "../progress.ts";
import { LevelStars } from "../stars.tsx";
import type { GameOutline, LevelEntry } from "./outline.ts";
import { endingPath, gameOfLevel, levelPath, levelToPlay } from "./paths.ts";
import { PlayButton, Tally } from "./progress_view.tsx";
import { campaignStrings } from "./strings.ts";

/** The address's fragment names the game. Without one, it is the game that was played last. */
export function CampaignMap({ games }: { games: GameOutline[] }): VNode {
  const t = useStrings(campaignStrings);
  const names: Record<string, string> = useStrings(layoutStrings).nav;
  const site = useSite();
  const [chosen, setChosen] = useState("");
  useEffect(() => {
    const follow = (): void => setChosen(location.hash.slice(1));
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const choose = (game: string): void => {
    history.replaceState(null, "", `#${game}`);
    setChosen(game);
  };
  return (
    <div class="campaign">
      <h1>{t.title}</h1>
      <Tabs
        label={t.games}
        active={chosen || gameOfLevel(lastLevel().value)}
        onChange={choose}
        tabs={games.map((outline) => ({
          id: outline.game,
          label: names[`/${outline.game}`],
          content: <GameMap {...outline} />,
        }))}
      />
      <p>
        <a href={pageUrl(site, "/homework")}>{t.teachers}</a>
      </p>
    </div>
  );
}

function GameMap({ game, chapters }: GameOutline): VNode {
  const t = useStrings(campaignStrings);
  const site = useSite();
  const levels = chapters.flatMap(({ levels }) => levels);
  const current = levelToPlay(levels, lastLevel().value, isSolved);
  const [ending, about] = isBattleGame(game)
    ? [t.ladder, t.aboutLadder]
    : [t.seaBattle, t.aboutSeaBattle];
  return (
    <div class="campaign-game">
      <div class="campaign-head">
        <PlayButton levels={levels} />
        <Tally levels={levels} />
      </div>
      {chapters.map((chapter, index) => (
        <section key={index} class="campaign-chapter">
          <h2>
            <small>{t.chapter(index + 1)}</small> {chapter.title}
          </h2>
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
      <a class="campaign-ending panel" href={pageUrl(site, endingPath(game))}>
        <Icon shape={TROPHY} />
        <strong>{ending}</strong>
        <span class="muted">{about}</span>
      </a>
    </div>
  );
}

function LevelLink(
  { level, number, isCurrent }: { level: LevelEntry; number: number; isCurrent: boolean },
): VNode {
  return (
    <li data-solved={isSolved(level.id)}>
      <a href={pageUrl(useSite(), levelPath(level.id))} aria-current={isCurrent && "step"}>
        <b>{number}</b>
        <span>{level.title}</span>
        <LevelStars id={level.id} stars={level.stars} />
      </a>
    </li>
  );
}
