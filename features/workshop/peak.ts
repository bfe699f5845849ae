import type { Moment } from "../../engine/contest/game.ts";
import type { BattleSummary } from "../../engine/contest/timeline/types.ts";

/** The last sampled moment at which the visitor's side was at its biggest. */
export function peakOf(summary: BattleSummary | null): Moment {
  const samples = summary?.samples ?? [];
  const most = Math.max(...samples.map(({ sizes }) => sizes[0]));
  return { tick: samples.findLast(({ sizes }) => sizes[0] === most)?.tick ?? 0, step: 0 };
}
