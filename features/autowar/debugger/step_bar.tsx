import type { VNode } from "preact";
import { arenaStrings } from "../../../platform/arena/strings.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { IconButton } from "../../../platform/ui/icon.tsx";
import { PAUSE, PLAY, STEP_BACK, STEP_FORWARD } from "../../../platform/ui/icons.ts";
import { COMMAND_BACK, COMMAND_FORWARD, RUN_BACK, RUN_FORWARD } from "../icons.ts";
import type { PanelProps } from "./debugger.ts";
import { StepStatus } from "./step_status.tsx";
import { autowarDebuggerStrings } from "./strings.ts";

/** On a phone the field's own controls are out of sight by now, so some are repeated here. */
export function StepBar(props: PanelProps): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const words = useStrings(arenaStrings);
  const { debug } = props;
  const { arena } = debug;
  const noBreakpoints = debug.breakpoints.size === 0;
  const playing = arena.playing.value;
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
          class="step-bar-repeat"
          shape={STEP_BACK}
          label={words.tickBack}
          onClick={() => arena.stepTick(-1)}
        />
        <IconButton
          shape={COMMAND_BACK}
          label={t.stepBack}
          shortcut=","
          onClick={() => debug.step(-1)}
        />
        <IconButton
          class="step-bar-repeat"
          shape={playing ? PAUSE : PLAY}
          label={playing ? words.pause : words.play}
          onClick={() => arena.toggle()}
        />
        <IconButton
          shape={COMMAND_FORWARD}
          label={t.stepForward}
          shortcut="."
          onClick={() => debug.step(1)}
        />
        <IconButton
          class="step-bar-repeat"
          shape={STEP_FORWARD}
          label={words.tickForward}
          onClick={() => arena.stepTick(1)}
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
