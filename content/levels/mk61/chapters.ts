import type { CalculatorLevelSource, Chapter } from "../level.ts";
import { choicesAndLoops } from "./choices_and_loops.ts";
import { firstKeys } from "./first_keys.ts";
import { numbersAndMemory } from "./numbers_and_memory.ts";
import { seaBattle } from "./sea_battle.ts";

// A tile is added at the end unless a chip is chosen, so no starting text ends with its С/П.
export const chapters: Chapter<CalculatorLevelSource>[] = [
  firstKeys,
  numbersAndMemory,
  choicesAndLoops,
  seaBattle,
];
