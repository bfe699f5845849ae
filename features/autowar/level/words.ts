import { type Bilingual, countEn, countRu } from "../../../platform/language.ts";
import { commonMisses, type LevelWords, outOfBounds } from "../../levels/words.ts";

const en: LevelWords = {
  size: (size) => countEn(size, "command"),
  time: (time) => countEn(time, "tick"),
  misses: {
    ...commonMisses.en,
    own: outOfBounds.en("Your robots"),
    enemies: outOfBounds.en("Enemy robots left"),
    reach: ({ found }) =>
      found ? "Your first robot is on a red cell." : "Your first robot is not on the flag.",
    cover: (values) =>
      values.most === 0
        ? "Your robot is on a red cell."
        : outOfBounds.en("Robots on flags")(values),
    energy: outOfBounds.en("Your army's energy"),
    founderEnergy: outOfBounds.en("Your first robot's energy"),
    fullChildren: outOfBounds.en("Children with full energy"),
  },
};

const ru: LevelWords = {
  size: (size) => countRu(size, "команда", "команды", "команд"),
  time: (time) => countRu(time, "такт", "такта", "тактов"),
  misses: {
    ...commonMisses.ru,
    own: outOfBounds.ru("Ваших роботов"),
    enemies: outOfBounds.ru("Осталось врагов"),
    reach: ({ found }) =>
      found ? "Ваш первый робот попал на красную клетку." : "Ваш первый робот не на флажке.",
    cover: (values) =>
      values.most === 0
        ? "Ваш робот попал на красную клетку."
        : outOfBounds.ru("Роботов на флажках")(values),
    energy: outOfBounds.ru("Энергия вашей армии"),
    founderEnergy: outOfBounds.ru("Энергия вашего первого робота"),
    fullChildren: outOfBounds.ru("Потомков с полной энергией"),
  },
};

export const autowarLevelWords: Bilingual<LevelWords> = { en, ru };
