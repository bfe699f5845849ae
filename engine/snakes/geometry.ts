/** `x` grows east and `y` south. A point beyond the field is wall. */
export type Point = [x: number, y: number];

/** North, east, south, west. */
export const DIRECTIONS = [0, 1, 2, 3] as const;

export type Direction = typeof DIRECTIONS[number];

const EAST = [0, 1, 0, -1];
const SOUTH = [-1, 0, 1, 0];

/** The point that lies so far ahead and to the right of one who faces `direction`. */
export function pointFrom([x, y]: Point, direction: Direction, ahead = 1, right = 0): Point {
  const [east, south] = [EAST[direction], SOUTH[direction]];
  return [x + east * ahead - south * right, y + south * ahead + east * right];
}

export function samePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** Undefined unless the points are neighbours. */
export function directionBetween(from: Point, to: Point): Direction | undefined {
  return DIRECTIONS.find((direction) => samePoint(pointFrom(from, direction), to));
}

export function isOnField([x, y]: Point, size: number): boolean {
  return x >= 0 && y >= 0 && x < size && y < size;
}
