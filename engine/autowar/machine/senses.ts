import type { Variable } from "../commands.ts";
import type { Ahead } from "../types.ts";
import { fieldOf } from "./assemble.ts";
import { AREA, MARKS, ROBOT } from "./layout.ts";
import type { World } from "./world.ts";

const { BADGE, POSE, FRONT, POINTER, D, M, N } = ROBOT;
const { CELLS, AHEAD } = AREA;
const { NONE, ALL_BADGES } = MARKS;

/** The content of the cell that a robot faces. */
export function occupantAhead(memory: Int32Array, robot: number): number {
  return memory[memory[FRONT + robot]];
}

/** How many of the four cells next door hold a robot with one of the badges. */
function countNeighbours(memory: Int32Array, pose: number, badges: number): number {
  let count = 0;
  for (let facing = 0; facing < 4; facing++) {
    count += +((memory[CELLS + (memory[AHEAD + (pose & ~3) + facing] >> 2)] & badges) !== 0);
  }
  return count;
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
  const occupant = occupantAhead(memory, robot);
  return occupant === 0 ? "nothing" : occupant & memory[BADGE + robot] ? "ally" : "enemy";
}
