import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { START } from "../../../engine/contest/game.ts";
import type { BattleGameId } from "../../../engine/descriptors.ts";
import { type Diagnostic, error, type Parsed, refuse } from "../../../engine/diagnostic.ts";
import type { BattleLink } from "../../../engine/links/mod.ts";
import type { ViewerBoard } from "../../../platform/arena/board_view.ts";
import { UNASKED_EFFORT } from "../../../platform/arena/battle_summary.ts";
import { arenaStrings } from "../../../platform/arena/strings.ts";
import { useGame } from "../../../platform/game_views.ts";
import { pageUrl } from "../../../platform/site.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon, IconButton } from "../../../platform/ui/icon.tsx";
import { OPEN, PAUSE, PLAY, RESTART } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { useNear } from "../../../platform/ui/use_lazy.ts";
import { prefersReducedMotion } from "../../../platform/visibility.ts";
import { withEngine } from "../../../platform/worker/engine.ts";
import { linkUrl } from "../../links/links.ts";
import { ProblemText } from "../../links/problem_text.tsx";
import { Loaded } from "../loaded.tsx";
import { paceOf, WATCHING } from "../pace.ts";
import { type Rehearsal, rehearse } from "../rehearsal.ts";
import { viewerStrings } from "../strings.ts";
import { usePacedArena, Viewer } from "../viewer.tsx";
import { type Embed, readEmbed } from "./address.ts";
import { allowWorkersInSandbox } from "./sandbox.ts";
import { embedStrings, embedWording } from "./strings.ts";

export interface ExampleProps {
  /** With the programs as they now stand. */
  battle: BattleLink;
  originals: string[];
  onChange(programs: string[]): void;
}

interface EmbedPageProps {
  loadExample(game: BattleGameId): Promise<FunctionComponent<ExampleProps>>;
}

/** The page inside another site's frame: the battle in its address, and one link out. */
export function EmbedPage({ loadExample }: EmbedPageProps): VNode {
  const [opened, setOpened] = useState<{ href: string; embed: Parsed<Embed> }>();
  useEffect(() => {
    allowWorkersInSandbox();
    const open = (): void => setOpened({ href: location.href, embed: readEmbed(location) });
    open();
    addEventListener("hashchange", open);
    return () => removeEventListener("hashchange", open);
  }, []);

  if (!opened) return <Frame />;
  const { href, embed } = opened;
  if (!embed.ok) return <Refusal diagnostics={embed.diagnostics} />;
  const { battle, isEditable } = embed.value;
  return isEditable
    ? <Editable key={href} battle={battle} loadExample={loadExample} />
    : <Watched key={href} battle={battle} />;
}

interface FrameProps {
  battle?: BattleLink;
  controls?: ComponentChildren;
  children?: ComponentChildren;
}

function Frame({ battle, controls, children }: FrameProps): VNode {
  const site = useSite();
  const t = useStrings(embedStrings);
  const href = useMemo(() => battle ? linkUrl(site, battle) : pageUrl(site, ""), [battle]);
  return (
    <main class="embed">
      <h1 class="visually-hidden">{battle?.names.join(" – ") || t.battle}</h1>
      <div class="embed-content">{children}</div>
      <div class="embed-bar">
        {controls}
        <a class="button quiet" href={href} target="_blank" rel="noopener">
          <img src={`${site.basePath}/favicon.svg`} alt="" width={22} height={22} />
          {t.open} <span class="visually-hidden">{t.newTab}</span>
          <Icon shape={OPEN} />
        </a>
      </div>
    </main>
  );
}

function Refusal(
  { diagnostics, battle }: { diagnostics: Diagnostic[]; battle?: BattleLink },
): VNode {
  return (
    <Frame battle={battle}>
      <div class="viewer-message">
        <Notice tone="danger">
          <ProblemText diagnostics={diagnostics} wording={embedWording} />
        </Notice>
      </div>
    </Frame>
  );
}

function Editable({ battle, loadExample }: { battle: BattleLink } & EmbedPageProps): VNode {
  const { scenario } = battle;
  const [edited, setEdited] = useState(battle);
  const [read, setRead] = useState<Parsed<unknown>>();
  useEffect(() => {
    withEngine(({ api, guard }) => guard(api.readScenario(scenario)))
      .then(setRead, (cause) => setRead(refuse(error("engine.failed", { reason: String(cause) }))));
  }, []);
  if (read?.ok === false) return <Refusal diagnostics={read.diagnostics} battle={battle} />;
  return (
    <Frame battle={edited}>
      <Loaded load={() => loadExample(scenario.game)}>
        {(Example) => (
          <Example
            battle={edited}
            originals={scenario.programs}
            onChange={(programs) => setEdited({ ...battle, scenario: { ...scenario, programs } })}
          />
        )}
      </Loaded>
    </Frame>
  );
}

/** It plays while it is in view, unless the visitor has paused it or prefers less motion. */
function Watched({ battle }: { battle: BattleLink }): VNode {
  const t = useStrings(arenaStrings);
  const { preparing } = useStrings(viewerStrings);
  const game = useGame(battle.scenario.game);
  const root = useRef<HTMLDivElement>(null);
  const isInView = useNear(root);
  const [paused, setPaused] = useState(prefersReducedMotion);
  const [progress, setProgress] = useState(0);
  const [rehearsal, setRehearsal] = useState<Parsed<Rehearsal>>();
  const pace = useMemo(
    () =>
      rehearsal?.ok ? paceOf(rehearsal.value.summary, game.firstVisit.speed, WATCHING) : undefined,
    [rehearsal],
  );
  const arena = usePacedArena(pace);
  const frame = arena.frame.value;
  const isOver = Boolean(frame?.ending);

  useEffect(() => {
    if (!isInView || rehearsal) return;
    let isWanted = true;
    // Past what is rehearsed, a long battle plays on at the game's usual speed.
    const pull = { wanted: () => isWanted, onProgress: setProgress };
    rehearse(battle.scenario, pull, UNASKED_EFFORT).then((read) => {
      if (read?.ok) arena.load(read.value.scenario);
      if (read) setRehearsal(read);
    });
    return () => isWanted = false;
  }, [isInView]);
  useEffect(() => {
    if (frame && isInView && !paused && !isOver) arena.play();
    else arena.pause();
  }, [frame === null, isInView, paused, isOver]);

  if (rehearsal?.ok === false) {
    return <Refusal diagnostics={rehearsal.diagnostics} battle={battle} />;
  }
  const restart = async (): Promise<void> => {
    setPaused(false);
    await arena.seek(START);
    arena.play();
  };
  const isPlaying = !paused && !isOver;
  const controls = frame && (
    <>
      <IconButton
        class="primary"
        shape={isPlaying ? PAUSE : PLAY}
        label={isPlaying ? t.pause : t.play}
        onClick={() => isOver ? restart() : setPaused(!paused)}
      />
      <IconButton shape={RESTART} label={t.restart} onClick={restart} />
    </>
  );
  const sides = battle.names.map((name, seat) => ({ name, seat }));
  return (
    <Frame battle={battle} controls={controls}>
      <div ref={root} class="embed-viewer">
        <Loaded<ViewerBoard> load={game.loadBoard}>
          {(board) =>
            rehearsal
              ? <Viewer arena={arena} board={board} sides={sides} />
              : (
                <label class="viewer-message">
                  {preparing}
                  <progress value={progress} />
                </label>
              )}
        </Loaded>
      </div>
    </Frame>
  );
}
