import { ARROW, HOUND, HUNTER, SNAPPER } from "../../examples/snakes/bots.ts";
import {
  BITE,
  BODY_FAR,
  BODY_IN_LANE,
  KEEP_OFF_WALL,
  ROOM,
  STRAIGHT_ON,
  TAIL_ASIDE,
  TAIL_FAR,
  TAIL_NEAR,
} from "../../examples/snakes/cards.ts";
import { card, field, snake, textOf } from "../../examples/snakes/drawing.ts";
import { type BattleLevelSource, type Chapter, seeds } from "../level.ts";
import { everyWay, growTo, upright } from "./staging.ts";

/** Whole rounds turn on chance, and it takes this many to even it out. */
const ROUNDS = 50;

const firstHunt: BattleLevelSource = {
  title: { en: "The first hunt", ru: "Первая охота" },
  task: {
    en:
      "Fight Snapper on the full field. Grow from 10 cells to 13 within 200 ticks, in at least 20 of the 50 trials.",
    ru:
      "Сразитесь с Цапкой на большом поле. Вырастите с 10 клеток до 13 за 200 тактов хотя бы в 20 испытаниях из 50.",
  },
  hints: [{
    en:
      "Snapper sees a tail only when it is next to its head. If your snake sees six cells ahead, it will find Snapper's tail first.",
    ru:
      "Цапка видит хвост, только когда он рядом с головой. Если ваша змея будет видеть на шесть клеток, она найдёт хвост Цапки первой.",
  }, {
    en:
      "Add a card with the head in the bottom row and a wide fan of green enemy tails. To finish sooner, add a last card that goes straight on.",
    ru:
      "Добавьте карточку с головой в нижнем ряду и широким веером из зелёных чужих хвостов. Чтобы справиться быстрее, добавьте в конец карточку «Ползти прямо».",
  }],
  manual: "teaching#hunt",
  start: SNAPPER.text,
  solutions: [HOUND.text, textOf(TAIL_FAR), textOf(BITE, TAIL_NEAR, TAIL_ASIDE, STRAIGHT_ON)],
  opponents: [SNAPPER],
  options: { ticks: 200 },
  trials: seeds(ROUNDS),
  needed: 20,
  goal: [growTo(13)],
  when: "ever",
  small: 1,
  quick: 30,
  speed: 15,
};

const RING = field(`
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . > > > v . . .
  . . . ^ . . A . . .
  . . . B . . v . . .
  . . . ^ < < < . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .`);

const EASY_MEAL = field(`
  B < . . . . . . . .
  > ^ . . . . . . . .
  ^ . . . . . . . . .
  ^ . . . . . . . . .
  ^ < < < < < < < < .
  . . . . . . . . ^ .
  . . . . . . . . A .
  . . . . . . . . ^ .
  . . . . . . . . ^ .
  . . . . . . . . . .`);

const FLEE = card(
  "Away from an enemy's head",
  "Прочь от чужой головы",
  `. . . @ . . .\n${"H4 H4 H4 H4 H4 H4 H4\n".repeat(3)}`,
);

const breakTheRing: BattleLevelSource = {
  title: { en: "Break the ring", ru: "Разорвать кольцо" },
  task: {
    en:
      "If you and Hound are biting each other in a ring, get away alive. If Hound is stuck, bite it five times. You have 5 ticks.",
    ru:
      "Если вы с Ищейкой кусаете друг друга по кругу, вырвитесь из кольца. Если Ищейка застряла, укусите её пять раз. У вас 5 тактов.",
  },
  hints: [{
    en:
      "In a ring, neither snake grows, so yours must stop biting there. What can it see near its head in the ring, but not when Hound is stuck?",
    ru:
      "В кольце ни одна змея не растёт, поэтому там кусать не нужно. Что ваша змея видит рядом с собой в кольце, но не видит, когда Ищейка застряла?",
  }, {
    en:
      "Add a card that runs away, and put it before the bite. Fill the three rows below your head with green enemy heads.",
    ru:
      "Добавьте карточку для побега и поставьте её перед укусом. Заполните три ряда под своей головой зелёными чужими головами.",
  }],
  manual: "teaching#break",
  start: ARROW.text,
  solutions: [textOf(FLEE, BITE, STRAIGHT_ON), textOf(FLEE, BITE)],
  opponents: [HOUND],
  options: { ticks: 5 },
  trials: [
    ...everyWay({ ...RING, goal: [{ measure: "ring", most: 0 }, growTo(2)] }),
    ...everyWay({ ...EASY_MEAL, goal: [growTo(8)] }, 4),
  ],
  goal: [],
  when: "end",
  small: 2,
  speed: 2,
};

const WARY = card(
  "Away from any head in sight",
  "Прочь от любой видимой головы",
  `. . . @ . . .\n${"H4 H4 H4 H4 H4 H4 H4\n".repeat(6)}`,
);

