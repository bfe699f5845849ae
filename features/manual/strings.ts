import type { Bilingual } from "../../platform/language.ts";

const en = {
  title: "Manual",
  contents: "Contents",
  pages: "Previous and next page",
  previous: "Previous",
  next: "Next",
  sections: {
    guide: "Using Poligon",
    autowar: "AutoWar",
    snakes: "Snake Battle",
    mk61: "MK-61 and Sea Battle",
  },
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
  sections: {
    guide: "Как пользоваться Полигоном",
    autowar: "AutoWar",
    snakes: "Змеиные бои",
    mk61: "МК-61 и морской бой",
  },
  ruling: "Наше решение",
  tip: "Совет",
  table: "Таблица",
  print: "Распечатать",
};

export const manualStrings: Bilingual<typeof en> = { en, ru };
