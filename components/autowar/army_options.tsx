import type { VNode } from "preact";
import { TeamMark } from "../ui/team_mark.tsx";

/** The armies as choices for `Segmented`. Long names give way to their marks. */
export function armyOptions(names: readonly string[]): { value: number; label: VNode }[] {
  return names.map((name, team) => ({
    value: team,
    label: (
      <>
        <TeamMark team={team} />
        <span class="army-option">{name}</span>
      </>
    ),
  }));
}
