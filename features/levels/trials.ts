import { botIn } from "../../content/examples/example.ts";
import type { BattleExercise } from "../../content/exercises/exercise.ts";
import type { PlayedOut } from "../../engine/contest/timeline/types.ts";
import type { Language } from "../../platform/language.ts";
import type { TrialResults } from "./report.tsx";

export type PlayBattle = (scenario: unknown) => Promise<PlayedOut>;

/** Plays a battle exercise's trials. The page's `play` uses the worker, and a test's need not. */
export async function playBattleTrials(
  exercise: BattleExercise,
  text: string,
  lang: Language,
  play: PlayBattle,
): Promise<TrialResults> {
  const { game, options, opponents } = exercise;
  const programs = [text, ...opponents.map((opponent) => botIn(opponent, lang).text)];
  const trials: boolean[] = [];
  let size = 0;
  for (const trial of exercise.trials) {
    const { result, sizes } = await play({ ...options, ...trial, game, programs });
    trials.push(exercise.goal(result));
    size = sizes[0];
  }
  return { trials, size };
}
