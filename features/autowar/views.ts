import { AUTOWAR_BOTS } from "../../content/hills/autowar/built_ins.ts";
import type { AutoWarSettings } from "../../engine/autowar/descriptor.ts";
import { autowarSyntax, type Program } from "../../engine/autowar/syntax.ts";
import type { BattleViews, BattleWords, ChallengeWords } from "../../platform/game_views.ts";
import { autowarWording } from "./diagnostics.ts";

const square = (side: unknown): string => `${side}×${side}`;

const en: BattleWords<AutoWarSettings> = {
  shortName: "AutoWar",
  newProgram: "New bot",
  chooseProgram: "Choose a bot",
  thisProgram: "This bot",
  start: "Write an AutoWar bot",
  aboutLink: (name) =>
    `Whoever opens this link sees “${name}” fight at once, and can challenge it with their own bot.`,
  settings: { size: { label: "Field size", option: square, flag: "the side of the field" } },
  capped: "Limit the commands",
  cap: "Most commands",
  margins: {
    size: "Robots at the end",
    wipedOut: "How often all its robots die",
    contactShare: "Share of robots at first contact",
    growth: "Average number of robots at each tick",
  },
  reference: { field: "Rules", commands: "Commands", exercises: "Exercises" },
};

const ru: typeof en = {
  shortName: "AutoWar",
  newProgram: "Новый бот",
  chooseProgram: "Выберите бота",
  thisProgram: "Бот",
  start: "Написать бота AutoWar",
  aboutLink: (name) =>
    `Получатель сразу увидит, как сражается «${name}», и сможет выставить против него своего бота.`,
  settings: { size: { label: "Размер поля", option: square, flag: "сторона поля" } },
  capped: "Ограничить число команд",
  cap: "Команд не больше",
  margins: {
    size: "Роботов в конце",
    wipedOut: "Как часто погибает вся армия",
    contactShare: "Доля роботов при первом столкновении",
    growth: "Среднее число роботов на каждом такте",
  },
  reference: { field: "Правила", commands: "Команды", exercises: "Упражнения" },
};

/** It ends where the tiles' caret begins, so the suggested taps need no aiming. */
const STARTER = `walk: FORWARD.bump FORWARD.bump FORWARD.bump GOTO.walk
bump: IFENEMY.bite RIGHT GOTO.walk
bite:
`;

const challengeEn: ChallengeWords = {
  about: "Your robots follow your program, multiply and fight. The bigger army wins.",
  starter: { name: "Rookie", text: STARTER },
  suggestion: "Your robots do not bite yet. Tap `ATTACK.walk` three times, then Run.",
  hints: [
    "Each step gives a robot energy. At 100 it divides into two robots. `FORWARD.bump` takes a step, or jumps to the line `bump:` if somebody is in the way.",
    "A robot loses time on every `GOTO`. Put more `ATTACK` commands in a row, and more `FORWARD` commands too, so that it needs `GOTO` less often.",
    "The debugger shows your opponent's program too. Look for something that it does and yours does not.",
  ],
};

const challengeRu: ChallengeWords = {
  about:
    "Роботы выполняют вашу программу, размножаются и дерутся. Побеждает тот, у кого их больше.",
  starter: { name: "Новичок", text: STARTER },
  suggestion: "Ваши роботы пока не кусаются. Нажмите `ATTACK.walk` три раза, потом «Пуск».",
  hints: [
    "Каждый шаг даёт роботу энергию. Набрав 100, он делится надвое. `FORWARD.bump` делает шаг, а если впереди занято, переходит к строке `bump:`.",
    "На каждой команде `GOTO` робот теряет время. Поставьте подряд побольше команд `ATTACK` и `FORWARD`, чтобы `GOTO` выполнялась реже.",
    "В отладчике видна и программа соперника. Посмотрите, что она умеет такого, чего не умеет ваша.",
  ],
};

export const autowarViews: BattleViews<Program, AutoWarSettings> = {
  id: "autowar",
  words: { en, ru },
  icon: { shape: "M5 8h14v11H5zM12 8V4.5M9.3 12v1M14.7 12v1M10 16h4M2.5 12v3M21.5 12v3", team: 0 },
  wording: autowarWording,
  syntax: autowarSyntax,
  loadBoard: async () => (await import("./board/viewer.ts")).autowarViewerBoard,
  builtIns: AUTOWAR_BOTS,
  // A short bot, against one that calls for help.
  firstVisit: { starter: "biter", opponents: ["caller"], speed: 15 },
  challenge: {
    battles: 100,
    tools: ["ATTACK.walk", "FORWARD.bump"],
    manual: "/manual/autowar/programs",
    words: { en: challengeEn, ru: challengeRu },
  },
};
