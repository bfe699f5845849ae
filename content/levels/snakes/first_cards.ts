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
      "On the card, tap the cell just above the head to draw a tail. Run it: your snake must bite five times.",
    ru:
      "Коснитесь на карточке клетки прямо над головой: там появится хвост. Запустите: змея должна укусить пять раз.",
  },
  hints: [{
    en:
      "A card says: “If you see this, go where the head points.” With a blank card the snake crawls at random.",
    ru:
      "Карточка говорит: «Видишь такое — ползи туда, куда смотрит голова». С пустой карточкой змея ползает наугад.",
  }, {
    en:
      "The card needs one enemy tail, right above the head, and nothing else. To clear a cell, tap it again.",
    ru:
      "На карточке нужен один чужой хвост прямо над головой, и больше ничего. Чтобы очистить клетку, коснитесь её ещё раз.",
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
      "These scraps are tails too, but they lie two cells away. Add a second card, and eat all three in 6 ticks.",
    ru:
      "Огрызки — тоже хвосты, но лежат они через клетку. Добавьте вторую карточку и съешьте все три за 6 тактов.",
  },
  hints: [{
    en:
      "A tick is one move. The first card sees only a tail that touches the head. Keep it, and add another with +.",
    ru:
      "Такт — это один ход. Первая карточка видит только хвост у самой головы. Оставьте её и добавьте ещё одну кнопкой «+».",
  }, {
    en:
      "On the new card, put an enemy tail two cells above the head. The snake turns the card every way by itself.",
    ru:
      "На новой карточке поставьте чужой хвост на две клетки выше головы. Поворачивать карточку змея будет сама.",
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
      "Now the scraps lie diagonally. One new card will do for both left and right. Eat all three in 6 ticks.",
    ru:
      "Теперь огрызки лежат наискосок. Одна новая карточка сработает и слева, и справа. Съешьте все три за 6 тактов.",
  },
  hints: [{
    en:
      "The snake also tries each card as in a mirror. What you draw on the left works on the right too.",
    ru: "Каждую карточку змея примеряет ещё и зеркально. Что нарисовано слева, сработает и справа.",
  }, {
    en:
      "Add a card with one tail: a cell up from the head and a cell to the left. With two tails, it would wait for both at once.",
    ru:
      "Добавьте карточку с одним хвостом: на клетку выше головы и на клетку левее. Если нарисовать два, змея будет ждать оба сразу.",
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
      "A snake can see its own body. Use that to crawl straight to the flag, without touching a red cell.",
    ru:
      "Змея видит и своё тело. Научите её ползти прямо: нужно добраться до флажка и не задеть красные клетки.",
  },
  hints: [{
    en: "A snake sees neither flags nor red cells. But when it goes straight, where is its neck?",
    ru: "Ни флажков, ни красных клеток змея не видит. Но где у неё шея, когда она ползёт прямо?",
  }, {
    en: "Put “My body” in the cell just below the head.",
    ru: "Поставьте «Моё тело» в клетку прямо под головой.",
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
      "The first card that matches decides the move, so this snake crawls past its dinner. Make it eat all three scraps in 12 ticks.",
    ru:
      "Ход решает первая совпавшая карточка, и эта змея проползает мимо обеда. Пусть съест все три огрызка за 12 тактов.",
  },
  hints: [{
    en: "“Go straight on” nearly always matches, so the card after it never gets a turn.",
    ru: "«Ползти прямо» совпадает почти всегда, и до следующей карточки дело не доходит.",
  }, {
    en:
      "Move the bite to the first place. To be quicker still, let the snake notice a scrap two cells away.",
    ru:
      "Переставьте укус на первое место. А чтобы вышло ещё быстрее, научите змею замечать огрызок через клетку.",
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
