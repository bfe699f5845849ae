import { Random } from "../random.ts";
import { type Direction, type Point, pointFrom } from "./geometry.ts";
import { type Position, START_LENGTH } from "./types.ts";

const SEATS: Position = [
  straightSnake([12, 15], 0),
  straightSnake([12, 9], 2),
  straightSnake([9, 12], 1),
  straightSnake([15, 12], 3),
];

function straightSnake(head: Point, facing: Direction): Point[] {
  return Array.from({ length: START_LENGTH }, (_, behind) => pointFrom(head, facing, -behind));
}

/** Draws the seats. The lists are shared, so copy them before changing them. */
export function drawSeats(count: number, random: Random): Position {
  const numbers = [0, 1, 2, 3].slice(0, count);
  random.shuffle(numbers);
  return numbers.map((_, snake) => SEATS[numbers.indexOf(snake)]);
}

/** Where so many snakes lie at the start of the battle with this seed. */
export function standardStart(count: number, seed: number): Position {
  return structuredClone(drawSeats(count, new Random(seed)));
}
