import { SNAKE_BOTS } from "../../content/bots/snakes/catalog.ts";
import type { Snake } from "../../engine/snakes/card.ts";
import type { SnakesSettings } from "../../engine/snakes/descriptor.ts";
import { GAMOS_MARK, suggestsBest } from "../../engine/snakes/passport.ts";
import { snakesSyntax } from "../../engine/snakes/syntax.ts";
import type { BattleViews, BattleWords } from "../../platform/game_views.ts";
import { snakesWording } from "./diagnostics.ts";
import { isStillLocked, withLockOf } from "./locks.ts";

const en: BattleWords<SnakesSettings> = {
  shortName: "Snakes",
  newProgram: "New snake",
  chooseProgram: "Choose a snake",
  thisProgram: "This snake",
  start: "Teach a snake",
  aboutLink: (name) =>
    `Whoever opens this link sees “${name}” fight at once, and can challenge it with their own.`,
  settings: {
    choice: {
      label: "When a card matches in several directions",
      option: (choice) => choice === "best" ? "The best match" : "Any, at random",
      explain: (choice) =>
        choice === "best"
          ? "The rule of the Gamos game: the direction with the most matching cells wins."
          : "The rule of the manuals: every direction that matched has the same chance.",
      flag: "how a card picks among the directions that match",
    },
  },
  capped: "Limit the cards",
  cap: "Most cards",
  margins: {
    size: "Mean length",
    wipedOut: "How often eaten",
    growth: "Mean length, tick by tick",
  },
  reference: { rules: "Rules", "cheat-sheet": "Cheat sheet", exercises: "Exercises" },
};

const ru: typeof en = {
  shortName: "Змеи",
  newProgram: "Новая змея",
  chooseProgram: "Выберите змею",
  thisProgram: "Змея",
  start: "Обучить змею",
  aboutLink: (name) =>
    `Получатель сразу увидит, как сражается «${name}», и сможет выставить своего бойца.`,
  settings: {
    choice: {
      label: "Если карточка совпала в нескольких направлениях",
      option: (choice) => choice === "best" ? "Лучшее" : "Любое, наугад",
      explain: (choice) =>
        choice === "best"
          ? "Правило игры Gamos: побеждает направление, где совпало больше клеток."
          : "Правило из руководств: у всех совпавших направлений равные шансы.",
      flag: "как карточка выбирает из подошедших направлений",
    },
  },
  capped: "Ограничить число карточек",
  cap: "Карточек не больше",
  margins: {
    size: "Средняя длина",
    wipedOut: "Как часто съедают",
    growth: "Средняя длина по тактам",
  },
  reference: { rules: "Правила", "cheat-sheet": "Шпаргалка", exercises: "Упражнения" },
};

export function isFromGamos(text: string): boolean {
  // Most snakes are ruled out without parsing, since a tournament asks this of hundreds.
  const parsed = text.includes(GAMOS_MARK) && snakesSyntax.parse(text);
  return parsed && parsed.ok && suggestsBest(parsed.value);
}

export const snakesViews: BattleViews<Snake, SnakesSettings> = {
  id: "snakes",
  words: { en, ru },
  icon: {
    shape:
      "M4 19h11a3.2 3.2 0 0 0 0-6.4H9a3.2 3.2 0 0 1 0-6.4h7M20.5 6.2a2.2 2.2 0 1 1-4.4 0 2.2 2.2 0 0 1 4.4 0",
    team: 2,
  },
  wording: snakesWording,
  passwords: { hides: isStillLocked, carryOver: withLockOf },
  syntax: snakesSyntax,
  builtIns: SNAKE_BOTS,
  // A snake simple enough to read, in a fight with early bites.
  firstVisit: { starter: "chaser", opponents: ["nibbler"], speed: 8 },
  advice: {
    settings: { choice: "best" },
    suits: isFromGamos,
    onPage: {
      en: (name) => `${name} comes from the Gamos game, and was made for “the best match”.`,
      ru: (name) => `Змея ${name} пришла из игры Gamos и рассчитана на «лучшее совпадение».`,
    },
    inTerminal: {
      en: (name) => `${name} comes from the Gamos game, and was made for --choice best.`,
      ru: (name) => `Змея ${name} пришла из игры Gamos и рассчитана на --choice best.`,
    },
  },
};
