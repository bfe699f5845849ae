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
  const { memory } = world;
  const message = address << CELL_BITS | memory[POSE + sender] >> 2;
  const ownMessage = memory[MESSAGE + sender];
  const ownSender = memory[SENDER + sender];

  const reach = Math.min(radius, world.torus.size);
  const cellsInRange = 2 * reach * (reach + 1);
  if (world.population * 2 < cellsInRange) deliverByRobot(world, sender, message, reach);
  else deliverByCell(world, sender, message, reach);

  memory[MESSAGE + sender] = ownMessage;
  memory[SENDER + sender] = ownSender;
}

function deliverByRobot(world: World, sender: number, message: number, reach: number): void {
  const { memory, torus } = world;
  const source = memory[POSE + sender] >> 2;
  for (let robot = world.oldest; robot !== NOBODY; robot = memory[YOUNGER + robot]) {
    if (memory[BADGE + robot] !== memory[BADGE + sender]) continue;
    if (torus.distance(source, memory[POSE + robot] >> 2) > reach) continue;
    memory[MESSAGE + robot] = message;
    memory[SENDER + robot] = memory[ID + sender];
  }
}

function deliverByCell(world: World, sender: number, message: number, reach: number): void {
  const { memory, torus } = world;
  const { size } = torus;
  const source = memory[POSE + sender] >> 2;
  const team = world.teamOf(sender);
  const id = memory[ID + sender];
  const half = size >> 1;
  const rows = Math.min(reach, half);
  for (let down = -rows; down <= rows; down++) {
    const rowStart = CELLS + torus.wrap(torus.row(source) + down) * size;
    const across = Math.min(reach - Math.abs(down), half);
    let column = torus.wrap(torus.column(source) - across);
    for (let left = 2 * across; left >= 0; left--) {
      const occupant = memory[rowStart + column];
      // What is not for an ally goes to NOBODY, which is cheaper than a branch that is hard to guess.
      const listener = (occupant >> BADGE_BITS) * (occupant >> team & 1);
      memory[MESSAGE + listener] = message;
      memory[SENDER + listener] = id;
      if (++column === size) column = 0;
    }
  }
}
