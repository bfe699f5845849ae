import type { VNode } from "preact";
import { useStrings } from "../../platform/site_context.tsx";
import { ArmySource, type ArmySourceProps } from "./army_source.tsx";
import { autowarDebuggerStrings } from "./debugger/strings.ts";
import type { DraftPanelProps } from "./panel_props.ts";
import { useDraftText } from "./use_draft_text.ts";

type InspectedSourceProps = DraftPanelProps & Pick<ArmySourceProps, "team" | "heat" | "live">;

/**
 * Any army's program in the debugger or the profile. The visitor's own can be mended on the spot,
 * except by touch: there a tap picks a command, and must not bring up the keyboard.
 */
export function InspectedSource({ names, draft, ...source }: InspectedSourceProps): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const { debug, team } = source;
  const own = useDraftText(draft);
  const fighting = { text: debug.programs.value[team] ?? "", documentId: `army ${team}` };
  const editable = team === 0 && !matchMedia("(pointer: coarse)").matches;
  return (
    <ArmySource
      {...source}
      {...editable ? own : fighting}
      label={t.source(names[team])}
      errorsOnly
    />
  );
}
