// A level whose trials are the rounds of one match, as a rung's and a challenge's are.
import { behaviourOf } from "../contest/entrant.ts";
import type { Syntax } from "../contest/game.ts";
import type { NamedText } from "../program.ts";
import { roundSeed } from "../random.ts";
import type { BattleLevel, MatchRule } from "./level.ts";

/** The least part that the player must take of its own and any one opponent's points. */
export const WINNING_SHARE = 0.53;

/** The fields of a level that is a match of so many rounds. */
export function asMatch(
  match: MatchRule,
  rounds: number,
): Pick<BattleLevel, "match" | "trials" | "goal" | "when"> {
  const trials = Array.from({ length: rounds }, (_, round) => ({
    seed: roundSeed(match.seed, round),
  }));
  return { match, trials, goal: [{ measure: "win" }], when: "end" };
}

/** The barred program that a text is a copy of, whatever its comments, names and layout. */
export function barredOriginal(
  { barred }: MatchRule,
  text: string,
  syntax: Syntax<unknown>,
): NamedText | undefined {
  const own = behaviourOf(text, syntax);
  return barred.find(({ text }) => behaviourOf(text, syntax) === own);
}
