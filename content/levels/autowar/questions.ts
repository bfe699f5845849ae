import { GRAZER } from "../../examples/autowar/armies.ts";
import { program, SLEEPER } from "../../examples/autowar/stage.ts";
import { type BattleLevelSource, type Chapter, seeds } from "../level.ts";
import { drawn, DUMMIES, NO_ENEMIES, threeWays } from "./stage.ts";

export const questions: Chapter<BattleLevelSource> = {
  title: { en: "Look around", ru: "Осмотритесь" },
  levels: {
    "short-names": {
      title: { en: "One letter will do", ru: "Хватит одной буквы" },
      task: {
        en:
          "Now you type. A command's first letter is enough: `F` is `FORWARD`, `L` is `LEFT`, `R` is `RIGHT`. Reach the flag.",
        ru:
          "Теперь печатайте сами. Хватит первой буквы команды: `F` — это `FORWARD`, `L` — `LEFT`, `R` — `RIGHT`. Дойдите до флажка.",
      },
      hints: [{
        en: "Type capitals, with spaces between them: `F F L F`.",
        ru: "Пишите заглавными латинскими буквами через пробел: `F F L F`.",
      }, {
        en: "The long way is five steps and a left turn, over and over.",
        ru: "Длинный путь — это пять шагов и поворот налево, снова и снова.",
      }, {
        en: "The quick way starts with `R` and goes over the edge.",
        ru: "Быстрый путь начинается с `R` и ведёт через край поля.",
      }],
      start: "F F F L",
      solutions: ["F F F F F L", "R F F F F L F F R F"],
      opponents: [],
      options: { size: 10, ticks: 24 },
      trials: threeWays(`
          .x.xx.....
          .x...x....
          ..xx*...x.
          ....xxx.x.
          ......x.x.
          ......x.x.
          ..xxxxx.x.
          .x>.....x.
          .x.xxxxx..
          .x.x......
        `),
      goal: [],
      when: "ever",
      small: 6,
      quick: 10,
      speed: 4,
      manual: "programs#parts",
      teaches: ["short names"],
    },
    "first-battle": {
      title: { en: "Friend or foe", ru: "Свой или чужой" },
      task: {
        en:
          "A real battle! `I.bite` (`IFENEMY`) jumps if an enemy is ahead. Bite enemies, turn away from friends, and destroy the Grazers.",
        ru:
          "Настоящий бой! `I.bite` (`IFENEMY`) прыгает, если впереди враг. Врагов бейте, от своих отворачивайте. Уничтожьте всех Травоедов.",
      },
      hints: [{
        en: "At `bump:` somebody is in the way. Ask who it is before you turn.",
        ru: "На метке `bump:` кто-то стоит на пути. Прежде чем поворачивать, узнайте, кто это.",
      }, {
        en: "Make it `bump: I.bite R G.walk`, and add a line `bite: A.walk G.bite`.",
        ru: "Сделайте так: `bump: I.bite R G.walk`, и добавьте строку `bite: A.walk G.bite`.",
      }],
      start: program("walk: F.bump F.bump G.walk", "bump: R G.walk"),
      solutions: [
        program("walk: F.bump F.bump G.walk", "bump: I.bite R G.walk", "bite: A.walk G.bite"),
        program("walk: F.bump F.bump G.walk", "bump: A R"),
        program(
          "walk: F.bump F.bump F.bump",
          "F.bump F.bump F.bump G.walk",
          "bump: I.bite R G.walk",
          "bite: A.walk A.walk A.walk G.bite",
        ),
      ],
      opponents: [GRAZER],
      options: { size: 10, ticks: 600 },
      trials: seeds(4),
      goal: [NO_ENEMIES],
      when: "end",
      small: 5,
      quick: 250,
      speed: 60,
      manual: "fighting",
      teaches: ["I"],
    },
    "quick-look": {
      title: { en: "No time to lose", ru: "Не теряя ни такта" },
      task: {
        en:
          "A tick has 20 units of time: a blow takes 20, a turn 10, and `I` takes 5. Find and destroy the enemy in 3 ticks.",
        ru:
          "В такте 20 долей: удар занимает 20, поворот — 10, а `I` — 5. Найдите и уничтожьте врага за 3 такта.",
      },
      hints: [{
        en:
          "The blow needs the third tick to itself. That leaves 40 units for the search, and this one takes 45.",
        ru:
          "Третий такт целиком уйдёт на удар. На поиски остаётся 40 долей, а сейчас они занимают 45.",
      }, {
        en: "A turn looks ahead for free: `R.bite` jumps if anybody is there.",
        ru: "Поворот и сам смотрит вперёд, причём даром: `R.bite` прыгает, если там кто-то есть.",
      }],
      start: program("I.bite R I.bite R I.bite R", "bite: A"),
      solutions: [program("R.bite R.bite R.bite R.bite", "bite: A")],
      opponents: [SLEEPER],
      options: { size: 10, ticks: 3 },
      trials: ["... W^. ...", ".N. .^. ...", "... .^E ...", "... .^. .S."].map((map) =>
        drawn(map, { energy: 50, enemies: [9] })
      ),
      goal: [NO_ENEMIES],
      when: "end",
      small: 5,
      quick: 3,
      speed: 1,
      manual: "time-and-energy#time",
    },
    "next-door": {
      title: { en: "Next door", ru: "Совсем рядом" },
      task: {
        en:
          "`N` counts the enemies next to you, and `N>0.face` jumps if there are any. Find the one beside the road and destroy it.",
        ru:
          "`N` считает врагов вплотную к вам, а `N>0.face` прыгает, если они есть. Найдите врага у дороги и уничтожьте его.",
      },
      hints: [{
        en: "Ask `N>0.face` after every step. Looking both ways each time would be too slow.",
        ru:
          "Спрашивайте `N>0.face` после каждого шага. Каждый раз вертеть головой — слишком долго.",
      }, {
        en:
          "`N` does not say which side. Try one with `L.bite`, and otherwise turn round with `B`.",
        ru:
          "`N` не говорит, с какой стороны враг. Проверьте одну командой `L.bite`, а иначе развернитесь: `B`.",
      }, {
        en:
          "`N<1.walk` jumps while nobody is near, so it can replace both `N>0.face` and `G.walk`.",
        ru: "`N<1.walk` прыгает, пока рядом никого нет, и заменяет сразу `N>0.face` и `G.walk`.",
      }],
      start: program("walk: F G.walk", "face: L", "bite: A"),
      solutions: [
        program("walk: F N>0.face G.walk", "face: L.bite B", "bite: A"),
        program("walk: F N<1.walk", "L.bite B", "bite: A"),
      ],
      opponents: [DUMMIES],
      options: { size: 10, ticks: 16 },
      trials: [
        "xxxxNxxx >....... xxxxxxxx",
        "xxxxxxxx >....... xxxxxxSx",
        "xxxxxxxx >....... xxSxxxxx",
        "xxxxxxxN >....... xxxxxxxx",
      ].map((map, turns) => drawn(map, { turns, enemies: [20] })),
      goal: [NO_ENEMIES],
      when: "end",
      small: 5,
      quick: 15,
      speed: 4,
      manual: "fighting",
      teaches: ["N"],
    },
    "fill-the-row": {
      title: { en: "Fill the row", ru: "Заполнить ряд" },
      task: {
        en:
          "`E<98.rest` jumps while energy is below 98. Step only when the step will divide the robot, and take all four flags.",
        ru:
          "`E<98.rest` прыгает, пока энергии меньше 98. Шагайте, только когда шаг разделит робота, и займите все четыре флажка.",
      },
      hints: [{
        en: "There is room for only three steps, so each must leave a child behind.",
        ru: "Места хватит лишь на три шага, так что каждый должен оставить потомка.",
      }, {
        en: "Put `E<98.rest` in place of `G.rest`, and `F` after it.",
        ru: "Замените `G.rest` на `E<98.rest`, а следом поставьте `F`.",
      }, {
        en: "The question spoils a tick of rest. Ask it less often to be quicker.",
        ru: "Вопрос отнимает у отдыха целый такт. Чтобы вышло быстрее, задавайте его реже.",
      }],
      start: "rest: P G.rest",
      solutions: [program("rest: P E<98.rest", "F"), program("rest: P P P P E<98.rest", "F")],
      opponents: [],
      options: { size: 10, ticks: 200 },
      trials: [90, 60, 76].map((energy, turns) =>
        drawn("xxxxxx x>***x xxxxxx", { turns, energy, onFlags: true })
      ),
      goal: [],
      when: "ever",
      small: 3,
      quick: 100,
      speed: 30,
      manual: "time-and-energy#energy",
      teaches: ["E"],
    },
  },
};
