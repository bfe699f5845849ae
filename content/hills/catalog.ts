// Every built-in hill with its results. That is a lot, so a page should `import()` it.
import type { BuiltInHill } from "./hill.ts";
import { STORED } from "./stored.ts";

export { type BuiltInHill, hillIn } from "./hill.ts";

/** Game by game, each game's main hill first. */
export const HILLS: readonly BuiltInHill[] = Object.entries(STORED)
  .map(([id, [bots, results]]) => ({ ...results, id, bots }) as BuiltInHill);

export function findHill(id: string): BuiltInHill | undefined {
  return HILLS.find((hill) => hill.id === id);
}
