import type { GameTypes } from "../../engine/contest/game.ts";
import type { BattleGameId } from "../../engine/descriptors.ts";
import type { Bilingual } from "../../platform/language.ts";
import type { BotText, ScenarioOptions } from "../examples/example.ts";

/** What the exercises of all three games have. In its prose, backticks mark code. */
export interface Exercise {
  title: Bilingual<string>;
  /** Says exactly what is checked. */
  task: Bilingual<string>;
  hints: Bilingual<string>[];
  /** It must fail. */
  start: BotText["text"];
  solution: BotText["text"];
}

export interface BattleExercise<T extends GameTypes = GameTypes> extends Exercise {
  game: BattleGameId;
  /** The reader's bot is team 0. */
  opponents: BotText[];
  options: ScenarioOptions;
  /** Each is laid over `options`: another seed, or another position. */
  trials: ScenarioOptions[];
  /** Whether a trial's result is a pass. */
  goal(result: T["result"]): boolean;
  /** How many trials must pass: all unless given. */
  needed?: number;
  /** The most commands or cards that the reader's bot may have. */
  cap?: number;
  /** Ticks a second. */
  speed?: number;
}

/** Trials that differ in the seed alone: 1, 2, 3 and so on. */
export function seeds(count: number): ScenarioOptions[] {
  return Array.from({ length: count }, (_, index) => ({ seed: index + 1 }));
}

/** `autowar/01-first-move.ts` is `autowar/first-move`, so reordering keeps saved progress. */
export function exerciseId(file: string): string {
  return file.replace(/^.*?(\w+)\/\d+-([\w-]+)\.ts$/, "$1/$2");
}
