// The figures that a level's goal can ask of an AutoWar battle. The founder is the oldest robot.
import type { Measure } from "../contest/game.ts";
import type { AutoWarMeasure } from "./descriptor.ts";
import { RULES } from "./rules.ts";
import type { AutoWarResult, ResultRobot } from "./types.ts";

const ownRobots = ({ robots }: AutoWarResult): ResultRobot[] =>
  robots.filter(({ team }) => team === 0);
const founderOf = (result: AutoWarResult): ResultRobot | undefined =>
  ownRobots(result).find(({ id }) => id === 0);

export const measures: Record<AutoWarMeasure, Measure<AutoWarResult>> = {
  reach(result, isMarked): number {
    const founder = founderOf(result);
    return Number(founder !== undefined && isMarked(founder.x, founder.y));
  },
  cover: (result, isMarked) => ownRobots(result).filter(({ x, y }) => isMarked(x, y)).length,
  energy: ({ teams }) => teams[0].energy,
  founderEnergy: (result) => founderOf(result)?.energy ?? 0,
  fullChildren: (result) =>
    ownRobots(result).filter(({ id, energy }) => id > 0 && energy === RULES.maxEnergy).length,
};
