import type { Bilingual } from "../../platform/language.ts";

const en = {
  exercise: "Exercise",
  solved: "Solved",
  check: "Check",
  checking: "Playing the trials…",
  hint: (number: number): string => `Hint ${number}`,
  solution: "A solution",
  trySolution: "Try it",
  useSolution: "Show me a solution",
  stars: (earned: number, of: number): string => `Stars: ${earned} of ${of}`,
  play: "Play it as a level",
  bringBack: "Bring back my attempt",
  progress: (solved: number, of: number): string => `Exercises solved: ${solved} of ${of}`,
};

const ru: typeof en = {
  exercise: "Упражнение",
  solved: "Решено",
  check: "Проверить",
  checking: "Идут испытания…",
  hint: (number) => `Подсказка ${number}`,
  solution: "Решение",
  trySolution: "Попробовать",
  useSolution: "Показать решение",
  stars: (earned, of) => `Звёзд: ${earned} из ${of}`,
  play: "Открыть как уровень",
  bringBack: "Вернуть мою попытку",
  progress: (solved, of) => `Решено упражнений: ${solved} из ${of}`,
};

export const exerciseStrings: Bilingual<typeof en> = { en, ru };
