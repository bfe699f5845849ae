// What the AutoWar examples and exercises are staged with.
import type { AutoWarTypes, Facing, PlacedRobot } from "../../../engine/autowar/types.ts";
import type { BattleExample, Side } from "../example.ts";

export type Examples = Record<string, BattleExample<AutoWarTypes>>;

type Placing = Omit<PlacedRobot, "registers">;

/** A robot of the army on show, or of the reader's. */
export function ours(x: number, y: number, facing: Facing, energy: number = 50): Placing {
  return { team: 0, x, y, facing, energy };
}

export function theirs(x: number, y: number, facing: Facing, energy: number = 50): Placing {
  return { team: 1, x, y, facing, energy };
}

export const SLEEPER: Side = { name: { en: "Sleeper", ru: "Соня" }, text: "PAUSE" };
