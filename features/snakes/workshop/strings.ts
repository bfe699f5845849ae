import type { Bilingual } from "../../../platform/language.ts";

const en = {
  tabs: { cards: "Cards", why: "Why?", sandbox: "Sandbox" },
  suggestBest: (name: string): string =>
    `“${name}” comes from the Gamos game, where snakes take the best match, not any at random.`,
  useBest: "Use the best match",
  keepRandom: "Leave it as it is",
  keys: {
    cards: "Edit the cards",
    why: "Pause and ask why",
    sandbox: "Draw a position",
    nextSnake: "Pick the next snake",
    tense: "Explain the last move or the next",
    makeCard: "Make a card from here",
    breakAtCard: "Set or remove a breakpoint on the card that is shown",
    breakAtBite: "Set or remove a breakpoint on any bite",
    previousStop: "Back to the previous breakpoint or bite",
    nextStop: "On to the next breakpoint or bite",
  },

  drawHint: "Draw a snake right on the field, from its head to its tail. Tap beside the tail to " +
    "lengthen it, on the body to cut it, or on another snake to pick that one.",
  drawKeys: "On the field, Enter places a cell and Shift with an arrow draws on.",
  drawSnake: "Snake to draw",
  smallField: "Start on a small field",
  reverse: "Swap head and tail",
  undo: "Undo",
  fieldSize: "Field size",
  startHere: "Start from this moment",
  standardStart: "Standard start",
  sandboxPlaying: "Pause to see what the snake would do.",
  sandboxShare: "Play runs the battle from your position, and Share sends it as a link.",
};

const ru: typeof en = {
  tabs: { cards: "Карточки", why: "Почему?", sandbox: "Песочница" },
  suggestBest: (name) =>
    `«${name}» — змея из игры Gamos, а там выбирают лучшее совпадение, а не любое наугад.`,
  useBest: "Выбирать лучшее",
  keepRandom: "Оставить как есть",
  keys: {
    cards: "К карточкам",
    why: "Остановить и спросить почему",
    sandbox: "Нарисовать позицию",
    nextSnake: "Выбрать следующую змею",
    tense: "Объяснять прошлый ход или следующий",
    makeCard: "Сделать карточку из этой позиции",
    breakAtCard: "Поставить или снять точку останова на показанной карточке",
    breakAtBite: "Поставить или снять точку останова на любом укусе",
    previousStop: "К предыдущей точке останова или укусу",
    nextStop: "К следующей точке останова или укусу",
  },

  drawHint: "Рисуйте змею прямо на поле, от головы к хвосту. Нажмите рядом с хвостом, чтобы её " +
    "удлинить, на тело — чтобы укоротить, на другую змею — чтобы выбрать её.",
  drawKeys: "На поле Enter ставит клетку, а Shift со стрелкой рисует дальше.",
  drawSnake: "Какую змею рисовать",
  smallField: "Начать на малом поле",
  reverse: "Поменять голову и хвост",
  undo: "Отменить",
  fieldSize: "Размер поля",
  startHere: "Начать с этого момента",
  standardStart: "Обычная расстановка",
  sandboxPlaying: "Поставьте бой на паузу, чтобы увидеть, как пошла бы змея.",
  sandboxShare: "Запустите бой с этой позиции или отправьте её ссылкой через «Поделиться».",
};

export const snakesWorkshopStrings: Bilingual<typeof en> = { en, ru };
