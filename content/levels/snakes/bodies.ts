import type { Cell } from "../../../engine/levels/level.ts";
import { ARROW, PREY, SCRAP, SNAPPER } from "../../examples/snakes/bots.ts";
import { BITE, STRAIGHT_ON } from "../../examples/snakes/cards.ts";
import { card, field, textOf } from "../../examples/snakes/drawing.ts";
import type { BattleLevelSource, Chapter } from "../level.ts";
import { BLANK, course, everyWay, growTo, toolsUpTo, upright } from "./staging.ts";

const ALONG_BODY = card("Along an enemy's body", "Вдоль чужого тела", "B @");
const HUG_BODY = card("Stay beside an enemy's body", "Держаться у чужого тела", "B .\n. @");
const PAST_A_DENT = card("Straight past a dent", "Прямо мимо ямки", "B .\n. .\n. @\n. b");

const island: BattleLevelSource = {
  title: { en: "The island", ru: "Островок" },
  task: {
    en:
      "There are red cells all round, and a snake cannot stand still. But it may step where its own tail is. Last 18 ticks.",
    ru:
      "Вокруг красные клетки, а стоять на месте змея не умеет. Зато она может шагнуть туда, где её хвост. Продержитесь 18 тактов.",
  },
  hints: [{
    en: "A snake never bites itself: its tail moves away just as the head arrives.",
    ru: "Себя змея не кусает: хвост уползает как раз тогда, когда приходит голова.",
  }, {
    en: "Put “My tail” just above the head.",
    ru: "Поставьте «Мой хвост» прямо над головой.",
  }],
  manual: "rules",
  teaches: ["ownTail"],
  tools: toolsUpTo("ownTail"),
  start: textOf(BLANK),
  solutions: [textOf(card("Follow my own tail", "За своим хвостом", "t\n@"))],
  opponents: [],
  options: { ticks: 18 },
  trials: everyWay(
    course(`
    x x x x x x
    x > > v x x
    x ^ x > v x
    x ^ x x v x
    x ^ A < < x
    x x x x x x`),
    4,
  ),
  goal: [],
  when: "end",
  small: 1,
  speed: 4,
};

const TWO_LANES = [0, 1].flatMap((x) => [0, 1, 2, 3, 4].map((y): Cell => [x, y]));

const foldInHalf: BattleLevelSource = {
  title: { en: "Fold in half", ru: "Сложиться вдвое" },
  task: {
    en:
      "Cover all ten flags at once, within 8 ticks. The snake must turn back and crawl along its own body.",
    ru:
      "Накройте все десять флажков сразу не позже чем за 8 тактов. Змея должна развернуться и ползти вдоль своего тела.",
  },
  hints: [{
    en:
      "The corner makes the first turn for you. For the second, choose the step that brings the head beside the body.",
    ru:
      "Первый поворот змея сделает в углу сама. Для второго выберите шаг, после которого голова окажется рядом с телом.",
  }, {
    en: "Add a card with “My body” diagonally ahead of the head, and put it first.",
    ru: "Добавьте карточку, где «Моё тело» стоит наискосок впереди головы, и поставьте её первой.",
  }, {
    en:
      "One card can do it: “Not” “Empty” diagonally ahead, and “Not” “My body” in the opposite corner, diagonally behind.",
    ru:
      "Хватит и одной карточки: наискосок впереди «Не» «Пусто», а напротив, наискосок сзади, — «Не» «Моё тело».",
  }],
  manual: "cards#rotations",
  tools: toolsUpTo("ownTail", "ownBody"),
  start: textOf(STRAIGHT_ON),
  solutions: [
    textOf(card("Stay beside my body", "Держаться у своего тела", "b .\n. @"), STRAIGHT_ON),
    textOf(
      card(
        "Stay beside a wall or my body",
        "Держаться у стены или у тела",
        "!_ . .\n. @ .\n. . !b",
      ),
    ),
  ],
  opponents: [],
  options: { ticks: 8 },
  trials: everyWay({
    size: 12,
    snakes: [upright(0, 2, 11)],
    goal: [{ measure: "cover", least: TWO_LANES.length, cells: TWO_LANES }],
  }),
  goal: [],
  when: "ever",
  small: 1,
  quick: 7,
  speed: 2,
};

const realMeal: BattleLevelSource = {
  title: { en: "A real meal", ru: "Настоящий обед" },
  task: {
    en:
      "A scrap is one bite, but a tail with an enemy's body behind it is many. Do not be lured away: bite 6 times in 6 ticks.",
    ru:
      "Огрызок — это один укус, а хвост, за которым чужое тело, — много. Не отвлекайтесь: укусите 6 раз за 6 тактов.",
  },
  hints: [{
    en: "To the bite card, all tails look the same. Make a fussier card, and let it choose first.",
    ru:
      "Для карточки укуса все хвосты одинаковы. Сделайте карточку поразборчивее, и пусть она выбирает первой.",
  }, {
    en:
      "The new card has a tail above the head, and “Enemy body” above the tail. Keep the plain bite after it, for the bends.",
    ru:
      "На новой карточке над головой хвост, а над хвостом «Чужое тело». Простой укус оставьте вторым: он нужен на поворотах.",
  }, {
    en:
      "For one card, look for another difference. When the step is right, the cell two to one side is empty.",
    ru:
      "Чтобы обойтись одной карточкой, поищите другое отличие. Когда шаг верный, через клетку сбоку пусто.",
  }],
  manual: "cards#order",
  teaches: ["enemyBody"],
  tools: toolsUpTo("enemyBody"),
  start: SNAPPER.text,
  solutions: [
    textOf(card("A tail with a body behind it", "Хвост, за которым тело", "B\nT\n@"), BITE),
    textOf(card("A tail, with room to one side", "Хвост, а сбоку свободно", "T . .\n@ . _")),
  ],
  opponents: [PREY, SCRAP, SCRAP],
  options: { ticks: 6 },
  trials: everyWay(field(`
    B < . . . . . .
    > ^ . . . . . .
    ^ < < < < . . .
    . . . . ^ . . .
    . . . . ^ D . .
    . . . . ^ . . .
    . . . C A . . .
    . . . . ^ < . .`)),
  goal: [growTo(9)],
  when: "ever",
  small: 1,
  quick: 6,
  speed: 2,
};

