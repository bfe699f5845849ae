import type { Breakpoint, Step } from "../../../engine/autowar/types.ts";
import type { BreakpointRules } from "../../../platform/breakpoints.ts";
import type { Language } from "../../../platform/language.ts";
import { commandLine, commandText } from "../source.ts";
import { matchCommands } from "./command_matching.ts";
import type { PanelProps } from "./debugger.ts";
import { autowarDebuggerStrings } from "./strings.ts";

export const commandBreakpoints: BreakpointRules<Breakpoint> = {
  match: matchCommands,
  move(breakpoint, edits): Breakpoint | null {
    const edit = edits[breakpoint.team];
    if (!edit) return null;
    if (breakpoint.kind !== "command") return { ...breakpoint, team: edit.side };
    const command = edit.places[breakpoint.command] ?? null;
    return command === null ? null : { ...breakpoint, team: edit.side, command };
  },
};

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
