// A level as a play screen. Each game brings its board, its editor and a way to play a trial.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Level, starsOf } from "../../engine/levels/level.ts";
import type { Opening } from "../../platform/arena/opening.ts";
import { DocumentId } from "../../platform/editor/editor_props.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { BUG, LEFT, PAUSE, PLAY, STOP } from "../../platform/ui/icons.ts";
import { singleClick } from "../../platform/ui/run_click.ts";
import { type Tab, Tabs } from "../../platform/ui/tabs.tsx";
import { useLazy } from "../../platform/ui/use_lazy.ts";
import { WithCode } from "../../platform/ui/with_code.tsx";
import type { Draft } from "../library/draft.ts";
import { type Attention, PlayScreen } from "../workshop/play_screen.tsx";
import type { Attempt } from "./attempt.tsx";
import { Verdict } from "./outcome.tsx";
import { levelStrings } from "./screen_strings.ts";
import { LevelStars } from "./stars.tsx";
import type { LevelWords } from "./words.ts";

/** What every game's level takes, be it the campaign's, a challenge or homework. */
export interface LevelProps {
  /** The attempt and its stars are stored under it. Give the component this as its `key` too. */
  id: string;
  level: Level;
  /** Stands above the task. */
  intro?(attempt: Attempt): ComponentChildren;
  /** Come after the level's own. */
  tabs?: readonly Tab[];
  /** Buttons beside the title. */
  actions?(attempt: Attempt): ComponentChildren;
  /** Stands in the verdict's line until there is a verdict, in place of the stars' limits. */
  idle?(attempt: Attempt): ComponentChildren;
  /** The buttons that a win offers. */
  next(attempt: Attempt): ComponentChildren;
  /** For battle games. */
  opening?: Opening;
  /** Plays the first trial on opening. */
  autoplay?: boolean;
  /** The manual's page on the level's idea, such as `/manual/autowar/field`. */
  manual?: string;
  solution?: string;
  /** The anchor on the map that Back leads to. By default it is the game's. */
  place?: string;
  /** Where Back leads, if not to the map. */
  back?: { href: string; label: string };
  /** The program to edit, in place of a text that belongs to the level. For battle games. */
  draft?: Draft;
}

/** The trial on the board. */
export interface Playback {
  /** "ended" is for a trial that was graded and has been shown to its end. */
  state: "ready" | "playing" | "paused" | "ended";
  toggle(): void;
  /** Buttons that step through it. */
  controls: ComponentChildren;
  /** Such as "Tick 12". */
  position?: ComponentChildren;
}

interface LevelScreenProps extends LevelProps {
  attempt: Attempt;
  words: LevelWords;
  playback: Playback;
  board: ComponentChildren;
  editor: ComponentChildren;
  debugger: ComponentChildren;
  /** The editor needs little room, so the board need not shrink for it. */
  shared: boolean;
  /** On a phone it opens with a small board, since the editor is of no use without room. */
  editorFirst?: boolean;
}

