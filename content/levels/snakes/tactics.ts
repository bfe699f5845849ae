import { ARROW, RACER, RUNNER, SCRAP } from "../../examples/snakes/bots.ts";
import {
  ALONG_WALL,
  BITE,
  BODY_FAR,
  BODY_IN_LANE,
  CLEAR_RUN,
  STRAIGHT_ON,
  TAIL_NEAR,
} from "../../examples/snakes/cards.ts";
import { card, field, textOf } from "../../examples/snakes/drawing.ts";
import { PURSUIT } from "../../examples/snakes/fields.ts";
import type { BattleLevelSource, Chapter } from "../level.ts";
import { everyWay, growTo } from "./staging.ts";
import { ROOMY_WALL, SHORT_DEAD_END, STAIRS, ZIGZAG } from "./walls.ts";

const SHORT_RUN = card("Two free cells ahead", "Впереди две свободные клетки", "_\n_\n@");

const stayFree: BattleLevelSource = {
  title: { en: "Stay free", ru: "Не запутаться" },
  task: {
    en:
      "A long snake easily ties itself in a knot. Keep this one moving for 40 ticks, in 28 trials of 48.",
    ru:
      "Длинная змея легко завязывается в узел. Пусть эта проползает 40 тактов и не застрянет в 28 испытаниях из 48.",
  },
  hints: [{
    en:
      "Going straight on leads into a corner. Paint a line of “Empty” cells ahead of the head, and the snake will turn to where there is room.",
    ru:
      "Прямая дорога ведёт в угол. Нарисуйте перед головой дорожку из клеток «Пусто», и змея свернёт туда, где просторно.",
  }, {
    en:
      "A card that asks for a lot of room often fails. Replace “Go straight on” with two cards: a line of four empty cells, and then a line of two.",
    ru:
      "Карточка, которой нужно много места, часто не совпадает. Замените «Ползти прямо» двумя: сначала дорожка из четырёх пустых клеток, потом из двух.",
  }],
  manual: "teaching#coils",
  start: textOf(STRAIGHT_ON),
  solutions: [textOf(CLEAR_RUN, SHORT_RUN), textOf(SHORT_RUN)],
  opponents: [],
  options: { ticks: 40 },
  trials: [
    ...everyWay(
      field(`
      . > > > > > > > v
      . . . . . . . . v
      . . . . . . . . v
      . . . . . . . . v
      . . . . . . . . v
      v < < < < < < < <
      > > > > > > > A .
      . . . . . . . . .
      . . . . . . . . .`),
      24,
    ),
    ...everyWay(
      field(`
      . . . . . . . . .
      . . . . . . . . .
      . . A < < < < < <
      > > > > > > > > ^
      ^ . . . . . . . .
      ^ . . . . . . . .
      ^ . . . . . . . .
      ^ . . . . . . . .
      ^ < < < < < < . .`),
      24,
    ),
  ],
  needed: 28,
  goal: [{ measure: "ticks", least: 40 }],
  when: "end",
  small: 1,
  speed: 8,
};

const TO_A_HEAD = card(
  "A scrap with a head beyond it",
  "Огрызок, за которым голова",
  "H4\nH4\n.\n.\nT\n.\n@",
);

const underItsNose: BattleLevelSource = {
  title: { en: "Under its nose", ru: "Из-под носа" },
  task: {
    en:
      "Arrow is about to eat one of the scraps. Take that one first, and then the other: grow by two cells in 6 ticks.",
    ru:
      "Стрела вот-вот съест один из огрызков. Перехватите его, а потом съешьте второй: вырастите на две клетки за 6 тактов.",
  },
  hints: [{
    en:
      "Go for the scrap that has a head near it. Snakes move in a random order, so Arrow may have moved before you look.",
    ru:
      "Ползите к огрызку, возле которого чужая голова. Очередь ходов случайна, так что Стрела может успеть сделать шаг раньше вас.",
  }, {
    en:
      "Before the fan, add a card with its head at the bottom: a white tail two cells ahead, and green enemy heads five and six cells ahead.",
    ru:
      "Перед веером добавьте карточку с головой внизу: во второй клетке впереди белый хвост, в пятой и шестой — зелёные чужие головы.",
  }],
  manual: "rules",
  start: textOf(BITE, TAIL_NEAR),
  solutions: [
    textOf(BITE, TO_A_HEAD, TAIL_NEAR),
    textOf(
      card(
        "A near scrap with a head beyond it",
        "Близкий огрызок, за которым голова",
        "H5\nH5\nH5\nH5\nT4\nT4\n@",
      ),
      TAIL_NEAR,
    ),
  ],
  opponents: [ARROW, SCRAP, SCRAP],
  options: { ticks: 6 },
  trials: everyWay(
    field(`
    . . . . . . . . . .
    . . . . . . . . . .
    . . D . . . . . . .
    . . . . . . . . . .
    . . A . C . . . B <
    . . ^ . . . . . . ^
    . . ^ . . . . . . ^
    . . . . . . . . . ^
    . . . . . . . . . ^
    . . . . . . . . . ^`),
    16,
  ),
  goal: [growTo(5)],
  when: "ever",
  small: 2,
  quick: 6,
  speed: 2,
};

