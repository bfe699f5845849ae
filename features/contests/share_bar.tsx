import type { VNode } from "preact";
import type { Estimate } from "../../engine/contest/match/statistics.ts";

interface ShareBarProps {
  share: Estimate;
  /** Where a bot no better than the others would stand. */
  even?: number;
  team?: number;
}

const at = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** A share as a bar, with a whisker for its interval. The figures stand beside it, as text. */
export function ShareBar({ share: { value, low, high }, even = 0.5, team }: ShareBarProps): VNode {
  return (
    <svg class="share-bar" data-team={team} aria-hidden="true">
      <rect class="share-bar-track" y="15%" width="100%" height="70%" rx="4" />
      <rect class="share-bar-fill" y="15%" width={at(value)} height="70%" rx="4" />
      <line class="share-bar-even" x1={at(even)} x2={at(even)} y2="100%" />
      <g class="share-bar-whisker">
        <line x1={at(low)} x2={at(high)} y1="50%" y2="50%" />
        <line x1={at(low)} x2={at(low)} y1="32%" y2="68%" />
        <line x1={at(high)} x2={at(high)} y1="32%" y2="68%" />
      </g>
    </svg>
  );
}
