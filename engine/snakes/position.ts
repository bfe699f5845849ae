// Where the snakes lie: the standard start, the check of a drawn one, and what a snake sees.
import { type Diagnostic, error } from "../diagnostic.ts";
import { Random } from "../random.ts";
import type { Element } from "./card.ts";
import { type Direction, directionBetween, isOnField, type Point, pointFrom } from "./geometry.ts";
import { type Position, START_LENGTH } from "./types.ts";

const START_POSITIONS: Position = [
  straightSnake([12, 15], 0),
  straightSnake([12, 9], 2),
  straightSnake([9, 12], 1),
  straightSnake([15, 12], 3),
];

function straightSnake(head: Point, facing: Direction): Point[] {
  return Array.from({ length: START_LENGTH }, (_, behind) => pointFrom(head, facing, -behind));
}

/**
 * Gives each snake a start position at random. The lists are shared, so copy them before changing
 * them.
 */
export function shuffledStart(count: number, random: Random): Position {
  const numbers = [0, 1, 2, 3].slice(0, count);
  random.shuffle(numbers);
  return numbers.map((_, snake) => START_POSITIONS[numbers.indexOf(snake)]);
}

/** Where so many snakes lie at the start of the battle with this seed. */
export function standardStart(count: number, seed: number): Position {
  return structuredClone(shuffledStart(count, new Random(seed)));
}

/** The first reason why these snakes cannot lie on a field of this size. */
export function positionError(position: Position, size: number): Diagnostic | undefined {
  const taken = new Set<number>();
  for (const [number, cells] of position.entries()) {
    const snake = number + 1;
    if (cells.length === 0) return error("snakes.empty-snake", { snake });
    for (const [index, [x, y]] of cells.entries()) {
      if (!isOnField([x, y], size)) return error("snakes.off-field", { snake, x, y });
      if (taken.has(y * size + x)) return error("snakes.overlap", { snake, x, y });
      if (index > 0 && directionBetween(cells[index - 1], [x, y]) === undefined) {
        return error("snakes.broken-chain", { snake, x, y });
      }
      taken.add(y * size + x);
    }
  }
}

/** What one snake finds at any point but its own head. */
export type Surroundings = (point: Point) => Element;

export function surroundingsOf(position: Position, size: number, viewer: number): Surroundings {
  const parts = new Map<number, Element>();
  position.forEach((cells, snake) => {
    const own = snake === viewer;
    cells.forEach(([x, y], index) => {
      const body = own ? "ownBody" : index === 0 ? "enemyHead" : "enemyBody";
      parts.set(y * size + x, index < cells.length - 1 ? body : own ? "ownTail" : "enemyTail");
    });
  });
  return ([x, y]) => isOnField([x, y], size) ? parts.get(y * size + x) ?? "empty" : "wall";
}
