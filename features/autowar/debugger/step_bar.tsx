import type { VNode } from "preact";
import { useStrings } from "../../../platform/site_context.tsx";
import { IconButton } from "../../../platform/ui/icon.tsx";
import { COMMAND_BACK, COMMAND_FORWARD, RUN_BACK, RUN_FORWARD } from "../icons.ts";
import type { PanelProps } from "./debugger.ts";
import { StepStatus } from "./step_status.tsx";
import { autowarDebuggerStrings } from "./strings.ts";

export function StepBar(props: PanelProps): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const { debug } = props;
  const noBreakpoints = debug.breakpoints.size === 0;
  return (
    <div class="step-bar">
      <div class="step-bar-buttons" role="group" aria-label={t.stepping}>
        <IconButton
          shape={RUN_BACK}
          label={t.runBack}
          shortcut="Shift+,"
          disabled={noBreakpoints}
          onClick={() => debug.run(-1)}
        />
        <IconButton
          shape={COMMAND_BACK}
          label={t.stepBack}
          shortcut=","
          onClick={() => debug.step(-1)}
        />
        <IconButton
          shape={COMMAND_FORWARD}
          label={t.stepForward}
          shortcut="."
          onClick={() => debug.step(1)}
        />
        <IconButton
          shape={RUN_FORWARD}
          label={t.runForward}
          shortcut="Shift+."
          disabled={noBreakpoints}
          onClick={() => debug.run(1)}
        />
      </div>
      <StepStatus {...props} />
    </div>
  );
}
