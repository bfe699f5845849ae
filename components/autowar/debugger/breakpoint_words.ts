import type { Language } from "../../../content/language.ts";
import { autowarDebuggerStrings } from "../../../content/strings/autowar_debugger.ts";
import type { Breakpoint } from "../../../engine/autowar/types.ts";
import { commandLine, commandText } from "../../../services/autowar/source.ts";
import type { PanelProps } from "../panel_props.ts";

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
