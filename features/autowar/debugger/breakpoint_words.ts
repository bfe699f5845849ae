import type { Breakpoint } from "../../../engine/autowar/types.ts";
import type { Language } from "../../../platform/language.ts";
import type { PanelProps } from "../panel_props.ts";
import { commandLine, commandText } from "../source.ts";
import { autowarDebuggerStrings } from "./strings.ts";

/** Such as "robot 7 is attacked". */
export function breakpointWords(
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
