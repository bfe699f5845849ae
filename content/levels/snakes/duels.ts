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
      "A real round on the big field, against Snapper. Grow from 10 cells to 13 within 200 ticks, in 20 rounds of 50.",
    ru:
      "Настоящий раунд на большом поле против Цапки. Вырастите с 10 клеток до 13 за 200 тактов в 20 раундах из 50.",
  },
  hints: [{
    en: "Snapper sees one cell. A snake that sees six will find it first.",
    ru: "Цапка видит на одну клетку. Та, что видит на шесть, найдёт её первой.",
  }, {
    en:
      "Add a wide green fan of enemy tails, with the head in the bottom row. To be quicker, go straight on when no tail is in sight.",
    ru:
      "Добавьте широкий зелёный веер чужих хвостов с головой в нижнем ряду. А пока хвостов не видно, ползите прямо: так быстрее.",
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
  title: { en: "Break the ring", ru: "Разомкнуть кольцо" },
  task: {
    en:
      "If you and Hound are eating each other, get out of the ring alive. If Hound is stuck, bite it five times. You have 5 ticks.",
    ru:
      "Если вы с Ищейкой едите друг друга, вырвитесь из кольца. Если она застряла, укусите её пять раз. На всё 5 тактов.",
  },
  hints: [{
    en:
      "In a ring, nobody gains. You must let go there, and keep biting elsewhere. What is near your head only in the ring?",
    ru:
      "В кольце никто не растёт. Там хвост надо выпустить, а в остальных случаях кусать. Что бывает рядом с вашей головой только в кольце?",
  }, {
    en:
      "Before the bite, put a card that runs away: fill the three rows below your head with green enemy heads.",
    ru:
      "Перед укусом поставьте карточку для побега: заполните три ряда под своей головой зелёными чужими головами.",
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
      "Four snakes share the field, and yours is going hungry. Find out why, and grow to 15 cells within 120 ticks, in 25 rounds of 50.",
    ru:
      "На поле четыре змеи, и ваша голодает. Разберитесь почему и вырастите до 15 клеток за 120 тактов в 25 раундах из 50.",
  },
  hints: [{
    en: "In a crowd there is nearly always a head in sight. Which card decides most of your moves?",
    ru:
      "В толпе чья-нибудь голова видна почти всегда. Какая карточка решает большинство ваших ходов?",
  }, {
    en:
      "Delete the card that runs away. To be quicker, put a small fan before the big one, so that the nearest tail comes first.",
    ru:
      "Удалите карточку побега. А чтобы вышло быстрее, поставьте перед большим веером маленький: пусть ближний хвост будет первым.",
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
      "You face Hunter with a copy of its own cards. Improve them, and get longer than Hunter within 12 ticks, in 25 rounds of 50.",
    ru:
      "Против вас Охотница, и карточки у вас такие же. Улучшите их и станьте длиннее неё за 12 тактов в 25 раундах из 50.",
  },
  hints: [{
    en:
      "Watch what both snakes do while no tail is in sight. They dither, and a coiled snake is easy to catch.",
    ru:
      "Посмотрите, чем заняты обе змеи, пока хвостов не видно. Они топчутся на месте, а свернувшуюся змею легко догнать.",
  }, {
    en:
      "Add a card that goes straight on. Put it after the hunting cards, and before the one that looks for room.",
    ru:
      "Добавьте карточку «ползти прямо». Её место — после охотничьих карточек, перед той, что ищет простор.",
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
      "Viper sees tails better than you do, but it has a weakness. Be the longer snake after 50 ticks, in 30 rounds of 50.",
    ru:
      "Гадюка видит хвосты лучше вас, но слабость есть и у неё. Окажитесь длиннее через 50 тактов в 30 раундах из 50.",
  },
  hints: [{
    en:
      "Viper notices an enemy only by its tail. At the start, neither of you can see a tail. What can you see?",
    ru:
      "Гадюка замечает соперника только по хвосту. На старте хвостов не видно ни ей, ни вам. А что видно?",
  }, {
    en:
      "A body is far easier to find than a tail, and leads to one. After the fan of tails, add a green fan of enemy bodies.",
    ru:
      "Тело найти куда проще, чем хвост, а приведёт оно к хвосту. После веера из хвостов добавьте зелёный веер из чужих тел.",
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
