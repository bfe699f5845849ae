import type { Variable } from "../commands.ts";
import type { Ahead } from "../types.ts";
import { fieldOf } from "./assemble.ts";
import { AREA, MARKS, ROBOT } from "./layout.ts";
import type { World } from "./world.ts";

const { BADGE, POSE, POINTER, D, M, N } = ROBOT;
const { CELLS, AHEAD } = AREA;
const { NONE, BADGE_BITS, ALL_BADGES } = MARKS;

/** The content of the cell that a pose faces. */
export function occupantAhead(memory: Int32Array, pose: number): number {
  return memory[CELLS + (memory[AHEAD + pose] >> 2)];
}

/** 1 if the occupant has one of the badges, else 0: the sum carries just then, with no branch. */
export function matches(occupant: number, badges: number): number {
  return (occupant & badges) + ALL_BADGES >> BADGE_BITS;
}

/** How many of the four cells next door hold a robot with one of the badges. */
export function countNeighbours(memory: Int32Array, pose: number, badges: number): number {
  const north = AHEAD + (pose & ~3);
  return matches(memory[CELLS + (memory[north] >> 2)], badges) +
    matches(memory[CELLS + (memory[north + 1] >> 2)], badges) +
    matches(memory[CELLS + (memory[north + 2] >> 2)], badges) +
    matches(memory[CELLS + (memory[north + 3] >> 2)], badges);
}

export function measureAll({ memory, torus }: World, robot: number): void {
  const pose = memory[POSE + robot];
  const pointer = memory[POINTER + robot];
  memory[D + robot] = pointer === NONE ? 0 : torus.distance(pose >> 2, pointer);
  memory[M + robot] = countNeighbours(memory, pose, memory[BADGE + robot]);
  memory[N + robot] = countNeighbours(memory, pose, memory[BADGE + robot] ^ ALL_BADGES);
}

export function valueOf(world: World, robot: number, variable: Variable): number {
  measureAll(world, robot);
  return world.memory[fieldOf(variable) + robot];
}

export function whatIsAhead({ memory }: World, robot: number): Ahead {
  const occupant = occupantAhead(memory, memory[POSE + robot]);
  return occupant === 0 ? "nothing" : occupant & memory[BADGE + robot] ? "ally" : "enemy";
}
