// Trials and goals that the snake levels share.
import type { BattleTrial, Cell, Requirement } from "../../../engine/levels/level.ts";
import { type Field, turned } from "../../examples/snakes/drawing.ts";

export const EAT_ALL: Requirement = { measure: "enemies", most: 0 };
export const WIN: Requirement = { measure: "win" };

/** One position turned all four ways, then mirrored and turned again, each with a seed of its own. */
export function everyWay(position: Field, count = 8): BattleTrial[] {
  return Array.from(
    { length: count },
    (_, turns) => ({ ...turned(position, turns), seed: turns + 1 }),
  );
}

export function edgeCells(size: number): Cell[] {
  return Array.from({ length: size * size }, (_, at): Cell => [at % size, Math.floor(at / size)])
    .filter((cell) => cell.includes(0) || cell.includes(size - 1));
}
