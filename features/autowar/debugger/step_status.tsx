import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import type { Frame } from "../../../engine/contest/timeline/types.ts";
import type { Language } from "../../../platform/language.ts";
import { useSite } from "../../../platform/site_context.tsx";
import { WithCode } from "../../../platform/ui/with_code.tsx";
import { commandText } from "../source.ts";
import { describeBreakpoint, subjectOf } from "./breakpoints.ts";
import type { PanelProps } from "./debugger.ts";
import { autowarDebuggerStrings } from "./strings.ts";
import { autowarTraceStrings } from "./trace_strings.ts";

/**
 * Why the battle stands where it does: a breakpoint, or the command that has just run. While a
 * living robot is chosen, it tells of no other's commands.
 */
export function StepStatus(props: PanelProps): VNode {
  const { lang } = useSite();
  const { arena } = props.debug;
  const frame = useComputed(() => arena.playing.value ? null : arena.frame.value).value;
  return (
    <p class="step-bar-status" role="status" data-hit={frame?.hit ? "" : undefined}>
      {frame && <WithCode text={statusOf(frame, props, lang)} />}
    </p>
  );
}

/** What a breakpoint found, on the field, which is where the eyes are when the battle stops. */
export function HitCaption(props: PanelProps): VNode | null {
  const { lang } = useSite();
  const { arena, report } = props.debug;
  const frame = useComputed(() => arena.frame.value?.hit && arena.frame.value).value;
  if (!frame) return null;
  const isLow = (report.value?.state.cell ?? 0) >= frame.picture.size ** 2 / 2;
  return (
    <p class="board-caption" data-edge={isLow ? "top" : "bottom"} aria-hidden="true">
      <WithCode text={statusOf(frame, props, lang)} />
    </p>
  );
}

function statusOf(frame: Frame<AutoWarTypes>, props: PanelProps, lang: Language): string {
  const t = autowarDebuggerStrings[lang];
  const { hit, lastStep, moment, ending } = frame;
  if (hit) {
    const robot = subjectOf(hit.breakpoint, hit.step);
    return t.stopped(describeBreakpoint({ ...hit.breakpoint, robot }, props, lang));
  }
  if (frame === props.debug.runWithoutHit.value) return ending ? t.noStopAhead : t.noStopBehind;
  if (!lastStep) return t.stepHelp;
  const { arena, report: { value: report }, programs } = props.debug;
  const chosen = arena.selected.value;
  if (lastStep.actor !== chosen) {
    if (chosen !== null && frame.picture.ids.includes(chosen)) {
      if (ending || report?.id !== chosen) return t.stepHelp;
      const program = programs.value[report.team] ?? "";
      return t.nextStep(chosen, commandText(program, report.state.current.command));
    }
    if (moment.step === 0) return t.stepHelp;
  }
  return t.lastStep(lastStep.actor, autowarTraceStrings[lang].reason(lastStep));
}
