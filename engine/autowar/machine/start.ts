import { FACINGS, RULES } from "../rules.ts";
import type { PlacedRobot } from "../types.ts";
import { ROBOT } from "./layout.ts";
import type { World } from "./world.ts";

/** One robot a team, on shuffled start points. */
export function placeFounders(world: World): void {
  const { torus: { size }, random } = world;
  const a = size >> 2;
  const b = a + (size >> 1);
  const cells = [a * size + a, b * size + b, a * size + b, b * size + a];
  const teams = world.programs.map((_, team) => team);
  random.shuffle(teams);
  teams.forEach((team, k) => world.spawn(team, cells[k] * 4 + random.below(4), RULES.startEnergy));
}

export function placeRobots(world: World, placed: readonly PlacedRobot[]): void {
  const { memory, torus: { size } } = world;
  for (const { team, x, y, facing, energy, registers } of placed) {
    const robot = world.spawn(team, (y * size + x) * 4 + FACINGS.indexOf(facing), energy);
    [memory[ROBOT.X + robot], memory[ROBOT.Y + robot], memory[ROBOT.Z + robot]] = registers;
  }
}
