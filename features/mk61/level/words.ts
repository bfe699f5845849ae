import { type Bilingual, countEn, countRu } from "../../../platform/language.ts";
import type { LevelWords } from "../../levels/words.ts";

const PLACES: Bilingual<Record<string, string>> = {
  en: { display: "The display", counter: "The next step" },
  ru: { display: "На индикаторе", counter: "В счётчике шагов" },
};

const en: LevelWords = {
  size: (size) => countEn(size, "step"),
  time: (time) => countEn(time, "instruction"),
  misses: {
    endless: () => "The program never stops. Check that it has a С/П, and that every loop can end.",
    error: () =>
      "The display shows an error, ЕГГ0Г. Did the program divide by 0? Is a С/П missing?",
    value: ({ name, wanted, found }) =>
      `${PLACES.en[name] ?? name} is ${found}, but should be ${wanted}.`,
  },
};

const ru: LevelWords = {
  size: (size) => countRu(size, "шаг", "шага", "шагов"),
  time: (time) => countRu(time, "команда", "команды", "команд"),
  misses: {
    endless: () =>
      "Программа не останавливается. Проверьте, есть ли в ней С/П и может ли закончиться каждый цикл.",
    error: () => "На индикаторе ошибка, ЕГГ0Г. Нет ли деления на 0? Не пропущена ли С/П?",
    value: ({ name, wanted, found }) =>
      `${PLACES.ru[name] ?? `В ${name}`} получилось ${found}, а нужно ${wanted}.`,
  },
};

export const mk61LevelWords: Bilingual<LevelWords> = { en, ru };
