import type { SnakesResult, SnakesStep, SnakesTypes } from "../../../engine/snakes/types.ts";
import type { BattleExample, Run } from "../example.ts";

export type SnakesExamples = Record<string, BattleExample<SnakesTypes>>;

type SnakesRun = Run<SnakesTypes>;

export const [NORTH, EAST, WEST] = [0, 1, 3] as const;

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

/** How many steps the first snake's head is from the second's tail. */
export function gap({ snakes: [hunter, prey] }: SnakesResult): number {
  const [[x, y], [tailX, tailY]] = [hunter[0], prey.at(-1)!];
  return Math.abs(x - tailX) + Math.abs(y - tailY);
}
