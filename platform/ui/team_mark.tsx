import type { VNode } from "preact";

/** Circle, square, triangle and diamond on a 24-unit grid. `new Path2D(shape)` draws one. */
export const TEAM_SHAPES = [
  "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
  "M4 4h16v16H4z",
  "m12 2 11 19H1z",
  "m12 1 11 11-11 11L1 12z",
] as const;

/** A team's colour and shape, beside its name. */
export function TeamMark({ team }: { team: number }): VNode {
  return (
    <svg class="team-mark" data-team={team} viewBox="0 0 24 24" aria-hidden="true">
      <path d={TEAM_SHAPES[team]} />
    </svg>
  );
}