const catchTheRunner: BattleLevelSource = {
  title: { en: "Catch the runner", ru: "Догнать бегунью" },
  task: {
    en:
      "Runner is as fast as you, so only a short cut will catch it. Bite it twice within 30 ticks, in 30 trials of 48.",
    ru:
      "Бегунья не медленнее вас, и догнать её можно только наперерез. Укусите её дважды за 30 тактов в 30 испытаниях из 48.",
  },
  hints: [{
    en:
      "On its track you will never gain a step. Aim for where the tail will be later: that is where the body is now.",
    ru:
      "По её следу вы не отыграете ни шага. Цельтесь туда, где хвост окажется потом: сейчас там тело.",
  }, {
    en:
      "On card 2, paint green enemy bodies over the line of tails, and make it three cells wide. A wide fan is quicker still.",
    ru:
      "На карточке 2 закрасьте полоску хвостов зелёными чужими телами и расширьте её до трёх клеток. С широким веером выйдет ещё быстрее.",
  }],
  manual: "teaching#corners",
  start: RACER.text,
  solutions: [textOf(BITE, BODY_IN_LANE, ALONG_WALL), textOf(BITE, BODY_FAR)],
  opponents: [RUNNER],
  options: { ticks: 30 },
  trials: everyWay(PURSUIT, 48),
  needed: 30,
  goal: [growTo(PURSUIT.snakes[0].length + 2)],
  when: "ever",
  small: 2,
  quick: 12,
  speed: 4,
};

const twoHabits: BattleLevelSource = {
  title: { en: "Two habits", ru: "Две привычки" },
  task: {
    en:
      "One card climbs the stairs, and the other avoids the dead end. Fit both on a single card, and reach the flag on both fields.",
    ru:
      "Одна карточка ведёт по лесенке, другая — мимо тупика. Уместите обе на одной и доберитесь до флажка на обоих полях.",
  },
  hints: [{
    en:
      "White and yellow are separate AND groups. If the head asks for any one group, each is a pattern of its own.",
    ru:
      "Белая и жёлтая — разные группы И. Если голове хватает одной группы, каждая из них работает как отдельная карточка.",
  }, {
    en:
      "On the wall card, draw the bend of the body in yellow, on the side away from the wall. Set the head to “any one group”, and delete the other card.",
    ru:
      "На карточке со стеной нарисуйте жёлтым изгиб тела с той стороны, где нет стены. Задайте для головы «хотя бы одна», а другую карточку удалите.",
  }],
  manual: "groups#head",
  start: textOf(ROOMY_WALL, ZIGZAG),
  solutions: [
    textOf(
      card(
        "Along a wall, or in a zigzag",
        "Вдоль стены или зигзагом",
        ". . _\n# @ b2\n. . b2",
        "or",
      ),
    ),
  ],
  opponents: [],
  options: { ticks: 10 },
  trials: [...everyWay(STAIRS, 4), ...everyWay(SHORT_DEAD_END)],
  goal: [],
  when: "ever",
  cap: 1,
  quick: 7,
  speed: 2,
};

export const tactics: Chapter<BattleLevelSource> = {
  title: { en: "Tricks", ru: "Хитрости" },
  levels: {
    "stay-free": stayFree,
    "under-its-nose": underItsNose,
    "catch-the-runner": catchTheRunner,
    "two-habits": twoHabits,
  },
};
