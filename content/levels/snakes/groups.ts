import { HOUND, PREY, SCRAP } from "../../examples/snakes/bots.ts";
import {
  BITE,
  STRAIGHT_ON,
  TAIL_AND_WALL,
  TAIL_ASIDE,
  TAIL_CLOSE,
  TAIL_FAR,
  TAIL_NEAR,
  TAIL_OR_WALL,
} from "../../examples/snakes/cards.ts";
import { card, field, textOf } from "../../examples/snakes/drawing.ts";
import { NEAR_AND_FAR, WALL_THEN_TAIL } from "../../examples/snakes/fields.ts";
import type { BattleLevelSource, Chapter } from "../level.ts";
import { EAT_ALL, everyWay, growTo, toolsUpTo } from "./staging.ts";

const ALL_AT_ONCE = card(
  "Towards a near tail",
  "К ближнему хвосту",
  `T T T T T T T
   . T T T T T .
   . . T T T . .
   . . . @ . . .`,
);

const oneIsEnough: BattleLevelSource = {
  title: { en: "One is enough", ru: "Хватит и одного" },
  task: {
    en:
      "Card 2 waits for all its tails at once. In a green OR group, one is enough. Mend it, and eat both scraps in 11 ticks.",
    ru:
      "Карточка 2 ждёт все свои хвосты сразу, а зелёной группе ИЛИ хватит одного. Почините её и съешьте оба огрызка за 11 тактов.",
  },
  hints: [{
    en:
      "Plain cells are an AND group: they must all match. Green cells mean “a tail in any of these places”.",
    ru:
      "Обычные клетки — это группа И: совпасть должны все. А зелёные значат «хвост в любом из этих мест».",
  }, {
    en:
      "Choose the green OR group, and paint over all the tails of card 2. Do you still need card 1 after that?",
    ru:
      "Выберите зелёную группу ИЛИ и проведите по всем хвостам карточки 2. Нужна ли после этого карточка 1?",
  }],
  manual: "groups#or",
  teaches: ["groups"],
  tools: toolsUpTo("groups", "enemyTail"),
  start: textOf(BITE, ALL_AT_ONCE),
  solutions: [textOf(BITE, TAIL_NEAR), textOf(TAIL_NEAR)],
  opponents: [SCRAP, SCRAP],
  options: { ticks: 11 },
  trials: everyWay(
    field(`
    . . . . . . . .
    . . . . . . C .
    . . . . . . . .
    . . . . . . . .
    . . . B . . . .
    . . . . . . . .
    . A . . . . . .
    . ^ < . . . . .`),
    6,
  ),
  goal: [EAT_ALL],
  when: "ever",
  cap: 2,
  small: 1,
  quick: 10,
  speed: 3,
};

const THREE_ROWS = "T4 T4 T4 T4 T4 T4 T4\n".repeat(3);

const PAST_A_TRAP = card(
  "Towards a tail, past a trap",
  "К хвосту мимо ловушки",
  `T4 T4 T4 T4 T4 T4 T4
   T4 T4 T4 !B T4 T4 T4
   T4 T4 T4 T4 T4 T4 T4
   .  .  .  @  .  .  .`,
);

