import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { AutoWarTypes } from "../../engine/autowar/types.ts";
import type { Moment } from "../../engine/contest/game.ts";
import type { ArenaBoardProps } from "../../platform/arena/arena_board.tsx";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { useWorkshop } from "../workshop/use_workshop.ts";
import type { Workshop } from "../workshop/workshop.ts";
import { WorkshopShell } from "../workshop/workshop_shell.tsx";
import { ArmyTotals } from "./army_totals.tsx";
import { autowarBoard } from "./board_view.ts";
import { CodePanel } from "./code_panel.tsx";
import { Debugger } from "./debugger/debugger.ts";
import { DebuggerPanel } from "./debugger/debugger_panel.tsx";
import { ReportKeeper } from "./debugger/report_keeper.tsx";
import { RobotChip } from "./debugger/robot_chip.tsx";
import { useRobotView } from "./debugger/use_robot_view.ts";
import { ProfilePanel } from "./profile/profile_panel.tsx";
import { Sandbox, SANDBOX_TAB } from "./sandbox/sandbox.ts";
import { SandboxPanel } from "./sandbox/sandbox_panel.tsx";
import { debuggerShortcuts, sandboxShortcuts } from "./shortcuts.ts";
import { autowarStrings } from "./strings.ts";
import { autowarViews } from "./views.ts";

type BoardSetup = Omit<ArenaBoardProps<AutoWarTypes>, "arena" | "names">;

const DEBUGGER_TAB = "debugger";
const PROFILE_TAB = "profile";
/** A followed robot is seen with all the cells that a plain SEND reaches. */
const FOLLOW_REACH = 4;

export function AutoWarWorkshop(): VNode {
  const t = useStrings(autowarStrings);
  const { lang } = useSite();
  const workshop = useWorkshop<AutoWarTypes>(autowarViews);
  const [debug] = useState(() => new Debugger(workshop.arena));
  const [sandbox] = useState(() => new Sandbox(workshop));
  const panel = { debug, names: workshop.names.value, draft: workshop.draft };
  const board = useInspectingBoard(workshop, debug);

  async function showSetback(after: Moment): Promise<boolean> {
    const isFound = await debug.findSetback(after);
    workshop.tab.value = isFound ? DEBUGGER_TAB : PROFILE_TAB;
    return isFound;
  }

  return (
    <>
      <WorkshopShell
        workshop={workshop}
        blank={t.blank}
        board={sandbox.active.value ? sandboxBoard(sandbox) : board}
        measure={({ picture }, team) => <ArmyTotals {...picture.totals[team]} />}
        showSetback={showSetback}
        onSetting={(patch) => sandbox.changeSetting(patch)}
        shortcuts={[...debuggerShortcuts(debug, lang), ...sandboxShortcuts(sandbox, lang)]}
        tabs={[
          { id: "", label: t.tabs.code, keep: true, content: <CodePanel {...panel} /> },
          { id: DEBUGGER_TAB, label: t.tabs.debugger, content: <DebuggerPanel {...panel} /> },
          { id: PROFILE_TAB, label: t.tabs.profile, content: <ProfilePanel {...panel} /> },
          { id: SANDBOX_TAB, label: t.tabs.sandbox, content: <SandboxPanel sandbox={sandbox} /> },
        ]}
      />
      <ReportKeeper debug={debug} />
    </>
  );
}

/** Choosing a robot opens the debugger, unless a breakpoint did it while the code is in view. */
function useInspectingBoard(
  { arena, tab, ready }: Workshop<AutoWarTypes>,
  debug: Debugger,
): BoardSetup {
  useSignalEffect(() => {
    const staysInCode = tab.peek() === "" && arena.frame.peek()?.hit?.breakpoint.team === 0;
    if (arena.selected.value !== null && ready.peek() && !staysInCode) tab.value = DEBUGGER_TAB;
  });
  return {
    view: useRobotView(debug, debug.following.value ? FOLLOW_REACH : null),
    layer: tab.value === DEBUGGER_TAB && <RobotChip debug={debug} />,
    onPick(_, robot): void {
      arena.selected.value = robot;
      if (robot !== null) tab.value = DEBUGGER_TAB;
    },
  };
}

function sandboxBoard(sandbox: Sandbox): BoardSetup {
  return {
    view: autowarBoard,
    picture: sandbox.picture.value,
    selected: sandbox.held.value,
    onPick: (cell) => sandbox.tap(cell),
    onDrag: (cell) => sandbox.drag(cell),
  };
}
