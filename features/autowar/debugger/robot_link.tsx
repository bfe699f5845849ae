import type { VNode } from "preact";
import { useStrings } from "../../../platform/site_context.tsx";
import type { Debugger } from "./debugger.ts";
import { autowarDebuggerStrings } from "./strings.ts";

export function RobotLink({ debug, robot }: { debug: Debugger; robot: number }): VNode {
  const t = useStrings(autowarDebuggerStrings);
  return (
    <button
      type="button"
      class="robot-link"
      onClick={() => debug.arena.selected.value = robot}
    >
      {t.robot(robot)}
    </button>
  );
}
