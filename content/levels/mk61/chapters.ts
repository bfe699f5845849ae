import type { CalculatorLevelSource, Chapter } from "../level.ts";

export const chapters: Chapter<CalculatorLevelSource>[] = [];
