import { directionBetween, isOnField, samePoint } from "../../../engine/snakes/geometry.ts";
import type { Point, Position } from "../../../engine/snakes/types.ts";

/** A snake that has to be put somewhere gets a head, a body and a tail. */
const NEW_LENGTH = 3;

/** The number of the snake that lies on a cell, or -1. */
export function snakeAt(position: Position, point: Point): number {
  return position.findIndex((cells) => cells.some((cell) => samePoint(cell, point)));
}

/**
 * A tap on the snake cuts it there, and one beside its tail lengthens it. On any other free cell it
 * starts the snake again, from the head.
 */
export function tapped(position: Position, snake: number, point: Point): Position {
  const cells = position[snake];
  const owner = snakeAt(position, point);
  if (owner === snake) return position.with(snake, cutAt(cells, point));
  if (owner >= 0) return position;
  const continues = directionBetween(cells.at(-1)!, point) !== undefined;
  return position.with(snake, continues ? [...cells, point] : [point]);
}

/** The tail follows the pointer as far as the way is free, and going back takes cells off. */
export function dragged(position: Position, snake: number, point: Point): Position {
  const cells = position[snake];
  const tail = cells.at(-1)!;
  if (cells.length > 1 && samePoint(cells.at(-2)!, point)) {
    return position.with(snake, cells.slice(0, -1));
  }
  const next = stepsTowards(tail, point).find((step) => snakeAt(position, step) < 0);
  return next ? dragged(position.with(snake, [...cells, next]), snake, point) : position;
}

/**
 * A good position for so many snakes on a field of this size, with all of the old one that fits.
 */
export function fitted(position: Position, count: number, size: number): Position {
  const kept = Array.from({ length: count }, (_, snake) => position[snake] ?? []);
  const fitting = shiftedIn(kept, size).map((cells) => {
    const end = cells.findIndex((cell) => !isOnField(cell, size));
    return end < 0 ? cells : cells.slice(0, end);
  });
  for (const [snake, cells] of fitting.entries()) {
    if (cells.length > 0) continue;
    // On a field with no free cell left, the longest snake gives up its tail.
    fitting[snake] = freePlace(fitting, size) ??
      [fitting.reduce((a, b) => b.length > a.length ? b : a).pop()!];
  }
  return fitting;
}

function cutAt(cells: Point[], point: Point): Point[] {
  return cells.slice(0, cells.findIndex((cell) => samePoint(cell, point)) + 1);
}

/** The neighbours that are nearer to the goal, the one along the longer side first. */
function stepsTowards([x, y]: Point, [goalX, goalY]: Point): Point[] {
  const across: Point[] = goalX === x ? [] : [[x + Math.sign(goalX - x), y]];
  const down: Point[] = goalY === y ? [] : [[x, y + Math.sign(goalY - y)]];
  return Math.abs(goalX - x) >= Math.abs(goalY - y) ? [...across, ...down] : [...down, ...across];
}

/** Moves everything north and west by what sticks out, but never the first head off the field. */
function shiftedIn(position: Position, size: number): Position {
  const cells = position.flat();
  const [left, up] = [0, 1].map((axis) => {
    const along = cells.map((cell) => cell[axis]);
    const room = Math.max(Math.min(...along), (cells[0]?.[axis] ?? 0) - (size >> 1));
    return Math.max(0, Math.min(Math.max(...along) - size + 1, room));
  });
  return position.map((snake) => snake.map(([x, y]) => [x - left, y - up]));
}

/** The free upright run of cells nearest to the middle, or else any free cell. */
function freePlace(position: Position, size: number): Point[] | undefined {
  const taken = new Set(position.flat().map(String));
  const isFree = (cell: Point): boolean => isOnField(cell, size) && !taken.has(String(cell));
  const remoteness = ([x, y]: Point): number => Math.hypot(x - (size >> 1), y - (size >> 1));
  const heads = Array.from({ length: size * size }, (_, i): Point => [i % size, (i / size) | 0])
    .filter(isFree).sort((a, b) => remoteness(a) - remoteness(b));
  const runs = heads.map(([x, y]) =>
    Array.from({ length: NEW_LENGTH }, (_, behind): Point => [x, y + behind])
  );
  return runs.find((run) => run.every(isFree)) ?? runs[0]?.slice(0, 1);
}
