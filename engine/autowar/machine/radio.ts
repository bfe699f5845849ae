import { AREA, MARKS, ROBOT } from "./layout.ts";
import type { World } from "./world.ts";

const { ID, BADGE, POSE, MESSAGE, SENDER, YOUNGER } = ROBOT;
const { CELLS } = AREA;
const { NOBODY, BADGE_BITS, CELL_BITS } = MARKS;

/** The address of the SEND that a message came from. */
export function addressOfMessage(message: number): number {
  return message >> CELL_BITS;
}

export function sourceOfMessage(message: number): number {
  return message & ((1 << CELL_BITS) - 1);
}

/** Gives the message of the SEND at `address` to every other ally within the radius. */
export function broadcast(world: World, sender: number, address: number, radius: number): void {
  const { memory, torus } = world;
  const message = address << CELL_BITS | memory[POSE + sender] >> 2;
  const reach = Math.min(radius, torus.size);
  const hasFewRobots = world.population * 2 < torus.cellsWithin[reach];
  if (hasFewRobots) deliverByRobot(world, sender, message, reach);
  else deliverByCell(world, sender, message, reach);
}

function deliverByRobot(world: World, sender: number, message: number, reach: number): void {
  const { memory, torus } = world;
  const source = memory[POSE + sender] >> 2;
  for (let robot = world.oldest; robot !== NOBODY; robot = memory[YOUNGER + robot]) {
    if (robot === sender || memory[BADGE + robot] !== memory[BADGE + sender]) continue;
    if (torus.distance(source, memory[POSE + robot] >> 2) > reach) continue;
    memory[MESSAGE + robot] = message;
    memory[SENDER + robot] = memory[ID + sender];
  }
}

function deliverByCell(world: World, sender: number, message: number, reach: number): void {
  const { memory, torus: { places, cells, offsets, cellsWithin } } = world;
  const source = places[memory[POSE + sender] >> 2];
  const team = world.teamOf(sender);
  const id = memory[ID + sender];
  for (let near = cellsWithin[reach] - 1; near >= 0; near--) {
    const occupant = memory[CELLS + cells[source + offsets[near]]];
    // What is not for an ally goes to NOBODY, which is cheaper than a branch that is hard to guess.
    const listener = occupant >> BADGE_BITS & 0 - (occupant >> team & 1);
    memory[MESSAGE + listener] = message;
    memory[SENDER + listener] = id;
  }
}
