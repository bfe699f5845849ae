import type { Bilingual } from "../../platform/language.ts";

const en = {
  title: "Manual",
  contents: "Contents",
  pages: "Previous and next page",
  previous: "Previous",
  next: "Next",
  ruling: "Our ruling",
  tip: "Tip",
  table: "Table",
  print: "Print",
  commonTerms: "Common words",
  see: "See:",
  inOriginal: "In the original",
  inOurs: "In this manual",
};

const ru: typeof en = {
  title: "Руководство",
  contents: "Содержание",
  pages: "Предыдущая и следующая страницы",
  previous: "Назад",
  next: "Дальше",
  ruling: "Наше решение",
  tip: "Совет",
  table: "Таблица",
  print: "Распечатать",
  commonTerms: "Общие слова",
  see: "Подробнее:",
  inOriginal: "В оригинале",
  inOurs: "У нас",
};

export const manualStrings: Bilingual<typeof en> = { en, ru };
