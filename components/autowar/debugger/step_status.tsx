import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import type { Language } from "../../../content/language.ts";
import { autowarDebuggerStrings } from "../../../content/strings/autowar_debugger.ts";
import { autowarTraceStrings } from "../../../content/strings/autowar_trace.ts";
import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import type { Frame } from "../../../engine/contest/timeline/types.ts";
import { subjectOf } from "../../../services/autowar/breakpoints.ts";
import { useSite } from "../../site.tsx";
import type { PanelProps } from "../panel_props.ts";
import { WithCode } from "../../ui/with_code.tsx";
import { breakpointWords } from "./breakpoint_words.ts";

/** Why the battle stands where it does: a breakpoint, or the command that has just run. */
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

function statusOf(frame: Frame<AutoWarTypes>, props: PanelProps, lang: Language): string {
  const t = autowarDebuggerStrings[lang];
  const { hit, lastStep, moment, ending } = frame;
  if (hit) {
    const robot = subjectOf(hit.breakpoint, hit.step);
    return t.stopped(breakpointWords({ ...hit.breakpoint, robot }, props, lang));
  }
  if (frame === props.debug.fruitlessRun.value) return ending ? t.noStopAhead : t.noStopBehind;
  const isOfNote = moment.step > 0 || lastStep?.actor === props.debug.arena.selected.value;
  if (!lastStep || !isOfNote) return t.stepHelp;
  return t.lastStep(lastStep.actor, autowarTraceStrings[lang].reason(lastStep));
}
