import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameTypes } from "../../engine/contest/game.ts";
import type { NamedText } from "../../engine/program.ts";
import { ArenaBoard, type ArenaBoardProps } from "../../platform/arena/arena_board.tsx";
import { useStrings } from "../../platform/site_context.tsx";
import { SLIDERS } from "../../platform/ui/icons.ts";
import { type Tab, Tabs } from "../../platform/ui/tabs.tsx";
import { useLazy } from "../../platform/ui/use_lazy.ts";
import { DraftBar } from "../library/draft_bar.tsx";
import { isNamedAfter } from "../library/names.ts";
import type { CoachProps } from "./coach/coach.tsx";
import type { CoachViews } from "./coach/views.ts";
import { Controls } from "./controls.tsx";
import type { Shortcut } from "./keys.tsx";
import { BattleOutcome } from "./outcome.tsx";
import { PlayScreen } from "./play_screen.tsx";
import { Problems } from "./problems.tsx";
import { ScoreBar } from "./score/score_bar.tsx";
import { scoreStrings } from "./score/strings.ts";
import { useLiveScore } from "./score/use_live_score.ts";
import type { SeeWhyProps } from "./see_why.tsx";
import type { Options } from "./setup.ts";
import { Share } from "./share.tsx";
import { Standings, type StandingsProps } from "./standings.tsx";
import { workshopStrings } from "./strings.ts";
import { SANDBOX_TAB, SCORE_TAB, type Workshop } from "./workshop.ts";

const BATTLE_TAB = "battle";

interface WorkshopShellProps<T extends GameTypes> {
  workshop: Workshop<T>;
  /** The text of a new bot. */
  blank: string;
  /** The view, and any other prop of `Board`: an overlay, a sandbox's picture, its handlers. */
  board: Omit<ArenaBoardProps<T>, "arena" | "names">;
  measure: StandingsProps<T>["measure"];
  showSetback: SeeWhyProps<T>["showSetback"];
  coach: { loadViews(): Promise<CoachViews>; inspect: CoachProps<T>["inspect"] };
  /** The editor comes first. The shell puts its own Score and Battle tabs after it. */
  tabs: readonly Tab[];
  /** Applies a change to one of the game's settings in the Battle tab. */
  onSetting(patch: Partial<Options<T>>): void;
  shortcuts?: readonly Shortcut[];
  /** Shown above the tabs, such as a suggestion. */
  notices?: ComponentChildren;
  /** Shown at the end of the Battle tab. */
  setupActions?: ComponentChildren;
}

/** All that the workshops of the two battle games have in common. */
export function WorkshopShell<T extends GameTypes>(props: WorkshopShellProps<T>): VNode {
  const { workshop, blank, board, measure, onSetting, shortcuts = [] } = props;
  const t = useStrings(workshopStrings);
  const { arena, game, draft } = workshop;
  const { builtIns } = game;
  const [choosing, setChoosing] = useState<number | null>(null);
  const liveScore = useLiveScore(workshop);
  const scoreTitle = useStrings(scoreStrings).title;
  const scored = useSignal<unknown>(null);
  const tab = workshop.tab.value;
  const { BotPicker } = useLazy(choosing !== null, () => import("../library/bot_picker.tsx")) ?? {};
  const { SetupPanel } = useLazy(tab === BATTLE_TAB, () => import("./setup_panel.tsx")) ?? {};
  const scoreTab = useLazy(tab === SCORE_TAB, async () => {
    const [{ ScorePanel }, { Coach }, views] = await Promise.all([
      import("./score/score_panel.tsx"),
      import("./coach/coach.tsx"),
      props.coach.loadViews(),
    ]);
    return { ScorePanel, Coach, views };
  });

  const openScore = (): void => {
    workshop.tab.value = SCORE_TAB;
    workshop.attention.value = "panel";
  };
  const score = (): void => void arena.rest().then(() => scored.value = arena.frame.peek());
  const replaceOpponent = ({ name, text }: NamedText): void => {
    const { opponents } = workshop.setup.peek();
    workshop.setOpponents(opponents.toSpliced(choosing! - 1, 1, { name, text }));
  };
  const [playingBot] = workshop.names.value;
  const stale = isNamedAfter(draft.name.value, playingBot) ? t.stale : t.standIn(playingBot);
  const [editor, ...others] = props.tabs;
  const scorePanel = liveScore && scoreTab && (
    <scoreTab.ScorePanel score={liveScore}>
      <scoreTab.Coach workshop={workshop} views={scoreTab.views} inspect={props.coach.inspect} />
    </scoreTab.ScorePanel>
  );
  // Other pages link to the actions, so they are in the page before their tab has loaded.
  const setup = SetupPanel
    ? (
      <SetupPanel workshop={workshop} onChoose={setChoosing} onSetting={onSetting}>
        {props.setupActions}
      </SetupPanel>
    )
    : tab !== BATTLE_TAB && props.setupActions;

  return (
    <>
      <PlayScreen
        attention={workshop.attention}
        shared={tab === SANDBOX_TAB}
        title={
          <DraftBar
            draft={draft}
            builtIns={builtIns}
            blank={blank}
            onFight={(revision) => workshop.setOpponents([revision])}
          >
            <Share workshop={workshop} />
          </DraftBar>
        }
        notices={
          <>
            <Problems workshop={workshop} />

            {props.notices}
          </>
        }
        sides={<Standings workshop={workshop} measure={measure} onChoose={setChoosing} />}
        board={
          <>
            <ArenaBoard {...board} zoomable arena={arena} names={workshop.shownNames.value} />
            {!board.picture && (
              <BattleOutcome workshop={workshop} scored={scored} showSetback={props.showSetback} />
            )}
          </>
        }
        controls={<Controls workshop={workshop} shortcuts={shortcuts} onScore={score} />}
        score={<ScoreBar score={liveScore} onOpen={openScore} />}
      >
        <Tabs
          label={t.panels}
          tabs={[
            editor,
            { id: SCORE_TAB, label: scoreTitle, content: scorePanel },
            { id: BATTLE_TAB, label: t.battle, icon: SLIDERS, content: setup, keep: true },
            ...others,
          ]}
          active={tab}
          onChange={(id) => workshop.tab.value = id}
        />
        <p class="workshop-stale" role="status">{workshop.isStale.value && stale}</p>
      </PlayScreen>
      {choosing !== null && BotPicker && (
        <BotPicker
          game={game.id}
          builtIns={builtIns}
          onPick={replaceOpponent}
          onClose={() => setChoosing(null)}
        />
      )}
    </>
  );
}
