import type { VNode } from "preact";
import type { BattleSummary } from "../../engine/contest/timeline/types.ts";
import { TEAM_SHAPES } from "../../platform/ui/icons.ts";

const HEIGHT = 100;
const WIDTH = 1000;

/** Each team's size over a battle of `span` ticks, with its marked events along the top. */
export function Chart({ summary, span }: { summary: BattleSummary; span: number }): VNode {
  const { samples, marks } = summary;
  const most = Math.max(1, ...samples.flatMap(({ sizes }) => sizes));
  const line = (team: number): string =>
    samples.map(({ tick, sizes }) =>
      `${(tick / span * WIDTH).toFixed(1)},${
        (HEIGHT * (0.96 - 0.9 * sizes[team] / most)).toFixed(1)
      }`
    ).join(" ");

  return (
    <svg class="chart" aria-hidden="true">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none">
        {samples[0].sizes.map((_, team) => (
          <polyline key={team} data-team={team} points={line(team)} />
        ))}
      </svg>
      {marks.map((mark, index) => (
        <svg key={index} x={`${100 * mark.tick / span}%`} class="chart-mark">
          <line y2="100%" />
          {mark.kind === "contact"
            ? <path d="m0-5 1.5 3.5L5 0 1.5 1.5 0 5l-1.5-3.5L-5 0l3.5-1.5z" />
            : (
              <path
                data-team={mark.team}
                d={TEAM_SHAPES[mark.team]}
                transform="translate(-5 -5) scale(.42)"
              />
            )}
        </svg>
      ))}
    </svg>
  );
}
