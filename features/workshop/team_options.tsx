import type { VNode } from "preact";
import { TeamMark } from "../../platform/ui/team_mark.tsx";

/** The sides as choices for `Segmented`. Long names give way to their marks. */
export function teamOptions(names: readonly string[]): { value: number; label: VNode }[] {
  return names.map((name, team) => ({
    value: team,
    label: (
      <>
        <TeamMark team={team} />
        <span class="team-option" translate={false}>{name}</span>
      </>
    ),
  }));
}
