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
      "Card 2 needs all its tails at once. Redraw them in the green OR group, where one is enough. Eat both scraps in 11 ticks.",
    ru:
      "Карточке 2 нужны все хвосты сразу. Перерисуйте их в зелёной группе ИЛИ: ей хватит одного. Съешьте оба огрызка за 11 тактов.",
  },
  hints: [{
    en:
      "White cells are an AND group: all of them must match. Green cells are an OR group: they mean “a tail in any of these places”.",
    ru:
      "Белые клетки — это группа И: совпасть должны все. Зелёные клетки — группа ИЛИ: они значат «хвост в любом из этих мест».",
  }, {
    en:
      "Open “Groups: AND and OR”, choose green, and drag over all the tails on card 2. Do you still need card 1 after that?",
    ru:
      "Раскройте «Группы: И и ИЛИ», выберите зелёный цвет и проведите по всем хвостам на карточке 2. Нужна ли после этого карточка 1?",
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
  title: { en: "Avoid the trap", ru: "Обойти ловушку" },
  task: {
    en:
      "Card 2 sees the scrap, but leads the snake into a dead end. Add a white cell that prevents this, and bite within 7 ticks.",
    ru:
      "Карточка 2 видит огрызок, но заводит змею в тупик. Добавьте белую клетку, которая этому помешает, и съешьте огрызок за 7 тактов.",
  },
  hints: [{
    en:
      "When a card has green cells and white cells, both groups must match: at least one green cell, and all the white ones.",
    ru:
      "Если на карточке есть и зелёные клетки, и белые, совпасть должны обе группы: хотя бы одна зелёная клетка и все белые.",
  }, {
    en:
      "When a move leads into the dead end, the second cell ahead is an enemy's body. On card 2, choose the white AND group, switch on “Not”, and draw “Enemy body” two cells above the head.",
    ru:
      "Если ход ведёт в тупик, то вторая клетка впереди — чужое тело. На карточке 2 выберите белую группу И, включите «Не» и нарисуйте «Чужое тело» на две клетки выше головы.",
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
      "This card needs both its groups at once. Change the head's colour so that one is enough, and eat the scrap in 4 ticks.",
    ru:
      "Этой карточке нужны обе группы сразу. Измените цвет головы, чтобы хватало одной, и съешьте огрызок за 4 такта.",
  },
  hints: [{
    en:
      "You do not need to change the cells. At the start only the blue group matches, and later only the green one.",
    ru: "Клетки менять не нужно. Вначале совпадает только синяя группа, а потом только зелёная.",
  }, {
    en: "Open “Groups: AND and OR”, and press the green head, “any one group”.",
    ru: "Раскройте «Группы: И и ИЛИ» и нажмите на зелёную голову с подписью «хотя бы одна».",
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
  title: { en: "Seeing further", ru: "Видеть дальше" },
  task: {
    en:
      "From the middle of a card, the head sees only three cells. Move it on card 2 to see further, and eat the scrap in 7 ticks.",
    ru:
      "Из центра карточки голова видит лишь на три клетки. Передвиньте её на карточке 2, чтобы видеть дальше, и съешьте огрызок за 7 тактов.",
  },
  hints: [{
    en:
      "On card 2, drag the head to the middle of the bottom row. Now the green cells reach six cells ahead.",
    ru:
      "На карточке 2 перетащите голову в середину нижнего ряда. Теперь зелёные клетки достают на шесть клеток вперёд.",
  }, {
    en:
      "Fill the gap above the head with green tails, three cells wide. Otherwise the snake stops seeing the scrap when it gets near.",
    ru:
      "Заполните промежуток над головой зелёными хвостами, по три в ряд. Иначе змея перестанет видеть огрызок, когда подползёт ближе.",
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
      "The fan of green cells cannot tell a near tail from a far one. Make the snake eat the near scrap first, and both within 10 ticks.",
    ru:
      "Веер из зелёных клеток не отличает ближний хвост от дальнего. Пусть змея начнёт с ближнего огрызка и съест оба за 10 тактов.",
  },
  hints: [{
    en:
      "Use one card for near tails and another for far ones. If both match, the earlier card decides.",
    ru:
      "Пусть одна карточка ищет ближние хвосты, а другая — дальние. Если совпадут обе, ход выберет та, что стоит раньше.",
  }, {
    en:
      "Before the big fan, put a card that sees a tail two cells ahead. Or change card 1: draw two green tails in a line above the head.",
    ru:
      "Перед большим веером поставьте карточку, которая видит хвост через клетку. Или измените карточку 1: нарисуйте над головой два зелёных хвоста, один над другим.",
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
  title: { en: "Seeing to the side", ru: "Смотреть вбок" },
  task: {
    en:
      "The fan sees six cells ahead, but only three to the side. Make the snake see far diagonally too, and eat both scraps in 22 ticks.",
    ru:
      "Веер видит на шесть клеток вперёд, а вбок только на три. Научите змею смотреть наискосок и съешьте оба огрызка за 22 такта.",
  },
  hints: [{
    en:
      "The head can be in any cell of a card. From which cell would it see six cells ahead and six to the side?",
    ru:
      "Голова может стоять в любой клетке карточки. Откуда она увидит на шесть клеток вперёд и на шесть вбок?",
  }, {
    en:
      "Duplicate the card with the fan, and drag the head on the copy to a bottom corner. One corner is enough, because the snake also mirrors the card.",
    ru:
      "Сделайте копию карточки с веером и перетащите на ней голову в нижний угол. Одного угла хватит: змея проверит и отражение карточки.",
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
