import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { autowarDebuggerStrings } from "../../../content/strings/autowar_debugger.ts";
import { autowarTraceStrings } from "../../../content/strings/autowar_trace.ts";
import type { Language } from "../../../content/language.ts";
import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import type { Frame } from "../../../engine/contest/timeline/types.ts";
import { useSite, useStrings } from "../../site.tsx";
import { IconButton } from "../../ui/icon.tsx";
import { COMMAND_BACK, COMMAND_FORWARD, RUN_BACK, RUN_FORWARD } from "../icons.ts";
import type { PanelProps } from "../panel_props.ts";
import { WithCode } from "../with_code.tsx";
import { breakpointWords } from "./breakpoint_words.ts";

export function StepBar(props: PanelProps): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const { debug } = props;
  const { arena } = debug;
  const nowhereToRun = arena.breakpoints.value.length === 0;
  return (
    <div class="step-bar">
      <div class="step-bar-buttons" role="group" aria-label={t.stepping}>
        <IconButton
          shape={RUN_BACK}
          label={t.runBack}
          shortcut="Shift+,"
          disabled={nowhereToRun}
          onClick={() => arena.runToBreakpoint(-1)}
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
          disabled={nowhereToRun}
          onClick={() => arena.runToBreakpoint(1)}
        />
      </div>
      <Status {...props} />
    </div>
  );
}

function Status(props: PanelProps): VNode {
  const { lang } = useSite();
  const { arena } = props.debug;
  const frame = useComputed(() => arena.playing.value ? null : arena.frame.value).value;
  return (
    <p class="step-bar-status" role="status" data-hit={frame?.hit ? "" : undefined}>
      {frame && <WithCode text={statusOf(frame, props, lang)} />}
    </p>
  );
}

/** Why the battle stands where it does: a breakpoint, or the command that has just run. */
function statusOf(
  { hit, lastStep, moment }: Frame<AutoWarTypes>,
  props: PanelProps,
  lang: Language,
): string {
  const t = autowarDebuggerStrings[lang];
  if (hit) return t.stopped(breakpointWords(hit.breakpoint, props, lang));
  const isOfNote = moment.step > 0 || lastStep?.actor === props.debug.arena.selected.value;
  if (!lastStep || !isOfNote) return t.stepHelp;
  return t.lastStep(lastStep.actor, autowarTraceStrings[lang].reason(lastStep));
}
