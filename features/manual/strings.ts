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
};

export const manualStrings: Bilingual<typeof en> = { en, ru };
