import type { VNode } from "preact";
import type { EditorContent } from "../../../platform/editor/editor_props.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import type { Draft } from "../../library/draft.ts";
import { ArmySource, type ArmySourceProps } from "./army_source.tsx";
import type { PanelProps } from "./debugger.ts";
import { autowarDebuggerStrings } from "./strings.ts";

export interface DraftPanelProps extends PanelProps {
  /** The visitor's own bot, which is army 0. */
  draft: Draft;
}

type InspectedSourceProps = DraftPanelProps & Pick<ArmySourceProps, "team" | "heat" | "live">;

/**
 * Any army's program in the debugger or the profile. The visitor's own can be edited here,
 * except by touch: there a tap picks a command, and must not bring up the keyboard.
 */
export function InspectedSource({ names, draft, ...source }: InspectedSourceProps): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const { debug, team } = source;
  const own = useDraftText(draft);
  const running = { text: debug.programs.value[team] ?? "", documentId: `army ${team}` };
  const editable = team === 0 && !matchMedia("(pointer: coarse)").matches;
  return (
    <ArmySource
      {...source}
      {...editable ? own : running}
      label={t.source(names[team])}
      errorsOnly
    />
  );
}

type DraftText = Pick<EditorContent, "text" | "onChange" | "documentId">;

/** The draft, for an editor. */
export function useDraftText(draft: Draft): DraftText {
  return {
    text: draft.text.value,
    documentId: draft.documentId.value,
    onChange: (typed) => draft.edit(typed),
  };
}
