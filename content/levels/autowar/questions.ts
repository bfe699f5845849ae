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
          "Now you type the commands. The first letter is enough: `F` is `FORWARD`, `L` is `LEFT`, `R` is `RIGHT`. Reach the flag.",
        ru:
          "Теперь команды надо печатать. Хватит первой буквы: `F` — это `FORWARD`, `L` — `LEFT`, `R` — `RIGHT`. Дойдите до флажка.",
      },
      hints: [{
        en: "Type capital letters, with spaces between them: `F F L F`.",
        ru: "Пишите заглавными латинскими буквами через пробел: `F F L F`.",
      }, {
        en: "For the long way round, the robot takes five steps and turns left, again and again.",
        ru: "На длинном пути робот снова и снова делает пять шагов и поворачивает налево.",
      }, {
        en:
          "For a faster program: there is a shorter way across the edge of the field. It starts with `R`.",
        ru:
          "Чтобы программа стала быстрее: есть короткий путь через край поля. Он начинается с `R`.",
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
      title: { en: "Ally or enemy", ru: "Союзник или враг" },
      task: {
        en:
          "A real battle! `I.bite` (`IFENEMY`) jumps if an enemy is ahead. Bite enemies and turn away from allies. Destroy all the Grazers.",
        ru:
          "Настоящий бой! `I.bite` (`IFENEMY`) переходит к метке, если впереди враг. Кусайте врагов, обходите союзников. Уничтожьте Травоедов.",
      },
      hints: [{
        en:
          "The robot jumps to `bump:` when somebody is in its way. Before it turns, ask whether that is an enemy.",
        ru:
          "Робот переходит к `bump:`, когда кто-то стоит на пути. Прежде чем поворачивать, спросите, не враг ли это.",
      }, {
        en:
          "Change the second line to `bump: I.bite R G.walk`, and add a line `bite: A.walk G.bite`.",
        ru:
          "Замените вторую строку на `bump: I.bite R G.walk` и добавьте строку `bite: A.walk G.bite`.",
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
          "A tick has 20 units of time. A bite takes 20, a turn takes 10, and the question `I` takes 5. Find and destroy the enemy in 3 ticks.",
        ru:
          "Такт делится на 20 долей. Укус занимает 20 долей, поворот — 10, вопрос `I` — 5. Найдите и уничтожьте врага за 3 такта.",
      },
      hints: [{
        en:
          "The bite needs the whole third tick. That leaves 40 units for finding the enemy, but this program can take 45.",
        ru:
          "Весь третий такт уйдёт на укус. На поиски врага остаётся 40 долей, а этой программе может понадобиться 45.",
      }, {
        en:
          "You do not need `I`. `R.bite` turns, and then jumps if anybody is ahead. That takes no extra time.",
        ru:
          "Вопрос `I` не нужен. `R.bite` поворачивает и переходит к метке, если впереди кто-то стоит. Лишнего времени на это не уходит.",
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
          "`N` is the number of enemies next to you. `N>0.face` jumps if there are any. Find the enemy beside the road and destroy it.",
        ru:
          "`N` — число врагов в соседних клетках. `N>0.face` переходит к метке, если они есть. Найдите врага у дороги и уничтожьте его.",
      },
      hints: [{
        en:
          "Ask `N>0.face` after every step. Turning to look left and right each time would be too slow.",
        ru:
          "Спрашивайте `N>0.face` после каждого шага. Каждый раз поворачиваться налево и направо слишком долго.",
      }, {
        en:
          "`N` does not say which side the enemy is on. Look left with `L.bite`. If nobody is there, turn round with `B`.",
        ru:
          "`N` не сообщает, с какой стороны враг. Посмотрите налево командой `L.bite`. Если там никого нет, развернитесь командой `B`.",
      }, {
        en:
          "For a shorter program: `N<1.walk` jumps when no enemy is near. It can replace both `N>0.face` and `G.walk`.",
        ru:
          "Чтобы программа стала короче: `N<1.walk` переходит к метке, когда врагов рядом нет. Она заменит сразу `N>0.face` и `G.walk`.",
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
      manual: "fighting#neighbours",
      teaches: ["N"],
    },
    "fill-the-row": {
      title: { en: "Fill the row", ru: "Заполнить ряд" },
      task: {
        en:
          "`E<98.rest` jumps if the energy is below 98. Step only when the robot is ready to divide. Get a robot onto all four flags.",
        ru:
          "`E<98.rest` переходит к метке, если энергии меньше 98. Шагайте, только когда робот готов разделиться. Займите все четыре флажка.",
      },
      hints: [{
        en:
          "There is room for only three steps. So the robot must divide at every step, and leave a new robot behind it.",
        ru:
          "Места хватит только на три шага. Значит, на каждом шаге робот должен делиться и оставлять позади нового робота.",
      }, {
        en: "Change `G.rest` to `E<98.rest`, and add `F` after it.",
        ru: "Замените `G.rest` на `E<98.rest`, а после неё добавьте `F`.",
      }, {
        en:
          "For a faster program: the robot cannot rest in the tick when it asks the question. Put several `P` before the question.",
        ru:
          "Чтобы программа стала быстрее: в такте с вопросом робот не отдыхает. Поставьте перед вопросом несколько `P`.",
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