const roundTheBend: BattleLevelSource = {
  title: { en: "Round the bend", ru: "За поворотом" },
  task: {
    en:
      "Every body ends in a tail. Follow this one round its bends, and take a bite within 20 ticks.",
    ru:
      "Любое тело кончается хвостом. Проползите вдоль этого по всем изгибам и укусите хвост не позже чем за 20 тактов.",
  },
  hints: [{
    en:
      "At a bend the head passes the corner, and the body is no longer beside it. Which step brings it back?",
    ru: "На повороте голова проскакивает угол, и тела сбоку уже нет. Какой шаг вернёт её к телу?",
  }, {
    en:
      "Add a card with “Enemy body” diagonally ahead. Put it after the bite and before “Go straight on”.",
    ru:
      "Добавьте карточку, где «Чужое тело» стоит наискосок впереди. Её место — после укуса, перед «Ползти прямо».",
  }, {
    en:
      "The dent costs two ticks. An earlier card can skip it: go straight on if the body is there again two cells ahead, to one side.",
    ru:
      "На ямку уходят два лишних такта. Поставьте раньше ещё карточку: ползти прямо, если через клетку впереди сбоку снова тело.",
  }],
  manual: "cards#rotations",
  tools: toolsUpTo("enemyBody"),
  start: ARROW.text,
  solutions: [
    textOf(BITE, HUG_BODY, STRAIGHT_ON),
    textOf(BITE, PAST_A_DENT, HUG_BODY, STRAIGHT_ON),
  ],
  opponents: [PREY],
  options: { ticks: 20 },
  trials: everyWay(field(`
    B < v . . . . . . .
    > ^ > A . . . . . .
    ^ < < < < < < . . .
    . . . . . > ^ . . .
    . . . . . ^ . . . .
    . . . . . ^ . . . .
    . . . . . ^ < . . .
    . . . . > > ^ . . .
    . . . . . . . . . .
    . . . . . . . . . .`)),
  goal: [growTo(4)],
  when: "ever",
  small: 3,
  quick: 15,
  speed: 4,
};

const headsOrTails: BattleLevelSource = {
  title: { en: "Heads or tails", ru: "С какого конца?" },
  task: {
    en:
      "The tail is too far away to see, but the enemy's head is near. Crawl the other way, and take a bite within 7 ticks.",
    ru:
      "Хвоста отсюда не видно, зато видна чужая голова. Ползите в другую сторону и укусите хвост не позже чем за 7 тактов.",
  },
  hints: [{
    en:
      "Only the first move is in doubt. Count the cells from your head to the enemy's: how far back, and how far to the side?",
    ru:
      "Ошибиться можно только на первом ходу. Посчитайте клетки от своей головы до чужой: сколько назад и сколько вбок?",
  }, {
    en:
      "Add a card with “Enemy head” three cells below your head and one to the side. Put it first.",
    ru:
      "Добавьте карточку, где «Чужая голова» на три клетки ниже вашей и на одну вбок. Поставьте её первой.",
  }, {
    en: "To save a card, tell “Along an enemy's body” that there must not be a head in front.",
    ru:
      "Чтобы сберечь карточку, дорисуйте на «Вдоль чужого тела», что головы впереди быть не должно.",
  }],
  manual: "cards#cells",
  teaches: ["enemyHead"],
  tools: toolsUpTo("enemyHead"),
  start: textOf(BITE, ALONG_BODY),
  solutions: [
    textOf(card("Away from a head", "Прочь от головы", ". @\n. .\n. .\nH ."), BITE, ALONG_BODY),
    textOf(
      BITE,
      card("Along a body, not to its head", "Вдоль тела, но не к голове", "!H .\n. .\n. .\nB @"),
    ),
  ],
  opponents: [PREY],
  options: { ticks: 7 },
  trials: everyWay(
    field(`
    B v < < < < < < < .
    ^ < . A . . . . . .
    . . . ^ . . . . . .
    . . . ^ . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .`),
    16,
  ),
  goal: [growTo(4)],
  when: "ever",
  small: 2,
  quick: 6,
  speed: 2,
};

export const bodies: Chapter<BattleLevelSource> = {
  title: { en: "From head to tail", ru: "От головы до хвоста" },
  levels: {
    "island": island,
    "fold-in-half": foldInHalf,
    "real-meal": realMeal,
    "round-the-bend": roundTheBend,
    "heads-or-tails": headsOrTails,
  },
};
