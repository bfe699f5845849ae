import type { Bilingual } from "../../platform/language.ts";

const en = {
  title: "Title",
  untitled: "Homework",
  task: "Task",
  hint: "Hint (optional)",

  goal: "Goal",
  requirement: (number: number) => `Condition ${number}`,
  addRequirement: "Add a condition",
  removeRequirement: (number: number) => `Remove condition ${number}`,
  win: "Win the battle",
  ticksPlayed: "Ticks that the battle lasts",
  bound: "At least or at most",
  least: "at least",
  most: "at most",
  howMany: "How many",
  always: "All the time",
  tapCells: (count: number) => `Tap a cell to mark it, and again to clear it. Marked: ${count}.`,
  markCells: "Tap the board to mark at least one cell for the goal.",
  when: "When the goal must be met",
  atEnd: "At the end",
  ever: "At any moment",
  taskAtEnd: (time: string) =>
    `The battle lasts up to ${time}, and the goal is checked at its end.`,
  taskEver: (time: string) => `You have ${time}.`,

  trials: "Trials",
  against: (names: string) => `Each trial is the workshop's battle, against ${names}.`,
  alone: "Each trial is the workshop's battle, with no opponent.",
  drawnStart: "Every trial starts from the position that you drew. Only the random choices differ.",
  seededStart:
    "Each starts from another random position. To draw the start yourself, use the Sandbox tab.",
  trialCount: "Trials",
  needed: "Must pass",
  tickLimit: "Tick limit",

  startingText: "Starting text",
  aboutStart: "What pupils begin with. It may be empty.",
  copyOwn: "Copy my program here",
  startReplaced: "The starting text is replaced.",
  undo: "Undo",

  limits: "Limits and stars",
  limitNames: {
    cap: "Limit the size",
    small: "A star for a small program",
    quick: "A star for a quick program",
  },
  atMost: (figure: string) => `Up to ${figure}`,

  ownProgram: "Your program",
  checking: "checking…",
  passes: "passes",
  fails: "does not pass",
  ownPasses: (size: string, time: string, stars: number, all: number) =>
    `Your program passes: ${size}, ${time}. Stars: ${stars} of ${all}.`,
  ownFails: "Your program does not pass.",
  emptyPasses: "Even an empty program passes. Make the goal harder.",
  startPasses: "The starting text already passes, so it gives the answer away.",
  opponentIsOwn: "An opponent is the same as your program, and pupils can read it.",
  shareAnyway: "Hand it out anyway",
  unproven: "Your own program does not pass this level. Make sure that it can be solved.",

  newLevel: "Start a new level",
  earlierForm: "Bring back an earlier one",
  handOut: "Hand out",
  markAnswers: "Mark answers",
  change: "Change the level",
};

export type MakerStrings = typeof en;

const ru: MakerStrings = {
  title: "Название",
  untitled: "Домашнее задание",
  task: "Задание",
  hint: "Подсказка (по желанию)",

  goal: "Цель",
  requirement: (number) => `Условие ${number}`,
  addRequirement: "Добавить условие",
  removeRequirement: (number) => `Убрать условие ${number}`,
  win: "Победить в бою",
  ticksPlayed: "Длина боя в тактах",
  bound: "Не меньше или не больше",
  least: "не меньше",
  most: "не больше",
  howMany: "Сколько",
  always: "Всё время",
  tapCells: (count) => `Нажмите на клетку, чтобы поставить или снять отметку. Отмечено: ${count}.`,
  markCells: "Отметьте на поле хотя бы одну клетку для цели.",
  when: "Когда цель должна быть выполнена",
  atEnd: "В конце боя",
  ever: "В любой момент",
  taskAtEnd: (time) => `На бой даётся ${time}, цель проверяется в конце.`,
  taskEver: (time) => `У вас ${time}.`,

  trials: "Испытания",
  against: (names) => `Каждое испытание — это бой из мастерской. Соперники: ${names}.`,
  alone: "Каждое испытание — это бой из мастерской, без соперников.",
  drawnStart: "Все они начинаются с вашей расстановки. Отличаются только случайные события в бою.",
  seededStart:
    "В каждом своя случайная расстановка. Задать её вручную можно на вкладке «Песочница».",
  trialCount: "Испытаний",
  needed: "Нужно пройти",
  tickLimit: "Предел тактов",

  startingText: "Заготовка",
  aboutStart: "С этого текста начнут ученики. Можно оставить пустым.",
  copyOwn: "Вставить мою программу",
  startReplaced: "Заготовка заменена.",
  undo: "Отменить",

  limits: "Ограничения и звёзды",
  limitNames: {
    cap: "Ограничить размер",
    small: "Звезда за короткую программу",
    quick: "Звезда за быструю программу",
  },
  atMost: (figure) => `Предел: ${figure}`,

  ownProgram: "Ваша программа",
  checking: "проверяем…",
  passes: "проходит",
  fails: "не проходит",
  ownPasses: (size, time, stars, all) =>
    `Ваша программа проходит уровень: ${size}, ${time}. Звёзд: ${stars} из ${all}.`,
  ownFails: "Ваша программа не проходит уровень.",
  emptyPasses: "Уровень проходит даже пустая программа. Усложните цель.",
  startPasses: "Заготовка уже проходит уровень: ученики получат готовый ответ.",
  opponentIsOwn: "Один из соперников — это ваша программа, и ученики смогут её прочитать.",
  shareAnyway: "Всё равно раздать",
  unproven: "Ваша программа этот уровень не проходит. Убедитесь, что у него есть решение.",

  newLevel: "Начать новый уровень",
  earlierForm: "Вернуть прежний",
  handOut: "Раздать",
  markAnswers: "Проверить ответы",
  change: "Изменить уровень",
};

export const makerStrings: Bilingual<MakerStrings> = { en, ru };
