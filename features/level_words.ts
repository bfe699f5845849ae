import type { GameId } from "../engine/descriptors.ts";
import type { Bilingual } from "../platform/language.ts";
import { autowarLevelWords } from "./autowar/level/words.ts";
import type { LevelWords } from "./levels/words.ts";
import { mk61LevelWords } from "./mk61/level/words.ts";
import { snakesLevelWords } from "./snakes/level/words.ts";

export const LEVEL_WORDS: Readonly<Record<GameId, Bilingual<LevelWords>>> = {
  autowar: autowarLevelWords,
  snakes: snakesLevelWords,
  mk61: mk61LevelWords,
};
