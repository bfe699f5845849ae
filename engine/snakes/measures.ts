// The figures that a level's goal can ask of a snake battle.
import type { Measure } from "../contest/game.ts";
import type { SnakesMeasure } from "./descriptor.ts";
import type { Point, SnakesResult } from "./types.ts";

function isAtTailOf([head]: Point[], prey: Point[]): boolean {
  const tail = prey.at(-1);
  return !!head && !!tail && Math.abs(head[0] - tail[0]) + Math.abs(head[1] - tail[1]) === 1;
}

export const measures: Record<SnakesMeasure, Measure<SnakesResult>> = {
  reach: ({ snakes: [[head]] }, isMarked) => Number(head !== undefined && isMarked(...head)),
  cover: ({ snakes: [own] }, isMarked) => own.filter((cell) => isMarked(...cell)).length,
  ring: ({ snakes: [own, ...others] }) =>
    Number(others.some((other) => isAtTailOf(own, other) && isAtTailOf(other, own))),
};
