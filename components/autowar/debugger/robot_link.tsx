import type { VNode } from "preact";
import { autowarDebuggerStrings } from "../../../content/strings/autowar_debugger.ts";
import type { Debugger } from "../../../services/autowar/debugger.ts";
import { useStrings } from "../../site.tsx";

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
