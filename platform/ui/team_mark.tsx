import type { VNode } from "preact";
import { TEAM_SHAPES } from "./icons.ts";

/** A team's colour and shape, beside its name. */
export function TeamMark({ team }: { team: number }): VNode {
  return (
    <svg class="team-mark" data-team={team} viewBox="0 0 24 24" aria-hidden="true">
      <path d={TEAM_SHAPES[team]} />
    </svg>
  );
}
