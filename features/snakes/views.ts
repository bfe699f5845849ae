import { SNAKE_BOTS } from "../../content/hills/snakes/built_ins.ts";
import type { NamedText } from "../../engine/program.ts";
import type { Snake } from "../../engine/snakes/card.ts";
import type { SnakesSettings } from "../../engine/snakes/descriptor.ts";
import { GAMOS_MARK, suggestsBest } from "../../engine/snakes/passport.ts";
import { snakesSyntax } from "../../engine/snakes/syntax.ts";
import type { BattleViews, BattleWords, ChallengeWords } from "../../platform/game_views.ts";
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
          ? "The snake goes the way where the most cells of the card match, as in the Gamos game."
          : "The snake picks one of those directions at random. This is the usual rule.",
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
    `Получатель сразу увидит, как сражается «${name}», и сможет выставить против неё свою змею.`,
  settings: {
    choice: {
      label: "Если карточка совпала в нескольких направлениях",
      option: (choice) => choice === "best" ? "Лучшее" : "Любое, наугад",
      explain: (choice) =>
        choice === "best"
          ? "Змея ползёт туда, где совпало больше клеток карточки, как в игре Gamos."
          : "Змея случайно выбирает одно из этих направлений. Это обычное правило.",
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

/** The first card lacks three cells. The editor opens on it, with the brush that fills them. */
function starter(name: string, [chase, straight, room]: string[]): NamedText {
  const text = `name: ${name}

card and  ${chase}
T4 T4 T4 T4 T4 T4 T4
T4 T4 T4 T4 T4 T4 T4
T4 T4 T4 T4 T4 T4 T4
T4 T4 T4 T4 T4 T4 T4
.  T4 T4 T4 T4 T4 .
.  .  .  .  .  .  .
.  .  .  @  .  .  .

card and  ${straight}
. . . @ . . .
${". . . b . . .\n".repeat(6)}
card and  ${room}
. . . _ . . .
. . . _ . . .
. . _ _ _ . .
. . _ _ _ . .
. . . @ . . .
. . . . . . .
. . . . . . .
`;
  return { name, text };
}

const challengeEn: ChallengeWords = {
  about: "Snakes follow their picture cards and bite each other's tails. The longer snake wins.",
  starter: starter("Rookie", [
    "Crawl towards a tail",
    "Keep straight on",
    "Go where there is room",
  ]),
  suggestion:
    "Your snake cannot see a close tail. Tap card 1, then the three blank cells above the head.",
  hints: [
    "A card is a picture of what may be around the head. The snake tries its cards in order, and takes the first one that looks like the field. It crawls the way the head on that card points.",
    "Each cell of a snake's length is one point. Many battles end in a draw, with each snake eating the other's tail. Try to reach the enemy's tail first.",
    "A snake that crawls right behind a tail seldom catches it. Add a card that crawls beside the tail instead. When the enemy turns, your snake will have a shorter way.",
  ],
};

const challengeRu: ChallengeWords = {
  about:
    "Змеи выбирают ходы по карточкам-картинкам и кусают друг друга за хвост. Побеждает та, что длиннее.",
  starter: starter("Ученица", ["Ползи к хвосту", "Не сворачивай", "Ползи туда, где просторно"]),
  suggestion:
    "Змея не видит хвост вблизи. Нажмите карточку 1 и три незакрашенные клетки над головой.",
  hints: [
    "Карточка — это рисунок того, что может быть вокруг головы. Змея проверяет карточки по порядку и ползёт туда, куда указывает первая подошедшая.",
    "Каждая клетка длины — это очко. Многие бои кончаются вничью: змеи едят друг друга с хвоста. Постарайтесь добраться до чужого хвоста раньше.",
    "Змея, которая ползёт точно за хвостом, редко его догоняет. Добавьте карточку, чтобы ползти сбоку от хвоста. Тогда на повороте ваша змея сможет срезать угол.",
  ],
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
  loadBoard: async () => (await import("./board/viewer.ts")).snakesViewerBoard,
  builtIns: SNAKE_BOTS,
  // A snake simple enough to read, in a fight with early bites.
  firstVisit: { starter: "chaser", opponents: ["nibbler"], speed: 8 },
  challenge: {
    // A third of all battles are draws, so a few would be a lottery.
    battles: 200,
    manual: "/manual/snakes/first-snake",
    words: { en: challengeEn, ru: challengeRu },
  },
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
