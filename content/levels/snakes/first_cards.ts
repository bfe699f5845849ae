import { ARROW, PREY, SCRAP, SNAPPER } from "../../examples/snakes/bots.ts";
import { BITE, STRAIGHT_ON } from "../../examples/snakes/cards.ts";
import { card, field, textOf } from "../../examples/snakes/drawing.ts";
import type { BattleLevelSource, Chapter } from "../level.ts";
import { BLANK, course, EAT_ALL, everyWay, growTo, toolsUpTo } from "./staging.ts";

const TWO_AHEAD = card("A tail two cells ahead", "Хвост через клетку", "T\n.\n@");
const DIAGONAL = card("A tail diagonally ahead", "Хвост наискосок", "T .\n. @");

const firstBite: BattleLevelSource = {
  title: { en: "The first bite", ru: "Первый укус" },
  task: {
    en:
      "On the card, tap the cell just above the head to draw a tail. Then press Run. Your snake must bite five times.",
    ru:
      "Нажмите на карточке клетку прямо над головой: там появится хвост. Затем нажмите «Пуск». Змея должна укусить пять раз.",
  },
  hints: [{
    en:
      "A card tells the snake: “If you see this, move the way the head points.” While only the head is drawn, the snake crawls at random.",
    ru:
      "Карточка говорит змее: «Если видишь такое, ползи туда, куда смотрит голова». Пока нарисована одна голова, змея ходит случайно.",
  }, {
    en:
      "The card needs one enemy tail, just above the head, and nothing else. To clear a cell, tap it again.",
    ru:
      "На карточке нужен один чужой хвост прямо над головой, и больше ничего. Чтобы очистить клетку, нажмите на неё ещё раз.",
  }],
  manual: "first-snake",
  teaches: ["enemyTail"],
  tools: toolsUpTo("enemyTail"),
  start: textOf(BLANK),
  solutions: [SNAPPER.text],
  opponents: [PREY],
  options: { ticks: 5 },
  trials: everyWay(
    field(`
    B < . . . . .
    > ^ . . . . .
    ^ < < . . . .
    . . ^ < < . .
    . . . . ^ . .
    . . > > A . .
    . . . . . . .`),
    4,
  ),
  goal: [growTo(8)],
  when: "ever",
  small: 1,
  quick: 5,
  speed: 2,
};

const secondCard: BattleLevelSource = {
  title: { en: "A second card", ru: "Вторая карточка" },
  task: {
    en:
      "Scraps of dead snakes count as tails. These are two cells away. Add a second card, and eat all three in 6 ticks (6 moves).",
    ru:
      "Огрызки погибших змей тоже считаются хвостами. Они лежат через клетку. Добавьте карточку и съешьте все три за 6 тактов (ходов).",
  },
  hints: [{
    en:
      "The first card sees a tail only when it is next to the head. Keep that card, and press + to add another.",
    ru:
      "Первая карточка видит хвост, только когда он рядом с головой. Оставьте её и добавьте ещё одну кнопкой «+».",
  }, {
    en:
      "On the new card, draw an enemy tail two cells above the head. The snake turns the card in every direction by itself.",
    ru:
      "На новой карточке нарисуйте чужой хвост на две клетки выше головы. Поворачивать карточку в разные стороны змея будет сама.",
  }],
  manual: "first-snake",
  teaches: ["several cards"],
  tools: toolsUpTo("enemyTail"),
  start: SNAPPER.text,
  solutions: [textOf(BITE, TWO_AHEAD)],
  opponents: [SCRAP, SCRAP, SCRAP],
  options: { ticks: 6 },
  trials: everyWay(
    field(`
    . . . . . . .
    . . . C . D .
    . . . . . . .
    . A . B . . .
    . ^ . . . . .
    . ^ . . . . .
    . . . . . . .`),
    4,
  ),
  goal: [EAT_ALL],
  when: "ever",
  small: 2,
  quick: 6,
  speed: 2,
};

