import type { Bilingual } from "../../../platform/language.ts";

const en = {
  tabs: { cards: "Cards", why: "Why?", sandbox: "Sandbox" },
  suggestBest: (name: string): string =>
    `“${name}” comes from the Gamos game, where a snake goes the way that its card matches best. ` +
    "Here it picks at random, so it may fight worse.",
  useBest: "Use the best match",
  keepRandom: "Leave it as it is",
  keys: {
    cards: "Edit the cards",
    why: "Pause and explain the move",
    sandbox: "Draw a position",
    nextSnake: "Pick the next snake",
    tense: "Explain the last move or the next",
    makeCard: "Make a card from here",
    breakAtCard: "Set or remove a breakpoint on the card that is shown",
    breakAtBite: "Set or remove a breakpoint on any bite",
    previousStop: "Back to the previous breakpoint or bite",
    nextStop: "On to the next breakpoint or bite",
  },
};

const ru: typeof en = {
  tabs: { cards: "Карточки", why: "Почему?", sandbox: "Песочница" },
  suggestBest: (name) =>
    `«${name}» — змея из игры Gamos. Там змеи ползут туда, где карточка совпала лучше всего. ` +
    "Сейчас направление выбирается случайно, и она может сражаться хуже.",
  useBest: "Выбирать лучшее",
  keepRandom: "Оставить как есть",
  keys: {
    cards: "Править карточки",
    why: "Остановить бой и объяснить ход",
    sandbox: "Нарисовать позицию",
    nextSnake: "Выбрать следующую змею",
    tense: "Объяснять прошлый ход или следующий",
    makeCard: "Сделать карточку из этой позиции",
    breakAtCard: "Поставить или снять точку останова на показанной карточке",
    breakAtBite: "Поставить или снять точку останова на любом укусе",
    previousStop: "К предыдущей точке останова или укусу",
    nextStop: "К следующей точке останова или укусу",
  },
};

export const snakesWorkshopStrings: Bilingual<typeof en> = { en, ru };
