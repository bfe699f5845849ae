import { type Bilingual, countEn, countRu } from "../../../platform/language.ts";
import { commonMisses, type LevelWords, outOfBounds } from "../../levels/words.ts";

const en: LevelWords = {
  size: (size) => countEn(size, "command"),
  time: (time) => countEn(time, "tick"),
  misses: {
    ...commonMisses.en,
    own: outOfBounds.en("Robots in the army at the end"),
    enemies: outOfBounds.en("Enemy robots left"),
    reach: ({ found }) =>
      found
        ? "The first robot stepped on a red cell."
        : "The first robot did not end up on the flag.",
    cover: (values) =>
      values.most === 0
        ? "A robot stepped on a red cell."
        : outOfBounds.en("Robots on flags at the end")(values),
    energy: outOfBounds.en("The army's energy at the end"),
    founderEnergy: outOfBounds.en("The first robot's energy at the end"),
    fullChildren: outOfBounds.en("Children with 200 energy at the end"),
  },
};

const ru: LevelWords = {
  size: (size) => countRu(size, "команда", "команды", "команд"),
  time: (time) => countRu(time, "такт", "такта", "тактов"),
  misses: {
    ...commonMisses.ru,
    own: outOfBounds.ru("Роботов в армии в конце"),
    enemies: outOfBounds.ru("Осталось врагов"),
    reach: ({ found }) =>
      found ? "Первый робот наступил на красную клетку." : "Первый робот не оказался на флажке.",
    cover: (values) =>
      values.most === 0
        ? "Робот наступил на красную клетку."
        : outOfBounds.ru("Роботов на флажках в конце")(values),
    energy: outOfBounds.ru("Энергия армии в конце"),
    founderEnergy: outOfBounds.ru("Энергия первого робота в конце"),
    fullChildren: outOfBounds.ru("Потомков с энергией 200 в конце"),
  },
};

export const autowarLevelWords: Bilingual<LevelWords> = { en, ru };
