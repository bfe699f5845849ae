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

const SHORT_RUN = card("Two empty cells ahead", "Впереди две пустые клетки", "_\n_\n@");

const stayFree: BattleLevelSource = {
  title: { en: "Stay free", ru: "Не запутаться" },
  task: {
    en:
      "A long snake easily gets tangled in its own body. Keep this one moving for 40 ticks, in at least 28 of the 48 trials.",
    ru:
      "Длинная змея легко запутывается в своём теле. Пусть эта ползает 40 тактов и не застревает хотя бы в 28 испытаниях из 48.",
  },
  hints: [{
    en:
      "Going straight on leads the snake into a corner. Draw a line of “Empty” cells ahead of the head, and it will turn to where there is room.",
    ru:
      "Если ползти только прямо, змея попадёт в угол. Нарисуйте перед головой дорожку из клеток «Пусто», и она свернёт туда, где просторно.",
  }, {
    en:
      "A card that asks for a lot of room often does not match. Replace “Go straight on” with two cards: first a line of four “Empty” cells, then a line of two.",
    ru:
      "Карточка, которой нужно много места, часто не совпадает. Замените «Ползти прямо» двумя карточками: на первой нарисуйте четыре клетки «Пусто» в линию, на второй — две.",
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
  title: { en: "Get there first", ru: "Успеть первой" },
  task: {
    en:
      "Arrow is about to eat one of the scraps. Take that one first, and then the other: grow by two cells in 6 ticks.",
    ru:
      "Стрела вот-вот съест один из огрызков. Перехватите его, а потом съешьте второй: вырастите на две клетки за 6 тактов.",
  },
  hints: [{
    en:
      "Go for the scrap that has an enemy's head near it. Snakes move in random order, so Arrow may already be one cell closer when your snake moves.",
    ru:
      "Ползите к тому огрызку, возле которого чужая голова. Очередь ходов случайна, поэтому к вашему ходу Стрела может оказаться уже на клетку ближе.",
  }, {
    en:
      "Add a card before the fan, and drag its head to the bottom row. Draw a white tail two cells above the head, and green enemy heads five and six cells above it.",
    ru:
      "Добавьте карточку перед веером и перетащите на ней голову в нижний ряд. Во второй клетке над головой нарисуйте белый хвост, а в пятой и шестой — зелёные чужие головы.",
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
      "Runner is as fast as you, so you need a shorter path. Bite it twice within 30 ticks, in at least 30 of the 48 trials.",
    ru:
      "Бегунья ползёт с той же скоростью, поэтому срежьте путь. Укусите её дважды за 30 тактов хотя бы в 30 испытаниях из 48.",
  },
  hints: [{
    en:
      "If you follow Runner's path, you never get closer. Crawl towards its body instead: the tail will soon be where the body is now.",
    ru:
      "Если повторять путь Бегуньи, вы к ней не приблизитесь. Ползите к её телу: хвост скоро окажется там, где сейчас тело.",
  }, {
    en:
      "On card 2, replace the line of tails with green enemy bodies, and make the line three cells wide. A wide fan catches Runner even sooner.",
    ru:
      "На карточке 2 замените линию хвостов зелёными чужими телами и расширьте её до трёх клеток. С широким веером змея догонит Бегунью ещё быстрее.",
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
  title: { en: "Two pictures on one card", ru: "Два рисунка в одном" },
  task: {
    en:
      "One card crawls in a zigzag, and the other avoids a dead end. Draw both on a single card, and reach the flag on both fields.",
    ru:
      "Одна карточка ведёт зигзагом, другая — мимо тупика. Уместите оба рисунка на одной карточке и доберитесь до флажка на обоих полях.",
  },
  hints: [{
    en:
      "White and yellow are two separate AND groups. With a green head, the card matches if all the white cells match, or if all the yellow ones do.",
    ru:
      "Белая и жёлтая — две разные группы И. Если голова зелёная, карточке достаточно, чтобы совпали все белые клетки или все жёлтые.",
  }, {
    en:
      "On the wall card, draw the bend of the body in yellow, on the side away from the wall. Press the green head, “any one group”. Then delete the other card.",
    ru:
      "На карточке со стеной нарисуйте жёлтым изгиб тела с той стороны, где нет стены. Нажмите на зелёную голову с подписью «хотя бы одна». Другую карточку удалите.",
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
