import { matchCommands } from "./command_matching.ts";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Span } from "../../../engine/diagnostic.ts";
import type { Heat } from "../../../platform/editor/editor_props.ts";
import { AutoWarEditor, type AutoWarEditorProps } from "../editor/autowar_editor.tsx";
import { sourceOf } from "../source.ts";
import type { Debugger } from "./debugger.ts";

export type CommandHeat = Omit<Heat, keyof Span>;

export interface ArmySourceProps extends Omit<AutoWarEditorProps, "lit" | "breakpoints" | "heat"> {
  debug: Debugger;
  team: number;
  /** For each command of the program in the battle. */
  heat?: readonly CommandHeat[];
  /** Lights the current command while the battle plays, which may scroll the text. */
  live?: boolean;
}

/**
 * An army's text with the debugger's marks. The text may be ahead of the battle, while it is being
 * typed or has an error, so each mark follows its command from one to the other.
 */
export function ArmySource({ debug, team, heat, live, ...editor }: ArmySourceProps): VNode {
  const { text } = editor;
  const running = debug.programs.value[team] ?? "";
  const breakpoints = debug.arena.breakpoints.value;
  const report = (live ? debug.report : debug.pausedReport).value;

  const isLit = report?.team === team && !report.death;
  // Matching two long texts would slow each key down, so it is done only when there is a mark.
  const hasMarks = isLit || heat !== undefined ||
    breakpoints.some((one) => one.kind === "command" && one.team === team);
  const spans = useMemo(() => hasMarks ? spansOf(running, text) : [], [hasMarks, running, text]);

  const stops = useMemo(
    () =>
      breakpoints.flatMap((one) =>
        one.kind === "command" && one.team === team && spans[one.command] || []
      ),
    [breakpoints, spans, team],
  );
  const heated = useMemo(
    () =>
      heat?.flatMap((commandHeat, index) =>
        spans[index] ? { ...spans[index], ...commandHeat } : []
      ),
    [heat, spans],
  );
  const onToggle = ({ from, to }: Span): void =>
    debug.toggleCommands(
      team,
      spansOf(running, text).flatMap((span, index) =>
        span && span.from <= to && from <= span.to ? index : []
      ),
    );

  return (
    <AutoWarEditor
      {...editor}
      lit={isLit ? spans[report.state.current.command] : null}
      heat={heated}
      breakpoints={{ spans: stops, onToggle }}
    />
  );
}

/** Where each command of the running program is in the text, if it is still there. */
function spansOf(running: string, text: string): (Span | undefined)[] {
  const { commands } = sourceOf(text);
  return matchCommands(running, text).map((place) => commands[place ?? -1]?.span);
}
