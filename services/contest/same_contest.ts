import type { MatchScenario } from "../../engine/contest/rounds/batch.ts";

/** Whether a result for one still holds for the other. */
export function isSameContest(a: MatchScenario, b: MatchScenario): boolean {
  return a.seed === b.seed && a.ticks === b.ticks && a.size === b.size && a.choice === b.choice &&
    a.programs.length === b.programs.length &&
    a.programs.every((text, team) => text === b.programs[team]);
}
