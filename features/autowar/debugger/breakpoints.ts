import type { Breakpoint, Step } from "../../../engine/autowar/types.ts";
import { commandMap } from "../command_map.ts";

export function keyOf(breakpoint: Breakpoint): string {
  const { kind, team, robot } = breakpoint;
  return [kind, team, robot, kind === "command" ? breakpoint.command : ""].join();
}

export function toggled(breakpoints: readonly Breakpoint[], one: Breakpoint): Breakpoint[] {
  const others = breakpoints.filter((other) => keyOf(other) !== keyOf(one));
  return others.length < breakpoints.length ? others : [...others, one];
}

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
