import { ours, program, theirs } from "../../examples/autowar/stage.ts";
import type { BattleLevelSource, Chapter } from "../level.ts";
import { drawn, DUMMIES, NO_ENEMIES } from "./stage.ts";

export const memory: Chapter<BattleLevelSource> = {
  title: { en: "Memory", ru: "Память" },
  levels: {
    "three-doors": {
      title: { en: "Three doors", ru: "Три двери" },
      task: {
        en:
          "The robot remembers a number, X: 1 means the flag is on the left, 2 ahead, 3 on the right. `X<2.left` jumps if X is below 2.",
        ru:
          "Робот помнит число X: 1 — флажок слева, 2 — впереди, 3 — справа. `X<2.left` прыгает, если X меньше 2. Дойдите до флажка.",
      },
      hints: [{
        en: "There is no question for “equal”. If X is neither below 2 nor above 2, it is 2.",
        ru: "Вопроса «равно ли» нет. Если X не меньше и не больше двух, то это 2.",
      }, {
        en: "Add `X>2.right` after the first question, and a line `right: R F`.",
        ru: "Добавьте `X>2.right` после первого вопроса и строку `right: R F`.",
      }, {
        en:
          "For the small program, let all three ways end on the same `F`. `B` and then `R` make a left turn.",
        ru:
          "Для короткой программы пусть все три пути ведут к одной команде `F`. `B`, а затем `R` — это поворот налево.",
      }],
      start: program("X<2.left", "F", "left: L F"),
      solutions: [
        program("X<2.left X>2.right", "F", "left: L F", "right: R F"),
        program("X>2.right X>1.go B", "right: R", "go: F"),
      ],
      opponents: [],
      options: { size: 10, ticks: 6 },
      trials: [".x. *^x .x.", ".*. x^x .x.", ".x. x^* .x."].map((map, index) =>
        drawn(map, { x: index + 1 })
      ),
      goal: [],
      when: "ever",
      small: 5,
      quick: 2,
      speed: 1,
      manual: "registers#registers",
      teaches: ["register"],
    },
    "count-steps": {
      title: { en: "Count your steps", ru: "Считая шаги" },
      task: {
        en:
          "The flag is X steps away. `X-1.rest` takes 1 from X, and jumps if that goes below 0. Stop on the flag and stay there.",
        ru:
          "До флажка X шагов. `X-1.rest` вычитает из X единицу и прыгает, если вышло меньше 0. Встаньте на флажок и не уходите.",
      },
      hints: [{
        en: "Count before you step, because X may be 0.",
        ru: "Сначала считайте, потом шагайте: в X может оказаться и 0.",
      }, {
        en: "Make the first line `step: X-1.rest F G.step`.",
        ru: "Сделайте первую строку такой: `step: X-1.rest F G.step`.",
      }, {
        en: "Small: a command may jump to itself. Quick: count two steps at a time with `X-2`.",
        ru:
          "Короче: команда может прыгать сама на себя. Быстрее: считайте сразу по два шага командой `X-2`.",
      }],
      start: program("step: F G.step", "rest: P G.rest"),
      solutions: [
        program("step: X-1.rest F G.step", "rest: P G.rest"),
        "step: X-1.step F",
        program("two: X-2.last F F G.two", "last: X+1.rest F", "rest: G.rest"),
      ],
      opponents: [],
      options: { size: 10, ticks: 24 },
      trials: [5, 3, 7, 0].map((x) =>
        drawn(x > 0 ? `>${".".repeat(x - 1)}*x` : ">x", { x, onFlags: x === 0 })
      ),
      goal: [],
      when: "end",
      small: 2,
      quick: 11,
      speed: 6,
      manual: "registers#registers",
      teaches: ["arithmetic"],
    },
    "same-again": {
      title: { en: "The same again", ru: "Ещё столько же" },
      task: {
        en:
          "`X+1` adds 1 to X. Count your steps to the dummy, turn right, go just as far, and stay on the flag.",
        ru:
          "`X+1` прибавляет к X единицу. Сосчитайте шаги до манекена, поверните направо, пройдите столько же и останьтесь на флажке.",
      },
      hints: [{
        en: "X starts at 0. Add 1 after each step that worked.",
        ru: "Вначале в X ноль. Прибавляйте 1 после каждого удачного шага.",
      }, {
        en:
          "Put `X+1` after `F.turn`. After the turn, count down as before: `step: X-1.rest F G.step`.",
        ru:
          "Поставьте `X+1` после `F.turn`. После поворота считайте обратно, как раньше: `step: X-1.rest F G.step`.",
      }, {
        en: "To be quick, take two steps each time round a loop. Deal with an odd step separately.",
        ru:
          "Чтобы вышло быстрее, делайте в циклах по два шага за круг. Нечётный шаг учтите отдельно.",
      }],
      start: program("walk: F.turn G.walk", "turn: R", "rest: P G.rest"),
      solutions: [
        program("walk: F.turn X+1 G.walk", "turn: R", "step: X-1.rest F G.step", "rest: P G.rest"),
        program("walk: F.turn X+1 G.walk", "turn: R", "step: X-1.step F G.step"),
        program(
          "walk: F.turn F.odd X+1 G.walk",
          "odd: R F G.step",
          "turn: R",
          "step: X-1.step F F G.step",
        ),
      ],
      opponents: [DUMMIES],
      options: { size: 10, ticks: 32 },
      trials: [
        drawn(`
          >...#
          .....
          .....
          ...*.
          ...x.
        `),
        drawn(
          `
          >.....#
          .......
          .......
          .......
          .......
          .....*.
          .....x.
        `,
          { turns: 3 },
        ),
        drawn(
          `
          >..#
          ....
          ..*.
          ..x.
        `,
          { turns: 2 },
        ),
      ],
      goal: [],
      when: "end",
      small: 7,
      quick: 19,
      speed: 7,
      manual: "registers#registers",
    },
    "subroutine": {
      title: { en: "Say it once", ru: "Не повторяться" },
      task: {
        en:
          "`C.hunt` (`CALL`) runs the lines at `hunt:`, and `Q` (`QUIT`) comes back. Destroy the four dummies with at most 12 commands.",
        ru:
          "`C.hunt` (`CALL`) выполняет строки с метки `hunt:`, а `Q` (`QUIT`) возвращает назад. Уничтожьте четыре манекена, уложившись в 12 команд.",
      },
      hints: [{
        en:
          "The robot must hunt four times, and only the turns in between differ: right, left, left.",
        ru:
          "Охотиться нужно четыре раза, а разные только повороты между охотами: направо, налево, налево.",
      }, {
        en: "Make the first line `C.hunt R C.hunt L C.hunt L C.hunt`.",
        ru: "Сделайте первую строку такой: `C.hunt R C.hunt L C.hunt L C.hunt`.",
      }, {
        en:
          "One blow is enough for a dummy, and the last hunt needs no call if `hunt:` comes next.",
        ru:
          "Манекену хватает одного удара, а последней охоте не нужен вызов, если `hunt:` идёт следом.",
      }],
      start: program("C.hunt R C.hunt", "hunt: F.bite G.hunt", "bite: A.done G.bite", "done: Q"),
      solutions: [
        program(
          "C.hunt R C.hunt L",
          "C.hunt L C.hunt",
          "hunt: F.bite G.hunt",
          "bite: A.done G.bite",
          "done: Q",
        ),
        program("C.hunt R C.hunt L C.hunt L", "hunt: F.bite G.hunt", "bite: A Q"),
        program("C.hunt R C.hunt L C.hunt L", "hunt: F.bite F.bite F.bite G.hunt", "bite: A Q"),
      ],
      opponents: [DUMMIES],
      options: { size: 10, ticks: 70 },
      trials: [[3, 5, 7], [4, 7, 6], [2, 6, 5]].map(([corner, row, end]) => ({
        robots: [
          ours(0, 1, "E", 5),
          theirs(corner + 1, 1, "E", 20),
          theirs(corner, row + 1, "S", 20),
          theirs(end + 1, row, "E", 20),
          theirs(end, 3, "N", 20),
        ],
      })),
      goal: [NO_ENEMIES],
      when: "end",
      cap: 12,
      small: 10,
      quick: 40,
      speed: 10,
      manual: "registers#subroutines",
      teaches: ["C", "Q"],
    },
    "way-home": {
      title: { en: "The way home", ru: "Дорога домой" },
      task: {
        en:
          "`O` remembers your cell, `W` turns towards it, and `D` is how far it is. Destroy only the enemy ahead, then come home and stay.",
        ru:
          "`O` запоминает клетку, `W` поворачивает к ней, а `D` — расстояние до неё. Уничтожьте только врага впереди и вернитесь домой насовсем.",
      },
      hints: [{
        en: "Make `O` (`ORIENT`) the first command, above `walk:`. Leave the other dummy alone.",
        ru: "Поставьте `O` (`ORIENT`) первой командой, над `walk:`. Второй манекен не трогайте.",
      }, {
        en: "Repeat `W` (`WHERE`) and `F` while the distance is above 0: `done: W F D>0.done`.",
        ru: "Повторяйте `W` (`WHERE`) и `F`, пока расстояние больше нуля: `done: W F D>0.done`.",
      }, {
        en:
          "Quick: one turn is enough on a straight road. Small: the field has no edges, so a robot that never turns comes home too.",
        ru:
          "Быстрее: на прямой дороге хватит одного разворота. Короче: у поля нет краёв, так что домой можно прийти и не сворачивая.",
      }],
      start: program("walk: F.bite G.walk", "bite: A.done G.bite", "done:", "rest: P G.rest"),
      solutions: [
        program(
          "O",
          "walk: F.bite G.walk",
          "bite: A.done G.bite",
          "done: W F D>0.done",
          "rest: P G.rest",
        ),
        program("O", "walk: A F D>0.walk", "rest: G.rest"),
        program("O", "walk: F.bite G.walk", "bite: A W", "done: F D>0.done", "rest: G.rest"),
      ],
      opponents: [DUMMIES],
      options: { size: 10 },
      trials: [3, 4, 2, 5].map((steps, turns) => ({
        ...drawn(`>${".".repeat(steps - 1)}E . . #`, { turns, enemies: [20], onFlags: true }),
        // A robot that walks round and round must not be home by chance.
        ticks: 32 + 3 * turns,
      })),
      goal: [{ measure: "enemies", least: 1, most: 1 }],
      when: "end",
      small: 5,
      quick: 19,
      speed: 8,
      manual: "messages#pointer",
      teaches: ["O", "W", "D"],
    },
  },
};
