import type { BattleDescriptor } from "../descriptor.ts";
import { LIMITS } from "../limits.ts";
import { FIELD_SIZES } from "./rules.ts";

export interface AutoWarSettings {
  /** The side of the field. */
  size: typeof FIELD_SIZES[number];
}

const MEASURES = ["reach", "cover", "energy", "founderEnergy", "fullChildren"] as const;
export type AutoWarMeasure = typeof MEASURES[number];

export const autowarDescriptor: BattleDescriptor<AutoWarSettings> = {
  rulesVersions: [1],
  fileEndings: [".aw"],
  settings: { size: { values: FIELD_SIZES, default: 20 } },
  drawnStart: ["robots"],
  measures: MEASURES,
  idleProgram: "PAUSE",
  defaults: { ticks: 2000, tournamentRounds: 15, generations: 250 },
  cap: { usual: 100, most: LIMITS.autowarCommands },
};
