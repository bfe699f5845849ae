import { botIn } from "../../content/examples/example.ts";
import type { BattleExercise } from "../../content/exercises/exercise.ts";
import type { PlayedOut } from "../../engine/contest/timeline/types.ts";
import type { Language } from "../../platform/language.ts";

/** What a game reports after playing an exercise's trials with the reader's program. */
export interface TrialResults {
  /** Whether each trial passed. */
  trials: boolean[];
  /** The program's size, in the game's own unit. */
  size: number;
}

export interface PassRules {
  /** How many trials must pass. */
  needed: number;
  /** The largest size allowed, if there is a limit. */
  cap: number | null;
}

export interface Marks extends Pick<TrialResults, "trials"> {
  withinCap: boolean;
  solved: boolean;
}

/** Decides whether any game's exercise is solved. */
export function mark({ trials, size }: TrialResults, { needed, cap }: PassRules): Marks {
  const withinCap = size <= (cap ?? Infinity);
  return { trials, withinCap, solved: withinCap && trials.filter(Boolean).length >= needed };
}

export type PlayBattle = (scenario: unknown) => Promise<PlayedOut>;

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