const crowd: BattleLevelSource = {
  title: { en: "In a crowd", ru: "В толпе" },
  task: {
    en:
      "Your snake bites too seldom in a battle of four. Find out why. Grow to 15 cells within 120 ticks, in at least 25 of the 50 trials.",
    ru:
      "В бою вчетвером ваша змея кусает слишком редко. Найдите причину. Вырастите до 15 клеток за 120 тактов хотя бы в 25 испытаниях из 50.",
  },
  hints: [{
    en:
      "With four snakes, an enemy's head is nearly always in sight. Look at the numbers under your cards. Which card decides most of the moves?",
    ru:
      "Когда змей четыре, чья-нибудь голова видна почти всегда. Посмотрите на числа под карточками. Какая из них выбирает больше всего ходов?",
  }, {
    en:
      "Delete the card that runs away. To finish sooner, put a small fan before the big one, so that the snake goes for the nearest tail.",
    ru:
      "Удалите карточку, которая уводит от чужих голов. Чтобы справиться быстрее, поставьте перед большим веером маленький: тогда змея выберет ближний хвост.",
  }],
  manual: "teaching#crowd",
  start: textOf(WARY, BITE, TAIL_FAR),
  solutions: [HOUND.text, textOf(TAIL_FAR), textOf(BITE, TAIL_NEAR, TAIL_FAR)],
  opponents: [SNAPPER, SNAPPER, SNAPPER],
  options: { ticks: 120 },
  trials: seeds(ROUNDS),
  needed: 25,
  goal: [growTo(15)],
  when: "ever",
  small: 1,
  quick: 50,
  speed: 10,
};

const beatTheHunter: BattleLevelSource = {
  title: { en: "Beat the Hunter", ru: "Победить Охотницу" },
  task: {
    en:
      "You start with the same cards as Hunter. Improve them, and get longer than Hunter within 12 ticks, in at least 25 of the 50 trials.",
    ru:
      "У вас те же карточки, что у Охотницы. Улучшите их и станьте длиннее неё за 12 тактов хотя бы в 25 испытаниях из 50.",
  },
  hints: [{
    en:
      "Watch both snakes while they see no tail. They keep turning and stay in about the same place, so their tails are easy to catch.",
    ru:
      "Посмотрите на обеих змей, пока они не видят хвостов. Они всё время сворачивают и остаются почти на месте, поэтому их легко догнать.",
  }, {
    en:
      "Add a card that goes straight on. Put it after the fan of tails, and before the card that looks for room.",
    ru:
      "Добавьте карточку «Ползти прямо». Поставьте её после веера из хвостов, перед карточкой, которая ищет свободное место.",
  }],
  manual: "traps#no-card",
  start: HUNTER.text,
  solutions: [textOf(BITE, TAIL_FAR, STRAIGHT_ON, ROOM), textOf(TAIL_FAR, STRAIGHT_ON)],
  opponents: [HUNTER],
  options: { ticks: 12 },
  trials: everyWay({ size: 23, snakes: [upright(11, 15, 22), upright(11, 7, 0)] }, ROUNDS),
  needed: 25,
  goal: [{ measure: "win" }],
  when: "ever",
  small: 2,
  quick: 10,
  speed: 3,
};

const VIPER = snake(
  "Viper",
  "Гадюка",
  BITE,
  TAIL_NEAR,
  TAIL_FAR,
  TAIL_ASIDE,
  STRAIGHT_ON,
  KEEP_OFF_WALL,
);

const beatTheViper: BattleLevelSource = {
  title: { en: "Beat the Viper", ru: "Победить Гадюку" },
  task: {
    en:
      "Viper sees tails better than you do, but it has a weakness. Be the longer snake after 50 ticks, in at least 30 of the 50 trials.",
    ru:
      "Гадюка видит хвосты лучше вас, но у неё есть слабое место. Окажитесь длиннее неё через 50 тактов хотя бы в 30 испытаниях из 50.",
  },
  hints: [{
    en:
      "Viper's cards look only for an enemy's tail. At the start, neither snake can see a tail. Which part of Viper can your snake see?",
    ru:
      "Карточки Гадюки ищут у соперника только хвост. В начале боя хвостов не видно ни ей, ни вам. А какую часть Гадюки ваша змея видит?",
  }, {
    en:
      "A body is much easier to find than a tail, and it leads to the tail. After the fan of tails, add a card with a fan of green enemy bodies.",
    ru:
      "Тело найти гораздо проще, чем хвост, и оно приведёт к хвосту. После веера из хвостов добавьте карточку с веером из зелёных чужих тел.",
  }],
  manual: "teaching#opening",
  start: textOf(BITE, TAIL_FAR, STRAIGHT_ON, ROOM),
  solutions: [textOf(BITE, TAIL_FAR, BODY_FAR, STRAIGHT_ON, ROOM), textOf(TAIL_FAR, BODY_IN_LANE)],
  opponents: [VIPER],
  options: { ticks: 50 },
  trials: everyWay({ size: 17, snakes: [upright(7, 7, 16), upright(9, 7, 16)] }, ROUNDS),
  needed: 30,
  goal: [{ measure: "win" }],
  when: "end",
  small: 2,
  quick: 10,
  speed: 8,
};

export const duels: Chapter<BattleLevelSource> = {
  title: { en: "Real battles", ru: "Настоящие бои" },
  levels: {
    "first-hunt": firstHunt,
    "break-the-ring": breakTheRing,
    "crowd": crowd,
    "beat-the-hunter": beatTheHunter,
    "beat-the-viper": beatTheViper,
  },
};
