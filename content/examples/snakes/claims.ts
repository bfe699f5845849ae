import type { Point, SnakesResult, SnakesStep, SnakesTypes } from "../../../engine/snakes/types.ts";
import type { BattleExample, Run } from "../example.ts";

export type SnakesExamples = Record<string, BattleExample<SnakesTypes>>;

type SnakesRun = Run<SnakesTypes>;

export const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3] as const;

export function same(actual: unknown, expected: unknown): boolean {
  return JSON.stringify(actual) === JSON.stringify(expected);
}

export function movesOf(run: SnakesRun, snake = 0): SnakesStep[] {
  return run.steps().filter(({ actor }) => actor === snake);
}

/** On how many of the seeds 1 to 100 the result, after so many ticks or at the end, is as said. */
export function percentOfSeeds(
  run: SnakesRun,
  holds: (result: SnakesResult) => boolean,
  tick?: number,
): number {
  return Array.from({ length: 100 }, (_, index) => run.result(tick, { seed: index + 1 }))
    .filter(holds).length;
}

export function onEverySeed(...question: Parameters<typeof percentOfSeeds>): boolean {
  return percentOfSeeds(...question) === 100;
}

export function stepsBetween([x, y]: Point, [otherX, otherY]: Point): number {
  return Math.abs(x - otherX) + Math.abs(y - otherY);
}

/** How many steps the first snake's head is from the second's tail. */
export function gap({ snakes: [hunter, quarry] }: SnakesResult): number {
  return stepsBetween(hunter[0], quarry.at(-1)!);
}

export function isAtEdge(cell: Point, size: number): boolean {
  return cell.some((coordinate) => coordinate === 0 || coordinate === size - 1);
}
