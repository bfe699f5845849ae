import type { Point, SnakesPicture } from "../../../engine/snakes/types.ts";

/** A place on a snake's middle line, in cells, with the way it faces and half the body's width. */
export interface BodyPoint {
  x: number;
  y: number;
  angle: number;
  halfWidth: number;
}

export interface CentreLine {
  /** From the head to the tail, in cells. It is fractional while the snake grows or shrinks. */
  length: number;
  at(distance: number): BodyPoint;
}

export const HALF_WIDTH = 0.36;
const TAPER_CELLS = 3.5;

/** The snake as it lies part of the way through the picture's moves. Null if it is not alive. */
export function centreLineOf(
  picture: SnakesPicture,
  snake: number,
  progress: number,
): CentreLine | null {
  const cells = picture.snakes[snake];
  const trail = trailOf(picture, snake);
  const advanced = picture.moves.filter((move) => move.actor === snake && move.direction !== null);
  const head = advanced.length * (1 - progress);
  const length = cells.length - 1 + trail.length * (1 - progress) - head;
  if (length < 0.3) return null;
  const track = [...cells, ...trail];

  const point = (distance: number): Point => {
    const along = Math.max(0, Math.min(length, distance));
    return pointOn(track, head + along, Math.min(0.5, along, length - along));
  };

  const at = (distance: number): BodyPoint => {
    const [x, y] = point(distance);
    const span = distance <= 0 || distance >= length ? 0.7 : 0.15;
    const [front, back] = [point(distance - span), point(distance + span)];
    const thinness = Math.max(0, 1 - (length - distance) / Math.min(TAPER_CELLS, length));
    const angle = Math.atan2(front[1] - back[1], front[0] - back[0]);
    return { x, y, angle, halfWidth: HALF_WIDTH * (1 - 0.6 * thinness ** 1.6) };
  };
  return { length, at };
}

/** The cells that the tail has just left or lost, the nearest first. */
function trailOf({ moves }: SnakesPicture, snake: number): Point[] {
  return moves.flatMap(({ actor, vacated, bitten, to }) => {
    if (bitten === snake) return [to];
    return actor === snake && vacated ? [vacated] : [];
  }).reverse();
}

/** A point on the line through the cells' middles, averaged over `reach` to round its corners. */
function pointOn(track: Point[], distance: number, reach: number): Point {
  const index = Math.round(distance);
  const offset = distance - index;
  const here = track[index];
  const [before = here, after = here] = [track[index - 1], track[index + 1]];
  const towards = offset < 0 ? before : after;
  const bend = reach > Math.abs(offset) ? (reach - Math.abs(offset)) ** 2 / (4 * reach) : 0;
  const along = (axis: number): number =>
    here[axis] + 0.5 + (towards[axis] - here[axis]) * Math.abs(offset) +
    (before[axis] + after[axis] - 2 * here[axis]) * bend;
  return [along(0), along(1)];
}
