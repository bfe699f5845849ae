import type { BattleLevelSource, Chapter } from "../level.ts";

export const chapters: Chapter<BattleLevelSource>[] = [];
