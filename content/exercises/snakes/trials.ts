import type { SnakesTypes } from "../../../engine/snakes/types.ts";
import type { ScenarioOptions } from "../../examples/example.ts";
import { type Field, turned } from "../../examples/snakes/drawing.ts";
import type { BattleExercise } from "../exercise.ts";

export type SnakesExercise = BattleExercise<SnakesTypes>;

/** One position turned all four ways, then mirrored and turned again, each with a seed of its own. */
export function everyWay(position: Field, count = 8): ScenarioOptions[] {
  return Array.from(
    { length: count },
    (_, turns) => ({ ...turned(position, turns), seed: turns + 1 }),
  );
}

export function ateEveryone({ lengths }: SnakesTypes["result"]): boolean {
  return lengths.slice(1).every((length) => length === 0);
}

export function won({ winner }: SnakesTypes["result"]): boolean {
  return winner === 0;
}
