import { type Bilingual, countEn, countRu } from "../../../platform/language.ts";
import { commonMisses, type LevelWords, outOfBounds } from "../../levels/words.ts";

const en: LevelWords = {
  size: (size) => countEn(size, "card"),
  time: (time) => countEn(time, "tick"),
  misses: {
    ...commonMisses.en,
    own: outOfBounds.en("The snake's length at the end"),
    enemies: outOfBounds.en("Cells left to eat"),
    reach: ({ found }) =>
      found ? "The snake's head touched a red cell." : "The snake's head did not end up on a flag.",
    cover: (values) =>
      values.most === 0
        ? "The snake touched a red cell."
        : outOfBounds.en("Flags under the snake at the end")(values),
    ring: ({ found }) =>
      found ? "The snakes are still eating each other in a ring." : "The snakes are not in a ring.",
  },
};

const ru: LevelWords = {
  size: (size) => countRu(size, "карточка", "карточки", "карточек"),
  time: (time) => countRu(time, "такт", "такта", "тактов"),
  misses: {
    ...commonMisses.ru,
    own: outOfBounds.ru("Длина змеи в конце"),
    enemies: outOfBounds.ru("Не съедено клеток"),
    reach: ({ found }) =>
      found ? "Голова змеи попала на красную клетку." : "Голова змеи не оказалась на флажке.",
    cover: (values) =>
      values.most === 0
        ? "Змея попала на красную клетку."
        : outOfBounds.ru("Флажков под змеёй в конце")(values),
    ring: ({ found }) =>
      found ? "Змеи всё ещё едят друг друга по кругу." : "Змеи не сомкнулись в кольцо.",
  },
};

export const snakesLevelWords: Bilingual<LevelWords> = { en, ru };
