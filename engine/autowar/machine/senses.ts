import type { Ahead } from "../types.ts";
import { MARKS, ROBOT, TERM } from "./layout.ts";
import type { World } from "./world.ts";

const { BADGE, POSE, POINTER } = ROBOT;
const { NONE, ALL_BADGES } = MARKS;
const { D, M } = TERM;

/** The value of a register, or of D, E, M or N. */
export function valueOf(world: World, robot: number, term: number): number {
  const { robots } = world;
  if (term > 0) return robots[term + robot];
  const cell = robots[POSE + robot] >> 2;
  if (term === D) {
    const pointer = robots[POINTER + robot];
    return pointer === NONE ? 0 : world.torus.distance(cell, pointer);
  }
  const badge = robots[BADGE + robot];
  return countNeighbours(world, cell, term === M ? badge : ALL_BADGES ^ badge);
}

function countNeighbours({ cells, torus: { ahead } }: World, cell: number, badges: number): number {
  let count = 0;
  for (let pose = cell * 4; pose < cell * 4 + 4; pose++) {
    count += +((cells[ahead[pose] >> 2] & badges) !== 0);
  }
  return count;
}

/** The content of the cell ahead. */
export function occupantAhead({ robots, cells, torus }: World, robot: number): number {
  return cells[torus.ahead[robots[POSE + robot]] >> 2];
}

export function whatIsAhead(world: World, robot: number): Ahead {
  const occupant = occupantAhead(world, robot);
  return occupant === 0 ? "nothing" : occupant & world.robots[BADGE + robot] ? "ally" : "enemy";
}
