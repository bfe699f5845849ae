import { useLayoutEffect } from "preact/hooks";
import { useAnswer } from "../../../platform/arena/use_answer.ts";
import type { Debugger } from "./debugger.ts";

/**
 * Asks about the chosen robot once, for all the views. The last robot's report stays until the next
 * one's has come, so that the inspector does not blink.
 */
export function ReportKeeper({ debug }: { debug: Debugger }): null {
  const robot = debug.arena.selected.value;
  const report = useAnswer(debug.arena, "robot", robot === null ? null : { robot });
  useLayoutEffect(() => {
    if (robot === null || report !== undefined) debug.report.value = report;
  }, [robot, report]);
  return null;
}
