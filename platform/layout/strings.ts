import type { Bilingual } from "../language.ts";

const en = {
  name: "Poligon",
  skip: "Skip to the content",
  menu: "Menu",
  sections: "Sections",
  gamePages: "Pages of this game",
  switchTheme: "Switch between light and dark",
  install: "Install",
  languageName: "English",
  mainLinks: {
    "/play": "Play",
    "/sea-battle": "Sea Battle",
    "/manual": "Manual",
    "/homework": "For teachers",
  },
  tools: "Tools",
  toolLinks: {
    "/autowar": "AutoWar workshop",
    "/snakes": "Snake Battle workshop",
    "/mk61": "MK-61 calculator",
    "/library": "Library",
  },
  levels: "Levels",
  contests: "Contests",
  /** The names of the pages, for headings and titles. */
  nav: {
    "/play": "Play",
    "/autowar": "AutoWar",
    "/snakes": "Snake Battle",
    "/mk61": "MK-61",
    "/sea-battle": "Sea Battle",
    "/manual": "Manual",
    "/library": "Library",
  },
  gameNav: {
    "": "Workshop",
    "/match": "Match",
    "/tournament": "Tournament",
    "/ladder": "Ladder",
    "/trainer": "Trainer",
  },
  otherPages: {
    "/challenge": "Challenge",
    "/climb": "Ladder",
    "/homework": "Homework",
    "/embed": "A battle",
  },
  credit:
    "AutoWar is by Vladimir Kladov. Snake Battle follows Alexander Pelepeychenko and the game by Gamos.",
  privacy: "No accounts and no tracking: your bots stay on your device.",
  oldBrowser: ({ chrome, firefox, safari }: Record<string, string>) =>
    `This browser is too old for the games. To play, you need iOS or Safari ${safari}, Chrome ${chrome}, Firefox ${firefox}, or a newer one.`,
  readManual: "You can still read the manual.",
  notFound: "There is no such page",
  home: "Go to the home page",
};

const ru: typeof en = {
  name: "Полигон",
  skip: "Перейти к содержимому",
  menu: "Меню",
  sections: "Разделы",
  gamePages: "Страницы этой игры",
  switchTheme: "Переключить светлую и тёмную тему",
  install: "Установить",
  languageName: "Русский",
  mainLinks: {
    "/play": "Играть",
    "/sea-battle": "Морской бой",
    "/manual": "Руководство",
    "/homework": "Учителю",
  },
  tools: "Инструменты",
  toolLinks: {
    "/autowar": "Мастерская AutoWar",
    "/snakes": "Мастерская змей",
    "/mk61": "Калькулятор МК-61",
    "/library": "Библиотека",
  },
  levels: "Уровни",
  contests: "Состязания",
  nav: {
    "/play": "Играть",
    "/autowar": "AutoWar",
    "/snakes": "Змеиные бои",
    "/mk61": "МК-61",
    "/sea-battle": "Морской бой",
    "/manual": "Руководство",
    "/library": "Библиотека",
  },
  gameNav: {
    "": "Мастерская",
    "/match": "Матч",
    "/tournament": "Турнир",
    "/ladder": "Лестница",
    "/trainer": "Тренер",
  },
  otherPages: {
    "/challenge": "Вызов",
    "/climb": "Лестница",
    "/homework": "Домашнее задание",
    "/embed": "Бой",
  },
  credit:
    "Автор AutoWar — Владимир Кладов. В основе «Змеиных боёв» — игры Александра Пелепейченко и компании Gamos.",
  privacy: "Без регистрации и слежки: ваши боты остаются на вашем устройстве.",
  oldBrowser: ({ chrome, firefox, safari }) =>
    `Этот браузер слишком старый для игр. Чтобы играть, нужен iOS или Safari ${safari}, Chrome ${chrome}, Firefox ${firefox} или новее.`,
  readManual: "Руководство можно читать и так.",
  notFound: "Такой страницы нет",
  home: "На главную",
};

export const layoutStrings: Bilingual<typeof en> = { en, ru };
