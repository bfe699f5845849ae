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
  next: "Next level",
  goOn: "Go on",
  bringBack: "Bring back my attempt",
  success: "Well done: solved.",
  passed: (passed: number, of: number): string => `Trials passed: ${passed} of ${of}.`,
  needed: (count: number): string => `You need ${count}. Pick a trial to watch it.`,
  overCap: (cap: number): string => `The program is over the size limit of ${cap}.`,
  mistakes: "The text has mistakes. Mend them first.",
  trial: (number: number, passed: boolean): string =>
    `Watch trial ${number}, ${passed ? "passed" : "failed"}`,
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
  next: "Следующий уровень",
  goOn: "Дальше",
  bringBack: "Вернуть мою попытку",
  success: "Отлично, решено!",
  passed: (passed, of) => `Пройдено испытаний: ${passed} из ${of}.`,
  needed: (count) => `Нужно ${count}. Выберите испытание, чтобы посмотреть его.`,
  overCap: (cap) => `Размер программы больше разрешённого: ${cap}.`,
  mistakes: "В тексте есть ошибки. Сначала исправьте их.",
  trial: (number, passed) =>
    `Посмотреть испытание ${number}: ${passed ? "пройдено" : "не пройдено"}`,
  progress: (solved, of) => `Решено упражнений: ${solved} из ${of}`,
};

export const exerciseStrings: Bilingual<typeof en> = { en, ru };