const lookFirst: BattleLevelSource = {
  title: { en: "Look before you go", ru: "Не зная броду" },
  task: {
    en:
      "The fan on card 2 sees the scrap, but not the trap. Add a white cell that must match too, and bite within 7 ticks.",
    ru:
      "Веер на карточке 2 видит огрызок, но не ловушку. Добавьте белую клетку, которая тоже должна совпасть, и укусите за 7 тактов.",
  },
  hints: [{
    en: "A card with two groups needs both: one of the green cells, and all the white ones.",
    ru: "Карточке с двумя группами нужны обе: одна из зелёных клеток и все белые.",
  }, {
    en:
      "A step into the trap has an enemy's body beyond it. On card 2, put “Not” “Enemy body” two cells above the head, in the white AND group.",
    ru:
      "Если шаг ведёт в ловушку, за ним чужое тело. На карточке 2 поставьте «Не» «Чужое тело» через клетку над головой, в белой группе И.",
  }],
  manual: "groups#head",
  teaches: ["several groups"],
  tools: toolsUpTo("groups", "enemyBody"),
  start: textOf(
    BITE,
    card("Towards a tail", "К хвосту", `${THREE_ROWS}. . . @ . . .`),
    STRAIGHT_ON,
  ),
  solutions: [textOf(BITE, PAST_A_TRAP, STRAIGHT_ON), textOf(PAST_A_TRAP, STRAIGHT_ON)],
  opponents: [PREY, SCRAP],
  options: { ticks: 7 },
  trials: everyWay(
    field(`
    . . . . . . . . .
    . . . . . C . . .
    . . . > > > > > v
    . . . ^ < . . . v
    . . A . ^ . . . v
    . . ^ > ^ . . . v
    . . ^ ^ . . . . v
    . . . ^ . . . v <
    . . . ^ . . . > B`),
    16,
  ),
  goal: [growTo(4)],
  when: "ever",
  small: 2,
  quick: 6,
  speed: 2,
};

const twoInOne: BattleLevelSource = {
  title: { en: "Two cards in one", ru: "Две карточки в одной" },
  task: {
    en:
      "The head's colour says whether a card needs all its groups or any one. With one card, leave the wall and eat the scrap in 4 ticks.",
    ru:
      "Цвет головы решает, нужны карточке все группы или хоть одна. Одной карточкой отойдите от стены и съешьте огрызок за 4 такта.",
  },
  hints: [{
    en:
      "The cells are right as they are. At the start only the blue group matches, and later only the green.",
    ru: "Клетки менять не нужно. Вначале совпадает только синяя группа, а потом только зелёная.",
  }, {
    en: "Among the groups, set the head's colour to “any one group”.",
    ru: "Там, где выбирают группы, задайте для цвета головы «хотя бы одна».",
  }],
  manual: "groups#head",
  teaches: ["any group"],
  tools: toolsUpTo("groups", "enemyTail"),
  start: textOf(TAIL_AND_WALL),
  solutions: [textOf(TAIL_OR_WALL)],
  opponents: [SCRAP],
  options: { ticks: 4 },
  trials: everyWay(WALL_THEN_TAIL),
  goal: [EAT_ALL],
  when: "ever",
  cap: 1,
  quick: 4,
  speed: 2,
};

const LONG_FAN = `
  T4 T4 T4 T4 T4 T4 T4
  .  T4 T4 T4 T4 T4 .
  ${".  .  T4 T4 T4 .  .\n".repeat(4)}.  .  .  @  .  .  .`;

const FAR_SIGHT = card("Towards a far tail", "К дальнему хвосту", LONG_FAN);

const longSight: BattleLevelSource = {
  title: { en: "Long sight", ru: "Дальнозоркость" },
  task: {
    en:
      "From the middle, the head sees only three cells. Move it on card 2 to see further, and eat the scrap in 7 ticks.",
    ru:
      "Из центра голова видит лишь на три клетки. Передвиньте её на карточке 2, чтобы видеть дальше, и съешьте огрызок за 7 тактов.",
  },
  hints: [{
    en:
      "On card 2, move “My head” to the middle of the bottom row. Now the fan reaches six cells ahead.",
    ru:
      "На карточке 2 перенесите голову в середину нижнего ряда. Теперь веер достаёт на шесть клеток вперёд.",
  }, {
    en:
      "Fill the gap between the head and the fan with green tails, three cells wide. Otherwise the snake loses sight of the scrap as it gets near.",
    ru:
      "Заполните промежуток между головой и веером зелёными хвостами, в три клетки шириной. Иначе на подходе змея потеряет огрызок из виду.",
  }],
  manual: "groups#sight",
  teaches: ["head"],
  tools: toolsUpTo("head"),
  start: textOf(BITE, TAIL_NEAR),
  solutions: [textOf(BITE, FAR_SIGHT), textOf(FAR_SIGHT)],
  opponents: [SCRAP],
  options: { ticks: 7 },
  trials: everyWay(field(`
    . . . . . . . . . .
    . . . B . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    > > A . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .`)),
  goal: [EAT_ALL],
  when: "ever",
  small: 1,
  quick: 7,
  speed: 2,
};

