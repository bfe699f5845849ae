import type { CalculatorLevelSource, Chapter } from "../level.ts";
import { choicesAndLoops } from "./choices_and_loops.ts";
import { firstKeys } from "./first_keys.ts";
import { numbersAndMemory } from "./numbers_and_memory.ts";
import { seaBattle } from "./sea_battle.ts";

export const chapters: Chapter<CalculatorLevelSource>[] = [
  firstKeys,
  numbersAndMemory,
  choicesAndLoops,
  seaBattle,
];
