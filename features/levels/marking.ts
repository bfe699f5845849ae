import { botIn } from "../../content/examples/example.ts";
import type { BattleExercise } from "../../content/exercises/exercise.ts";
import type { PlayedOut } from "../../engine/contest/timeline/types.ts";
import type { Language } from "../../platform/language.ts";

export interface Marks {
  /** Whether each trial passed. */
  trials: boolean[];
  withinCap: boolean;
  solved: boolean;
}

export type Play = (scenario: unknown) => Promise<PlayedOut>;

export async function mark(
  exercise: BattleExercise,
  text: string,
  lang: Language,
  play: Play,
): Promise<Marks> {
  const { game, options, opponents, cap = Infinity, needed = exercise.trials.length } = exercise;
  const programs = [text, ...opponents.map((side) => botIn(side, lang).text)];
  const trials: boolean[] = [];
  let withinCap = true;
  for (const trial of exercise.trials) {
    const { result, sizes } = await play({ ...options, ...trial, game, programs });
    trials.push(exercise.goal(result));
    withinCap = sizes[0] <= cap;
  }
  return { trials, withinCap, solved: withinCap && trials.filter(Boolean).length >= needed };
}
