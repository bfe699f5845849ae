/** The numbers of the rules, version 1. The commands' costs in time are in `commands.ts`. */
export const RULES = {
  startEnergy: 50,
  maxEnergy: 200,
  divisionEnergy: 100,
  moveGain: 2,
  pauseGain: 2,
  blockedLoss: 1,
  missLoss: 2,
  sendLoss: 1,
  damage: { behind: 20, side: 10, front: 5 },
  defaultRadius: 4,
  stackDepth: 32,
} as const;

export const FIELD_SIZES = [10, 15, 20, 30, 40] as const;

/** A facing's number is its place here. */
export const FACINGS = ["N", "E", "S", "W"] as const;
