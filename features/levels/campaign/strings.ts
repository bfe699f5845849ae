import type { Bilingual } from "../../../platform/language.ts";

const en = {
  title: "Levels",
  games: "The games",
  chapter: (number: number): string => `Chapter ${number}`,
  solved: (solved: number, of: number): string => `Solved: ${solved} of ${of}`,
  play: "Play",
  resume: (title: string): string => `Continue: ${title}`,
  allLevels: "All levels",
  next: (title: string): string => `Next: ${title}`,
  toLadder: "Take your bot to the ladder",
  ladder: "The ladder",
  aboutLadder: "You know all the rules. Now beat our bots one by one, up to the champion.",
  seaBattle: "Play Sea Battle",
  aboutSeaBattle: "You have written parts of the Sea Battle program. Now play against all of it.",
  ownBot: "My campaign bot",
  calculator: "Calculator",
};

const ru: typeof en = {
  title: "Уровни",
  games: "Игры",
  chapter: (number) => `Глава ${number}`,
  solved: (solved, of) => `Решено: ${solved} из ${of}`,
  play: "Играть",
  resume: (title) => `Продолжить: ${title}`,
  allLevels: "Все уровни",
  next: (title) => `Дальше: ${title}`,
  toLadder: "С этим ботом — на лестницу",
  ladder: "Лестница",
  aboutLadder:
    "Вы изучили все правила. Теперь победите наших ботов по очереди, до самого чемпиона.",
  seaBattle: "Сыграть в морской бой",
  aboutSeaBattle: "Вы написали части программы «Морской бой». Теперь сыграйте против неё.",
  ownBot: "Мой бот из уровней",
  calculator: "Калькулятор",
};

export const campaignStrings: Bilingual<typeof en> = { en, ru };
