import type { Bilingual } from "../../../platform/language.ts";

const en = {
  tool: "A press on the field places a robot of",
  eraser: "Eraser",
  help:
    "Press an empty cell to place a robot. Press a robot to select it, and press it again to turn it. To move it, hold it and drag. Robots act in the order of their numbers.",
  keyboard:
    "With a keyboard, the arrows move the cursor over the field. Enter presses the cell, and Shift with an arrow moves the robot.",
  underWay: "The battle has already begun. You can change only its starting position.",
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
  seenHelp:
    "The robots keep their cells, directions and energy, but start their programs from the beginning.",
  run: "Run",
  share: "If you press Share, the link will include this position.",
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
    "Нажмите на пустую клетку, чтобы поставить робота. Нажмите на робота, чтобы выбрать его, и ещё раз, чтобы повернуть. Чтобы передвинуть робота, удерживайте его и тяните. Роботы ходят по порядку номеров.",
  keyboard:
    "С клавиатуры: стрелки двигают курсор по полю, Enter нажимает на клетку, а Shift со стрелкой передвигает робота.",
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
  share: "Если нажать «Поделиться», эта позиция тоже попадёт в ссылку.",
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