const leftAndRight: BattleLevelSource = {
  title: { en: "Left and right", ru: "Слева и справа" },
  task: {
    en:
      "Now the scraps lie diagonally. One new card is enough for both left and right. Eat all three in 6 ticks.",
    ru:
      "Теперь огрызки лежат наискосок. Одна новая карточка сработает и слева, и справа. Съешьте все три за 6 тактов.",
  },
  hints: [{
    en:
      "The snake also tries each card with left and right swapped, as in a mirror. So what you draw on the left works on the right too.",
    ru:
      "Змея проверяет и зеркальное отражение каждой карточки. Поэтому то, что нарисовано слева, сработает и справа.",
  }, {
    en:
      "Add a card with one tail, one cell up from the head and one cell to the left. Do not draw two tails: the card would need both at once.",
    ru:
      "Добавьте карточку с одним хвостом: на клетку выше головы и на клетку левее. Два хвоста не рисуйте: карточке понадобятся оба сразу.",
  }],
  manual: "cards#mirrors",
  tools: toolsUpTo("enemyTail"),
  start: SNAPPER.text,
  solutions: [textOf(BITE, DIAGONAL)],
  opponents: [SCRAP, SCRAP, SCRAP],
  options: { ticks: 6 },
  trials: everyWay(
    field(`
    . . . . . . .
    . . . . . D .
    . . . . C . .
    . . . B . . .
    . . A . . . .
    . . ^ . . . .
    . . ^ . . . .`),
    12,
  ),
  goal: [EAT_ALL],
  when: "ever",
  small: 2,
  quick: 6,
  speed: 2,
};

const straightOn: BattleLevelSource = {
  title: { en: "Straight on", ru: "Только прямо" },
  task: {
    en:
      "A snake can see its own body. Use that to make it crawl straight to the flag, without touching a red cell.",
    ru:
      "Змея видит и своё тело. Научите её ползти прямо: нужно добраться до флажка и не задеть красные клетки.",
  },
  hints: [{
    en:
      "A snake cannot see flags or red cells, but it can see its body. When it crawls straight on, on which side of the head is the body?",
    ru:
      "Флажков и красных клеток змея не видит, зато видит своё тело. С какой стороны от головы оно находится, когда змея ползёт прямо?",
  }, {
    en: "Choose “My body”, and draw it in the cell just below the head.",
    ru: "Выберите «Моё тело» и нарисуйте его в клетке прямо под головой.",
  }],
  manual: "cards#order",
  teaches: ["ownBody"],
  tools: toolsUpTo("ownBody"),
  start: textOf(BLANK),
  solutions: [textOf(STRAIGHT_ON)],
  opponents: [],
  options: { ticks: 8 },
  trials: everyWay(
    course(`
    . . . . . . . . .
    . . . . * . . . .
    . . . x . x . . .
    . . . x . x . . .
    . . . x . x . . .
    . . . x . x . . .
    . . . . A . . . .
    . . . . ^ . . . .
    . . . . ^ < . . .`),
    4,
  ),
  goal: [],
  when: "ever",
  small: 1,
  quick: 5,
  speed: 2,
};

const cardOrder: BattleLevelSource = {
  title: { en: "First things first", ru: "Сначала главное" },
  task: {
    en:
      "The first card that fits the field decides the move, so this snake crawls past its food. Make it eat all three scraps in 12 ticks.",
    ru:
      "Ход выбирает первая подходящая карточка, поэтому эта змея проползает мимо еды. Пусть она съест все три огрызка за 12 тактов.",
  },
  hints: [{
    en:
      "A card matches when the field looks like its picture. “Go straight on” nearly always matches, so the snake never tries the card after it.",
    ru:
      "Карточка совпадает, когда на поле всё так, как на ней нарисовано. «Ползти прямо» совпадает почти всегда, и следующую карточку змея не проверяет.",
  }, {
    en:
      "Choose the card that bites, and press “Earlier”. To finish sooner, add a card that sees a scrap two cells ahead.",
    ru:
      "Выберите карточку укуса и нажмите «Раньше». Чтобы справиться быстрее, добавьте карточку, которая видит огрызок через клетку.",
  }],
  manual: "cards#order",
  tools: toolsUpTo("ownBody", "enemyTail"),
  start: textOf(STRAIGHT_ON, BITE),
  solutions: [ARROW.text, textOf(BITE, TWO_AHEAD, STRAIGHT_ON)],
  opponents: [SCRAP, SCRAP, SCRAP],
  options: { ticks: 12 },
  trials: everyWay(
    field(`
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . C . .
    . . . D . . . .
    . . . . . . B .
    > A . . . . . .
    ^ . . . . . . .`),
    4,
  ),
  goal: [EAT_ALL],
  when: "ever",
  small: 2,
  quick: 10,
  speed: 3,
};

export const firstCards: Chapter<BattleLevelSource> = {
  title: { en: "First cards", ru: "Первые карточки" },
  levels: {
    "first-bite": firstBite,
    "second-card": secondCard,
    "left-and-right": leftAndRight,
    "straight-on": straightOn,
    "card-order": cardOrder,
  },
};