const nearestFirst: BattleLevelSource = {
  title: { en: "Nearest first", ru: "Сначала ближний" },
  task: {
    en:
      "To a green fan, near and far tails are the same. Eat both scraps in 10 ticks: there is time only if the near one goes first.",
    ru:
      "Для веера что ближний хвост, что дальний — всё равно. Съешьте оба огрызка за 10 тактов: успеть можно, только начав с ближнего.",
  },
  hints: [{
    en: "One card cannot compare the tails that it sees. Two cards can: the earlier one wins.",
    ru:
      "Одна карточка не умеет сравнивать хвосты, которые видит. А две умеют: побеждает та, что стоит раньше.",
  }, {
    en:
      "Before the big fan, put a card that sees a tail two cells ahead. With green cells, the bite card can do that too.",
    ru:
      "Перед большим веером поставьте карточку, которая видит хвост через клетку. С зелёными клетками это сможет и карточка укуса.",
  }],
  manual: "traps#far-tail",
  start: HOUND.text,
  solutions: [
    textOf(BITE, TAIL_CLOSE, TAIL_FAR),
    textOf(
      card("A tail one or two cells ahead", "Хвост рядом или через клетку", "T4\nT4\n@"),
      TAIL_FAR,
    ),
  ],
  opponents: [SCRAP, SCRAP],
  options: { ticks: 10 },
  trials: everyWay(NEAR_AND_FAR, 12),
  goal: [EAT_ALL],
  when: "ever",
  small: 2,
  quick: 10,
  speed: 3,
};

const FROM_CORNER = card(
  "Towards a tail far off to one side",
  "К хвосту далеко в стороне",
  `${"T4 T4 T4 T4 T4 T4 T4\n".repeat(4)}. T4 T4 T4 T4 T4 .
   . . T4 T4 T4 . .
   @ . . . . . .`,
);

const blindSpot: BattleLevelSource = {
  title: { en: "The blind spot", ru: "Слепое пятно" },
  task: {
    en:
      "The fan sees six cells ahead, but only three to the side. Find a way to see along the diagonal, and eat both scraps in 22 ticks.",
    ru:
      "Веер видит на шесть клеток вперёд, а вбок только на три. Научите змею смотреть наискосок и съешьте оба огрызка за 22 такта.",
  },
  hints: [{
    en:
      "The head can stand on any cell of a card. From where would it see six cells ahead and six to the side?",
    ru:
      "Голова может стоять в любой клетке карточки. Откуда она увидит на шесть клеток вперёд и на шесть вбок?",
  }, {
    en:
      "Make a copy of the fan, and move the copy's head to a bottom corner. The mirror takes care of the other side.",
    ru:
      "Сделайте копию веера и перенесите на ней голову в нижний угол. О другой стороне позаботится зеркало.",
  }],
  manual: "groups#sight",
  start: HOUND.text,
  solutions: [textOf(BITE, TAIL_FAR, FROM_CORNER), textOf(TAIL_ASIDE)],
  opponents: [SCRAP, SCRAP],
  options: { ticks: 22 },
  trials: everyWay(
    field(`
    . . . . . . . . . . . C
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . B . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    A < < . . . . . . . . .`),
    12,
  ),
  goal: [EAT_ALL],
  when: "ever",
  small: 1,
  quick: 22,
  speed: 5,
};

export const groups: Chapter<BattleLevelSource> = {
  title: { en: "Sharp eyes", ru: "Зоркий глаз" },
  levels: {
    "one-is-enough": oneIsEnough,
    "look-first": lookFirst,
    "two-in-one": twoInOne,
    "long-sight": longSight,
    "nearest-first": nearestFirst,
    "blind-spot": blindSpot,
  },
};
