import type { VNode } from "preact";
import { useStrings } from "../../platform/site_context.tsx";
import { ArmySource } from "./army_source.tsx";
import { StepBar } from "./debugger/step_bar.tsx";
import type { DraftPanelProps } from "./panel_props.ts";
import { autowarStrings } from "./strings.ts";
import { useDraftText } from "./use_draft_text.ts";

export function CodePanel({ debug, names, draft }: DraftPanelProps): VNode {
  const t = useStrings(autowarStrings);
  const { breakpoints, selected } = debug.arena;
  const debugging = breakpoints.value.length > 0 || selected.value !== null;
  return (
    <div class="autowar-code stack">
      <ArmySource debug={debug} team={0} fill label={t.program} {...useDraftText(draft)} />
      {debugging && <StepBar debug={debug} names={names} />}
    </div>
  );
}
