import type { MatchScenario } from "../../engine/contest/rounds/batch.ts";
import { isSameConditions } from "../../engine/contest/rounds/conditions.ts";
import type { BuiltIn } from "../../platform/game_views.ts";

/** A built-in bot is the same bot whichever language its comments are in. */
export function isSameBot(a: string, b: string, builtIns: readonly BuiltIn[]): boolean {
  return a === b ||
    builtIns.some(({ text }) => [a, b].every((one) => Object.values(text).includes(one)));
}

/** Whether a result for one still holds for the other. */
export function isSameContest(
  a: MatchScenario,
  b: MatchScenario,
  builtIns: readonly BuiltIn[] = [],
): boolean {
  return isSameConditions(a, b) &&
    a.programs.length === b.programs.length &&
    a.programs.every((text, team) => isSameBot(text, b.programs[team], builtIns));
}
