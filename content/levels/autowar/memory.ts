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
          "Reach the flag. The robot remembers the way as a number, X: 1 is left, 2 is ahead, 3 is right. `X<2.left` jumps if X is below 2.",
        ru:
          "Дойдите до флажка. Где он, подскажет число X: 1 — слева, 2 — впереди, 3 — справа. `X<2.left` переходит к метке, если X меньше 2.",
      },
      hints: [{
        en:
          "You cannot ask whether X is equal to 2. But if X is not below 2 and not above 2, it must be 2.",
        ru:
          "Спросить, равен ли X двум, нельзя. Но если X не меньше 2 и не больше 2, значит, он равен 2.",
      }, {
        en: "Add `X>2.right` after the first question. Then add a last line, `right: R F`.",
        ru:
          "После первого вопроса добавьте `X>2.right`, а в конец программы — строку `right: R F`.",
      }, {
        en:
          "For a shorter program: use one `F` for all three cases. `B` followed by `R` is the same as a left turn.",
        ru:
          "Чтобы программа стала короче: обойдитесь одной `F` для всех трёх случаев. `B`, а затем `R` — то же самое, что поворот налево.",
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
          "The flag is X steps away. `X-1.rest` takes 1 from X, and jumps if X is then below 0. Stop on the flag and stay there.",
        ru:
          "До флажка X шагов. `X-1.rest` вычитает 1 из X и переходит к метке, если получилось меньше 0. Встаньте на флажок и не уходите.",
      },
      hints: [{
        en: "Take 1 from X before each step, not after it, because X may be 0 at the start.",
        ru: "Вычитайте единицу перед шагом, а не после него: в X с самого начала может быть 0.",
      }, {
        en: "Change the first line to `step: X-1.rest F G.step`.",
        ru: "Замените первую строку на `step: X-1.rest F G.step`.",
      }, {
        en:
          "For a shorter program: a command can jump to itself, as in `step: X-1.step`. For a faster one: use `X-2`, and take two steps at a time.",
        ru:
          "Чтобы программа стала короче: команда может переходить сама к себе, например `step: X-1.step`. Чтобы стала быстрее: вычитайте `X-2` и делайте сразу два шага.",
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
          "`X+1` adds 1 to X. Count your steps to the dummy. Then turn right, take the same number of steps, and stay on the flag.",
        ru:
          "`X+1` прибавляет 1 к X. Сосчитайте шаги до манекена. Потом поверните направо, пройдите столько же и останьтесь на флажке.",
      },
      hints: [{
        en: "X is 0 at the start. Add 1 to it after each step that the robot takes.",
        ru: "Вначале в X записан 0. Прибавляйте 1 после каждого удачного шага.",
      }, {
        en:
          "Add `X+1` after `F.turn`. After the turn, count the steps back down with the line `step: X-1.rest F G.step`.",
        ru:
          "Добавьте `X+1` после `F.turn`. После поворота отсчитайте столько же шагов строкой `step: X-1.rest F G.step`.",
      }, {
        en:
          "For a faster program: count pairs of steps. If the number of steps is odd, take the extra step separately.",
        ru:
          "Чтобы программа стала быстрее: считайте шаги парами. Если число шагов нечётное, лишний шаг сделайте отдельно.",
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
          "`C.hunt` (`CALL`) jumps to `hunt:`, and `Q` (`QUIT`) goes back to where it left. Destroy four dummies with at most 12 commands.",
        ru:
          "`C.hunt` (`CALL`) переходит к `hunt:`, а `Q` (`QUIT`) возвращает обратно. Уничтожьте четыре манекена. Команд — не больше 12.",
      },
      hints: [{
        en:
          "The lines from `hunt:` walk up to one dummy and destroy it. Call them four times. Between the calls, turn right, then left, then left.",
        ru:
          "Строки начиная с `hunt:` ведут робота к одному манекену и уничтожают его. Вызовите их четыре раза. Между вызовами поверните направо, налево и ещё раз налево.",
      }, {
        en: "Change the first line to `C.hunt R C.hunt L C.hunt L C.hunt`.",
        ru: "Замените первую строку на `C.hunt R C.hunt L C.hunt L C.hunt`.",
      }, {
        en:
          "For a shorter program: one bite is enough for a dummy. You can also delete the last `C.hunt`, because the line `hunt:` comes next anyway.",
        ru:
          "Чтобы программа стала короче: манекену хватает одного укуса. Последнюю `C.hunt` тоже можно убрать, ведь строка `hunt:` и так идёт следом.",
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
          "`O` remembers this cell, `W` turns towards it, and `D` is the distance to it. Destroy only the enemy ahead, then come back and stay.",
        ru:
          "`O` запоминает клетку, `W` поворачивает к ней, `D` — расстояние до неё. Уничтожьте только врага впереди, вернитесь и не уходите.",
      },
      hints: [{
        en: "Make `O` (`ORIENT`) the first command, above `walk:`. Do not bite the other dummy.",
        ru: "Поставьте `O` (`ORIENT`) первой командой, над `walk:`. Второй манекен не кусайте.",
      }, {
        en:
          "To come back, repeat `W` (`WHERE`) and `F` for as long as the distance is above 0: `done: W F D>0.done`.",
        ru:
          "Чтобы вернуться, повторяйте `W` (`WHERE`) и `F`, пока расстояние больше 0: `done: W F D>0.done`.",
      }, {
        en:
          "For a faster program: the way back is straight, so one `W` is enough. For a shorter one: do not turn at all. The robot will cross the edge of the field and come home from the other side.",
        ru:
          "Чтобы программа стала быстрее: обратный путь прямой, поэтому хватит одной `W`. Чтобы стала короче: не поворачивайте совсем. Робот перейдёт через край поля и вернётся домой с другой стороны.",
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
