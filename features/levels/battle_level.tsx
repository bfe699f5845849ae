// A level of either battle game: its trial on the board, and the debugger.
import { useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameTypes } from "../../engine/contest/game.ts";
import { BATTLE_DESCRIPTORS } from "../../engine/descriptors.ts";
import { type BattleLevel, trialGoal, trialScenario } from "../../engine/levels/level.ts";
import { Arena } from "../../platform/arena/arena.ts";
import { ArenaBoard } from "../../platform/arena/arena_board.tsx";
import type { BoardProps } from "../../platform/arena/board.tsx";
import { PlayButtons } from "../../platform/arena/play_buttons.tsx";
import { momentWords } from "../../platform/arena/strings.ts";
import type { Bilingual } from "../../platform/language.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { lazyComponent } from "../../platform/ui/use_lazy.ts";
import { prefersReducedMotion } from "../../platform/visibility.ts";
import type { ExampleKit } from "../manual/example/kit.ts";
import { type Attempt, useAttempt } from "./attempt.tsx";
import type { DebuggerTab as Debugger } from "./debugger_tab.tsx";
import { withGoal } from "./goal_view.ts";
import { type LevelProps, LevelScreen, type Playback } from "./level_screen.tsx";
import { levelStrings } from "./screen_strings.ts";
import type { LevelWords } from "./words.ts";

const DebuggerTab = lazyComponent(async () =>
  (await import("./debugger_tab.tsx")).DebuggerTab
) as typeof Debugger;

interface BattleLevelProps<T extends GameTypes> extends LevelProps {
  kit: ExampleKit<T>;
  words: Bilingual<LevelWords>;
  shared: boolean;
  editorFirst?: boolean;
  editor(attempt: Attempt, arena: Arena<T>): ComponentChildren;
  /** Figures that the board's picture cannot show. */
  caption?(attempt: Attempt, arena: Arena<T>): ComponentChildren;
}

export function BattleLevelScreen<T extends GameTypes>(props: BattleLevelProps<T>): VNode {
  const { id, kit, solution, autoplay = false } = props;
  const level = props.level as BattleLevel;
  const { lang } = useSite();
  const { mine } = useStrings(levelStrings);
  const attempt = useAttempt(id, level, solution, props.draft);
  const { arena, state } = useTrialArena<T>(level, attempt, autoplay);
  /** What the debugger lays over the board. */
  const board = useSignal<Partial<BoardProps<T["picture"]>>>({});
  const names = [mine, ...level.opponents.map(({ name }) => name)];
  const view = useMemo(() => withGoal(kit.view, trialGoal(level, attempt.trial)), [attempt.trial]);
  return (
    <LevelScreen
      {...props}
      attempt={attempt}
      words={props.words[lang]}
      playback={{
        state,
        toggle: () => arena.toggle(),
        controls: <PlayButtons arena={arena} stepsOnly />,
        position: <Position arena={arena} />,
      }}
      board={
        <ArenaBoard
          layer={props.caption?.(attempt, arena)}
          {...board.value}
          opening={props.opening}
          zoomable
          {...{ arena, view, names }}
        />
      }
      editor={props.editor(attempt, arena)}
      debugger={<DebuggerTab {...{ kit, arena, names, board, level }} text={attempt.text} />}
    />
  );
}

const EDIT_DELAY = 250;
const DEFAULT_SPEED = 8;
/** A long trial is played faster, so that it takes no more seconds than this. */
const LONGEST_SECONDS = { passed: 5, failed: 15, ungraded: 30 };

/** Shows the trial at its start, and plays it whenever there is a grade for it. */
function useTrialArena<T extends GameTypes>(
  level: BattleLevel,
  { text, grade, trial, ready }: Attempt,
  autoplay: boolean,
): { arena: Arena<T>; state: Playback["state"] } {
  const [arena] = useState(() => new Arena<T>());
  const [isReady, setReady] = useState(false);
  const [loaded, setLoaded] = useState<unknown>(null);
  const last = useRef<{ text: string; trial: number }>();
  const result = grade?.trials[trial];

  // Plain effects would each wait for a paint before the board's first frame is asked for.
  useLayoutEffect(() => {
    ready.then(() => setReady(true));
    return () => arena.close();
  }, []);

  useLayoutEffect(() => {
    if (!isReady) return;
    let isCurrent = true;
    const before = last.current;
    async function show(): Promise<void> {
      last.current = { text, trial };
      const { defaults, idleProgram } = BATTLE_DESCRIPTORS[level.game];
      const scenario = { ...trialScenario(level, trial, text), ...result && { ticks: result.end } };
      const seconds = LONGEST_SECONDS[!grade ? "ungraded" : grade.passed ? "passed" : "failed"];
      const ticks = Number(scenario.ticks ?? defaults.ticks);
      arena.speed.value = Math.max(level.speed ?? DEFAULT_SPEED, ticks / seconds);
      await arena.load(scenario);
      // The field is worth seeing even while the text has a mistake.
      if (isCurrent && arena.problems.peek().length > 0) {
        await arena.load(trialScenario(level, trial, idleProgram));
      }
      if (!isCurrent) return;
      if (result || (autoplay && !before && !prefersReducedMotion())) arena.play();
      setLoaded(result);
    }
    arena.pause();
    setLoaded(null);
    const isTyping = !result && before?.trial === trial;
    const timer = isTyping ? setTimeout(show, EDIT_DELAY) : void show();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [isReady, text, trial, result]);

  const moving = useComputed((): Playback["state"] => {
    const frame = arena.frame.value;
    return arena.playing.value ? "playing" : frame?.ending ? "ended" : "paused";
  }).value;
  return { arena, state: result && loaded === result ? moving : "ready" };
}

function Position<T extends GameTypes>({ arena }: { arena: Arena<T> }): VNode {
  return <>{momentWords(arena.frame.value?.moment, useSite().lang)}</>;
}
