import type { BuiltIn } from "../../content/bots/built_in.ts";
import type { MatchScenario } from "../../engine/contest/rounds/batch.ts";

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
  return a.seed === b.seed && a.ticks === b.ticks && a.size === b.size && a.choice === b.choice &&
    a.programs.length === b.programs.length &&
    a.programs.every((text, team) => isSameBot(text, b.programs[team], builtIns));
}
