import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Span } from "../../engine/diagnostic.ts";
import type { Heat } from "../../platform/editor/editor_props.ts";
import { commandMap } from "./command_map.ts";
import type { Debugger } from "./debugger/debugger.ts";
import { AutoWarEditor, type AutoWarEditorProps } from "./editor/autowar_editor.tsx";
import { sourceOf } from "./source.ts";

export type CommandHeat = Omit<Heat, keyof Span>;

export interface ArmySourceProps extends Omit<AutoWarEditorProps, "lit" | "breakpoints" | "heat"> {
  debug: Debugger;
  team: number;
  /** For each command of the program that is fighting. */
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
  const fighting = debug.programs.value[team] ?? "";
  const breakpoints = debug.arena.breakpoints.value;
  const report = (live ? debug.report : debug.restingReport).value;

  const spans = useMemo(() => {
    const map = commandMap(fighting, text);
    const { commands } = sourceOf(text);
    return sourceOf(fighting).commands.map((_, index): Span | undefined =>
      commands[map(index) ?? -1]?.span
    );
  }, [fighting, text]);

  const stops = useMemo(
    () =>
      breakpoints.flatMap((one) =>
        one.kind === "command" && one.team === team && spans[one.command] || []
      ),
    [breakpoints, spans, team],
  );
  const heated = useMemo(
    () => heat?.flatMap((warmth, index) => spans[index] ? { ...spans[index], ...warmth } : []),
    [heat, spans],
  );
  const onToggle = ({ from, to }: Span): void =>
    debug.toggleCommands(
      team,
      spans.flatMap((span, index) => span && span.from <= to && from <= span.to ? index : []),
    );

  return (
    <AutoWarEditor
      {...editor}
      lit={report?.team === team && !report.death ? spans[report.state.current.command] : null}
      heat={heated}
      breakpoints={{ spans: stops, onToggle }}
    />
  );
}