export function LevelScreen(props: LevelScreenProps): VNode {
  const { id, level, attempt, words, playback } = props;
  const t = useStrings(levelStrings);
  const site = useSite();
  const attention = useSignal<Attention>(props.editorFirst && !props.autoplay ? "panel" : "board");
  const [tab, setTab] = useState("program");
  const [celebrated, setCelebrated] = useState<unknown>(null);
  const [showsWin, setShowsWin] = useState(false);
  const { grade } = attempt;
  const { HelpPanel } = useLazy(tab === "hints", () => import("./help_panel.tsx")) ?? {};
  const { WinDialog } = useLazy(!!grade?.passed, () => import("./win_dialog.tsx")) ?? {};

  useEffect(() => {
    if (!grade?.passed || playback.state !== "ended" || celebrated === grade) return;
    setCelebrated(grade);
    setShowsWin(true);
  }, [grade, playback.state]);

  // A mistake is shown in the editor, and anything else on the board.
  useEffect(() => {
    if (!attempt.result) return;
    attention.value = attempt.result.ok ? "board" : "panel";
    if (!attempt.result.ok) setTab("program");
  }, [attempt.result]);

  const back = props.back ??
    { href: `${pageUrl(site, "/play")}#${props.place ?? level.game}`, label: t.map };
  const help = HelpPanel && <HelpPanel {...props} onReplace={() => setTab("program")} />;
  return (
    <div class="level" data-game={level.game} data-tab={tab}>
      <PlayScreen
        attention={attention}
        // The debugger needs the board and its buttons.
        shared={props.shared || tab === "debugger"}
        title={
          <div class="level-title">
            <a
              class="icon-button"
              href={back.href}
              aria-label={back.label}
              title={back.label}
            >
              <Icon shape={LEFT} />
            </a>
            <h1>{level.title}</h1>
            {props.actions?.(attempt) ?? <LevelStars id={id} stars={starsOf(level)} />}
          </div>
        }
        notices={
          <div class="level-task" tabIndex={0}>
            {props.intro?.(attempt)}
            <p>
              <WithCode text={level.task} />
            </p>
          </div>
        }
        sides={
          <Verdict
            {...{ id, level, attempt, words }}
            idle={props.idle?.(attempt)}
            onWin={() => setShowsWin(true)}
          >
            {playback.position}
          </Verdict>
        }
        board={props.board}
        controls={
          <div class="level-controls">
            {playback.controls}
            <TrialChoice level={level} attempt={attempt} />
          </div>
        }
        score={<RunButton attempt={attempt} playback={playback} />}
      >
        <DocumentId.Provider value={attempt.documentId}>
          <Tabs
            label={t.panels}
            active={tab}
            onChange={setTab}
            tabs={[
              { id: "program", label: t.program, content: props.editor, keep: true },
              { id: "hints", label: t.hints, content: help, keep: true },
              {
                id: "debugger",
                label: t.debugger,
                icon: props.tabs && BUG,
                content: props.debugger,
              },
              ...props.tabs ?? [],
            ]}
          />
        </DocumentId.Provider>
      </PlayScreen>
      {showsWin && grade?.passed && WinDialog && (
        <WinDialog
          {...{ id, level, grade, words }}
          onClose={() => setShowsWin(false)}
        >
          {props.next(attempt)}
        </WinDialog>
      )}
    </div>
  );
}

/** The one obvious button. Only a graded trial can be paused, so that a win is never missed. */
function RunButton({ attempt, playback }: { attempt: Attempt; playback: Playback }): VNode {
  const t = useStrings(levelStrings);
  const isUnderWay = attempt.grade && ["playing", "paused"].includes(playback.state);
  const [shape, label, press] = attempt.progress !== null && attempt.progress > 0
    ? [STOP, t.cancel, attempt.cancel]
    : !isUnderWay
    ? [PLAY, t.run, attempt.run]
    : playback.state === "playing"
    ? [PAUSE, t.pause, playback.toggle]
    : [PLAY, t.goOn, playback.toggle];
  return (
    <button
      type="button"
      class="button primary level-run"
      // If the editor lost the focus now, the keyboard's layout would go and the tap would miss.
      onMouseDown={(event) => event.preventDefault()}
      onClick={singleClick(({ detail }) => {
        if (detail > 0) (document.activeElement as HTMLElement).blur();
        press();
      })}
    >
      <Icon shape={shape} />
      {label}
    </button>
  );
}

function TrialChoice({ level, attempt }: { level: Level; attempt: Attempt }): VNode {
  const t = useStrings(levelStrings);
  const marks = attempt.grade?.trials.map(({ missed }) => missed ? " ✗" : " ✓");
  const { length } = level.trials;
  // There is no room for two long numbers.
  const nameOf = (number: number): string => length < 100 ? t.trial(number, length) : `${number}`;
  return (
    <label class="level-trial">
      <span>{"match" in level ? t.battleName : t.trialName}</span>
      <select
        class="level-trials"
        aria-label={t.trials}
        title={t.trials}
        onChange={(event) => attempt.showTrial(event.currentTarget.selectedIndex)}
      >
        {level.trials.map((_, trial) => (
          <option key={trial} selected={trial === attempt.trial}>
            {nameOf(trial + 1) + (marks?.[trial] ?? "")}
          </option>
        ))}
      </select>
    </label>
  );
}
