import type { Bilingual } from "../../../platform/language.ts";

const en = {
  tool: "A press on the field places a robot of",
  eraser: "Eraser",
  help:
    "Press an empty cell to place a robot. Press a robot to take it in hand, press again to turn it, or hold it and drag. Robots act in the order of their numbers.",
  keyboard:
    "On the field, the arrows move the cursor, Enter presses, and Shift with an arrow drags.",
  underWay: "The battle has left its start, and only the start can be edited.",
  rewind: "Back to the start",
  selected: (index: number, x: number, y: number): string => `Robot ${index} at (${x}, ${y})`,
  next: "The next robot",
  facing: "Facing",
  energy: "Energy",
  register: (name: string): string => `Register ${name}`,
  remove: "Remove this robot",
  undo: "Undo",
  clear: "Clear the field",
  standard: "Standard start",
  fromSeen: (tick: number): string => `Take the position at tick ${tick}`,
  seenHelp: "Robots keep their places, facings and energy, and start their programs afresh.",
  run: "Run",
  share: "This position is part of the battle: Share sends it with the link.",
  keys: {
    turn: "Sandbox: turn the robot",
    charge: "Sandbox: 10 more energy",
    drain: "Sandbox: 10 less energy",
    remove: "Sandbox: remove the robot",
    army: "Sandbox: next army",
    undo: "Sandbox: undo",
  },
};

const ru: typeof en = {
  tool: "Нажатие на поле ставит робота армии",
  eraser: "Ластик",
  help:
    "Нажмите на пустую клетку, чтобы поставить робота. Нажмите на робота, чтобы выбрать его, ещё раз — чтобы повернуть, или подержите и перетащите. Роботы ходят по порядку номеров.",
  keyboard: "На поле стрелки двигают курсор, Enter нажимает, а Shift со стрелкой перетаскивает.",
  underWay: "Бой уже начался, а менять можно только начальную позицию.",
  rewind: "Вернуться к началу",
  selected: (index, x, y) => `Робот ${index} в клетке (${x}, ${y})`,
  next: "Новый робот",
  facing: "Направление",
  energy: "Энергия",
  register: (name) => `Регистр ${name}`,
  remove: "Убрать этого робота",
  undo: "Отменить",
  clear: "Очистить поле",
  standard: "Обычный старт",
  fromSeen: (tick) => `Взять позицию такта ${tick}`,
  seenHelp: "Роботы сохранят места, направления и энергию, а программы начнут сначала.",
  run: "Пуск",
  share: "Эта позиция — часть боя: кнопка «Поделиться» передаст её в ссылке.",
  keys: {
    turn: "Песочница: повернуть робота",
    charge: "Песочница: прибавить 10 энергии",
    drain: "Песочница: убавить 10 энергии",
    remove: "Песочница: убрать робота",
    army: "Песочница: следующая армия",
    undo: "Песочница: отменить",
  },
};

export const autowarSandboxStrings: Bilingual<typeof en> = { en, ru };
