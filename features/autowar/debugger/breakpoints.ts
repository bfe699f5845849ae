import type { Breakpoint, Step } from "../../../engine/autowar/types.ts";
import { commandMap } from "../command_map.ts";

/** The breakpoints of one set of programs, moved with their commands to the edited set. */
export function carriedOver(
  breakpoints: readonly Breakpoint[],
  before: readonly string[],
  after: readonly string[],
): Breakpoint[] {
  return breakpoints.flatMap((breakpoint): Breakpoint[] => {
    const { team } = breakpoint;
    if (team >= after.length) return [];
    if (breakpoint.kind !== "command") return [breakpoint];
    const command = commandMap(before[team], after[team])(breakpoint.command);
    return command === null ? [] : [{ ...breakpoint, command }];
  });
}

/** The robot that a breakpoint stopped for, which is not always the one that acted. */
export function subjectOf({ kind, team }: Breakpoint, { actor, target }: Step): number {
  const befell = kind === "attacked" || (kind === "died" && target?.died && target.team === team);
  return befell && target ? target.robot : actor;
}
