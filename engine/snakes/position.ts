import { type Diagnostic, error } from "../diagnostic.ts";
import type { Element } from "./card.ts";
import { directionBetween, isOnField, type Point } from "./geometry.ts";
import type { Position } from "./types.ts";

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
