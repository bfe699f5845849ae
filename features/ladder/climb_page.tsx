// A rung as a level. One page serves a game's every rung, which the address's fragment names.
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { entryError } from "../../engine/contest/entrant.ts";
import { cached } from "../../engine/contest/scenario.ts";
import { barredOriginal } from "../../engine/levels/match.ts";
import { useGame } from "../../platform/game_views.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { DOWN, RIGHT } from "../../platform/ui/icons.ts";
import { TeamMark } from "../../platform/ui/team_mark.tsx";
import type { LevelProps } from "../levels/level_screen.tsx";
import type { Draft } from "../library/draft.ts";
import { ChallengeButton, ClimberPicker, useClimber } from "./climber.tsx";
import { findRung, type Ladder, rungFragment, rungId, rungLevel } from "./ladder.ts";
import { ladderStrings } from "./strings.ts";

interface ClimbPageProps {
  /** All of one game's. */
  ladders: Ladder[];
  /** The game's level screen. */
  Screen: FunctionComponent<LevelProps>;
}

export function ClimbPage({ ladders, Screen }: ClimbPageProps): VNode {
  const draft = useClimber(useGame(ladders[0].conditions.game));
  const fragment = useFragment();
  const isReady = fragment !== undefined && draft.ready.value;
  const found = isReady && findRung(ladders, fragment);
  if (!found) return <NoRung ladders={ladders} fragment={isReady ? fragment : undefined} />;
  return <Climb key={fragment} {...{ ladders, Screen, draft }} {...found} />;
}

/** Undefined in prerendering. */
function useFragment(): string | undefined {
  const [fragment, setFragment] = useState<string>();
  useLayoutEffect(() => {
    function follow({ oldURL }: HashChangeEvent): void {
      // "Skip to the content" leads to an anchor, and must not take the rung away.
      if (document.getElementById(location.hash.slice(1))) history.replaceState(null, "", oldURL);
      else setFragment(location.hash);
    }
    setFragment(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return fragment;
}

interface ClimbProps extends ClimbPageProps {
  ladder: Ladder;
  rung: number;
  draft: Draft;
}

function Climb({ ladders, ladder, rung, draft, Screen }: ClimbProps): VNode {
  const site = useSite();
  const t = useStrings(ladderStrings);
  const game = useGame(ladder.conditions.game);
  const [isPicking, setPicking] = useState(false);
  const level = useMemo(() => rungLevel(game, ladders, ladder, rung, site.lang), []);
  const syntax = useMemo(() => ({ ...game.syntax, parse: cached(game.syntax.parse) }), []);
  const text = draft.text.value;
  const note = entryError(text, syntax, ladder.cap)?.code === "contest.over-cap"
    ? t.overCap
    : barredOriginal(level.match!, text, syntax) && t.changeIt;
  const { summary, author } = ladder.rungs[rung];
  const above = ladder.rungs[rung + 1];
  const back = { href: pageUrl(site, ladder.path), label: t.toHill(ladder.name) };
  return (
    <>
      <Screen
        id={rungId(ladder, rung)}
        {...{ level, draft, back }}
        manual={game.challenge.manual}
        autoplay
        intro={() => (
          <>
            <p class="climb-about">{summary} {author && `${t.by(author)}.`}</p>
            {level.opponents.length > 1 && (
              <p class="climb-opponents">
                {level.opponents.map(({ name }, index) => (
                  <span key={name}>
                    <TeamMark team={index + 1} /> {name}
                  </span>
                ))}
              </p>
            )}
            {note && <p class="climb-note">{note}</p>}
          </>
        )}
        actions={() => (
          <button
            type="button"
            class="button quiet climb-bot"
            title={t.pick}
            aria-haspopup="dialog"
            onClick={() => setPicking(true)}
          >
            <TeamMark team={0} />
            <span class="visually-hidden">{t.climber}:</span>
            <span class="ladder-bot-name" translate={false}>{draft.name.value}</span>
            <Icon shape={DOWN} />
          </button>
        )}
        next={() => (
          <>
            {!above && <p class="climb-top">{t.atTop(ladder.name)}</p>}
            {above
              ? (
                <a class="button primary" href={rungFragment(ladder, rung + 1)} autofocus>
                  {t.nextRung(above.name)}
                  <Icon shape={RIGHT} />
                </a>
              )
              : <ChallengeButton {...{ draft, ladder }} autofocus />}
            <a class="button" href={back.href}>{back.label}</a>
          </>
        )}
      />
      {isPicking && <ClimberPicker {...{ draft, ladder }} onClose={() => setPicking(false)} />}
    </>
  );
}

function NoRung({ ladders, fragment }: { ladders: Ladder[]; fragment?: string }): VNode {
  const site = useSite();
  const t = useStrings(ladderStrings);
  return (
    <div class="stack">
      <h1>{t.title}</h1>
      {fragment !== undefined && (
        <>
          <p>{fragment && t.noSuchRung} {t.chooseHill}</p>
          <div class="row">
            {ladders.map(({ name, path }) => (
              <a key={path} class="button" href={pageUrl(site, path)}>{name}</a>
            ))}
          </div>
        </>
      )}
    </div>
  );
}
