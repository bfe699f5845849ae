import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import type { Finding } from "../../../engine/contest/coach/types.ts";
import type { Moment } from "../../../engine/contest/game.ts";
import type { ArenaBoardProps } from "../../../platform/arena/arena_board.tsx";
import type { Bilingual } from "../../../platform/language.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { BARS, BUG, GRID } from "../../../platform/ui/icons.ts";
import { useLazy } from "../../../platform/ui/use_lazy.ts";
import { LazyLevelMaker, MakeLevelButton } from "../../homework/make_level.tsx";
import { useWorkshop } from "../../workshop/use_workshop.ts";
import { SANDBOX_TAB, type Workshop } from "../../workshop/workshop.ts";
import { WorkshopShell } from "../../workshop/workshop_shell.tsx";
import { ArmyTotals } from "../army_totals.tsx";
import { autowarBoard } from "../board/view.ts";
import { ArmySource, type ArmySourceProps } from "../debugger/army_source.tsx";
import { Debugger, RobotReportLoader } from "../debugger/debugger.ts";
import { type DraftPanelProps, useDraftText } from "../debugger/inspected_source.tsx";
import { useRobotView } from "../debugger/robot_view.tsx";
import { Sandbox } from "../sandbox/sandbox.ts";
import { editedSyntax } from "../source.ts";
import { autowarViews } from "../views.ts";
import { debuggerShortcuts, sandboxShortcuts } from "./shortcuts.ts";

const en = {
  tabs: { code: "Code", debugger: "Debugger", profile: "Profile", sandbox: "Sandbox" },
  program: "Your bot's program",
  blank: "* Walks, and turns when something is in its way.\nwalk: F.turn G.walk\nturn: W\n",
};

const ru: typeof en = {
  tabs: { code: "Код", debugger: "Отладчик", profile: "Профиль", sandbox: "Песочница" },
  program: "Программа вашего бота",
  blank: "* Идёт вперёд, а перед помехой сворачивает.\nwalk: F.turn G.walk\nturn: W\n",
};

const strings: Bilingual<typeof en> = { en, ru };

type BoardProps = Omit<ArenaBoardProps<AutoWarTypes>, "arena" | "names">;

const DEBUGGER_TAB = "debugger";
const PROFILE_TAB = "profile";
/** A followed robot is seen with all the cells that a plain SEND reaches. */
const FOLLOW_REACH = 4;

export function AutoWarWorkshop(): VNode {
  const t = useStrings(strings);
  const { lang } = useSite();
  const workshop = useWorkshop<AutoWarTypes>({ ...autowarViews, syntax: editedSyntax });
  const [debug] = useState(() => new Debugger(workshop.arena));
  const [sandbox] = useState(() => new Sandbox(workshop));
  const panel = { debug, names: workshop.shownNames.value, draft: workshop.draft };
  const board = useInspectingBoard(workshop, debug);
  const tab = workshop.tab.value;
  const { DebuggerPanel } =
    useLazy(tab === DEBUGGER_TAB, () => import("../debugger/debugger_panel.tsx")) ?? {};
  const { ProfilePanel } =
    useLazy(tab === PROFILE_TAB, () => import("../profile/profile_panel.tsx")) ?? {};
  const { SandboxPanel } =
    useLazy(tab === SANDBOX_TAB, () => import("../sandbox/sandbox_panel.tsx")) ?? {};
  const code = <CodePanel {...panel} wake={workshop.hasBegun.value ? "visible" : "touch"} />;

  async function showSetback(after: Moment): Promise<boolean> {
    const isFound = await debug.findSetback(after);
    workshop.tab.value = isFound ? DEBUGGER_TAB : PROFILE_TAB;
    return isFound;
  }

  function inspect({ example }: Finding): void {
    workshop.arena.selected.value = example.actor;
    workshop.tab.value = DEBUGGER_TAB;
  }

  return (
    <>
      <WorkshopShell
        workshop={workshop}
        blank={t.blank}
        board={sandbox.active.value ? sandboxBoard(sandbox) : board}
        measure={({ picture }, team) => <ArmyTotals {...picture.totals[team]} />}
        showSetback={showSetback}
        coach={{ loadViews: async () => (await import("../coach/views.ts")).autowarCoach, inspect }}
        onSetting={(patch) => sandbox.changeSetting(patch)}
        setupActions={<MakeLevelButton />}
        shortcuts={[...debuggerShortcuts(debug, lang), ...sandboxShortcuts(sandbox, lang)]}
        tabs={[
          { id: "", label: t.tabs.code, keep: true, content: code },
          {
            id: DEBUGGER_TAB,
            label: t.tabs.debugger,
            icon: BUG,
            content: DebuggerPanel && <DebuggerPanel {...panel} />,
          },
          {
            id: PROFILE_TAB,
            label: t.tabs.profile,
            icon: BARS,
            content: ProfilePanel && <ProfilePanel {...panel} summary={workshop.summary} />,
          },
          {
            id: SANDBOX_TAB,
            label: t.tabs.sandbox,
            icon: GRID,
            content: SandboxPanel && <SandboxPanel sandbox={sandbox} />,
          },
        ]}
      />
      <LazyLevelMaker load={() => import("./level_maker.tsx")} source={workshop} />
      <RobotReportLoader debug={debug} />
    </>
  );
}

/** Choosing a robot opens the debugger, unless a breakpoint did it while the code is in view. */
function useInspectingBoard(
  { arena, tab, ready, shownNames }: Workshop<AutoWarTypes>,
  debug: Debugger,
): BoardProps {
  useSignalEffect(() => {
    const staysInCode = tab.peek() === "" && arena.frame.peek()?.hit?.breakpoint.team === 0;
    if (arena.selected.value !== null && ready.peek() && !staysInCode) tab.value = DEBUGGER_TAB;
  });
  const canStop = arena.breakpoints.value.length > 0 || arena.selected.value !== null;
  const { HitCaption } = useLazy(canStop, () => import("../debugger/step_status.tsx")) ?? {};
  return {
    ...useRobotView(debug, debug.following.value ? FOLLOW_REACH : null),
    layer: HitCaption && <HitCaption debug={debug} names={shownNames.value} />,
    onPick(_, robot): void {
      arena.selected.value = robot;
      if (robot !== null) tab.value = DEBUGGER_TAB;
    },
  };
}

function sandboxBoard(sandbox: Sandbox): BoardProps {
  return {
    view: autowarBoard,
    picture: sandbox.picture.value,
    selected: sandbox.selected.value,
    onPick: (cell) => sandbox.tap(cell),
    onDrag: (cell) => sandbox.drag(cell),
  };
}

function CodePanel(
  { debug, names, draft, wake }: DraftPanelProps & Pick<ArmySourceProps, "wake">,
): VNode {
  const t = useStrings(strings);
  const { breakpoints, selected } = debug.arena;
  const debugging = breakpoints.value.length > 0 || selected.value !== null;
  const { StepBar } = useLazy(debugging, () => import("../debugger/step_bar.tsx")) ?? {};
  return (
    <div class="autowar-code stack">
      <ArmySource
        debug={debug}
        team={0}
        fill
        wake={wake}
        label={t.program}
        {...useDraftText(draft)}
      />
      {debugging && StepBar && <StepBar debug={debug} names={names} />}
    </div>
  );
}
