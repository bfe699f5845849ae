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
  about: "Snakes obey picture cards and bite tails: the longer one wins.",
  starter: starter("Rookie", [
    "Crawl towards a tail",
    "Keep straight on",
    "Go where there is room",
  ]),
  suggestion:
    "Your snake cannot see a close tail. Tap card 1, then the three blank cells above the head.",
  hints: [
    "A card is a picture of what may be around the head. The snake tries its cards in order, and crawls the way that the first matching one points.",
    "Every cell of length is a point. Many battles end level, with each snake eating the other's tail. Try to reach their tail first.",
    "A snake that crawls right behind a tail seldom catches it. Add a card that crawls beside it, to cut the corner.",
  ],
};

const challengeRu: ChallengeWords = {
  about: "Змеи ползают по карточкам и кусают хвосты: побеждает та, что длиннее.",
  starter: starter("Ученица", ["Ползи к хвосту", "Не сворачивай", "Ползи туда, где просторно"]),
  suggestion: "Змея не видит хвост вблизи. Нажмите карточку 1 и три пустые клетки над головой.",
  hints: [
    "Карточка — это рисунок того, что может быть вокруг головы. Змея проверяет карточки по порядку и ползёт туда, куда указывает первая подошедшая.",
    "Каждая клетка длины — это очко. Многие бои кончаются вничью: змеи едят друг друга с хвоста. Постарайтесь добраться до чужого хвоста раньше.",
    "Змея, которая ползёт точно за хвостом, редко его догоняет. Добавьте карточку, чтобы ползти сбоку и срезать угол.",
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
