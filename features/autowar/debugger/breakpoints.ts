import type { Breakpoint, Step } from "../../../engine/autowar/types.ts";
import type { Language } from "../../../platform/language.ts";
import { commandLine, commandMap, commandText } from "../source.ts";
import type { PanelProps } from "./debugger.ts";
import { autowarDebuggerStrings } from "./strings.ts";

/** The breakpoints of one set of programs, moved with their commands to the edited set. */
export function remapBreakpoints(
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
  const isTarget = kind === "attacked" || (kind === "died" && target?.died && target.team === team);
  return isTarget && target ? target.robot : actor;
}

/** Such as "robot 7 is attacked". */
export function describeBreakpoint(
  breakpoint: Breakpoint,
  { debug, names }: PanelProps,
  lang: Language,
): string {
  const t = autowarDebuggerStrings[lang];
  const program = debug.programs.value[breakpoint.team] ?? "";
  const event = breakpoint.kind === "command"
    ? t.atCommand(
      commandText(program, breakpoint.command),
      commandLine(program, breakpoint.command),
    )
    : t.events[breakpoint.kind];
  return `${t.subject(names[breakpoint.team], breakpoint.robot)} ${event}`;
}
