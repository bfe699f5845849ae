import type { BattleDescriptor } from "../descriptor.ts";
import { MAX_CARDS } from "./card.ts";
import { type Choice, CHOICES, DEFAULT_TICKS } from "./types.ts";

export interface SnakesSettings {
  /** How a snake chooses among the directions that its card matched. */
  choice: Choice;
}

/** The ending of the Gamos game's binary files. */
export const GAMOS_ENDING = ".snk";

const MEASURES = ["reach", "cover", "ring"] as const;
export type SnakesMeasure = typeof MEASURES[number];

export const snakesDescriptor: BattleDescriptor<SnakesSettings> = {
  rulesVersions: [1],
  fileEndings: [".snake", GAMOS_ENDING],
  settings: { choice: { values: CHOICES, default: "random" } },
  drawnStart: ["snakes", "size"],
  measures: MEASURES,
  idleProgram: "",
  defaults: { ticks: DEFAULT_TICKS, tournamentRounds: 100, generations: 250 },
  cap: { usual: 5, most: MAX_CARDS },
};
