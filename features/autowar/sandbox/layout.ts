// A drawn start: a list of robots, oldest first.
import { FACINGS, type Picture, type PlacedRobot, RULES } from "../../../engine/autowar/types.ts";

/** The robots of a picture. It does not hold their registers, so those start at 0. */
export function layoutOf({ size, cells, teams, facings, energies }: Picture): PlacedRobot[] {
  return Array.from(cells, (cell, index) => ({
    team: teams[index],
    x: cell % size,
    y: Math.floor(cell / size),
    facing: FACINGS[facings[index]],
    energy: energies[index],
    registers: [0, 0, 0],
  }));
}

/** A still picture of a layout, so that an edit shows without waiting for the worker. */
export function pictureOf(robots: readonly PlacedRobot[], size: number): Picture {
  const cells = Uint16Array.from(robots, ({ x, y }) => y * size + x);
  const facings = Uint8Array.from(robots, ({ facing }) => FACINGS.indexOf(facing));
  return {
    size,
    ids: Int32Array.from(robots.keys()),
    teams: Uint8Array.from(robots, ({ team }) => team),
    energies: Uint8Array.from(robots, ({ energy }) => energy),
    cells,
    facings,
    previousCells: cells,
    previousFacings: facings,
    effects: [],
    totals: [],
    nextActor: null,
  };
}

export function turned({ facing }: Pick<PlacedRobot, "facing">): Pick<PlacedRobot, "facing"> {
  return { facing: FACINGS[(FACINGS.indexOf(facing) + 1) % FACINGS.length] };
}

export function charged(
  { energy }: Pick<PlacedRobot, "energy">,
  by: number,
): Pick<PlacedRobot, "energy"> {
  return { energy: Math.max(1, Math.min(RULES.maxEnergy, energy + by)) };
}
