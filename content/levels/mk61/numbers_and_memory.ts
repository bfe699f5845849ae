import type { ScriptLine } from "../../../engine/mk61/recording/recording.ts";
import type { CalculatorLevelSource, Chapter } from "../level.ts";
import { run, startWith, trialsOf } from "./trials.ts";

function savings(coins: number[]): ScriptLine[] {
  let total = 0;
  return coins.map((coin) => ({ keys: startWith(coin), R1: String(total += coin) }));
}

export const numbersAndMemory: Chapter<CalculatorLevelSource> = {
  title: { en: "Numbers and memory", ru: "Числа и память" },
  levels: {
    "minutes": {
      title: { en: "How many minutes?", ru: "Сколько минут?" },
      task: {
        en:
          "A film lasts Y hours and X minutes. How many minutes is that in all? A program can type numbers too: `6` `0` is 60.",
        ru:
          "Фильм идёт Y часов и X минут. Сколько это всего минут? Программа тоже умеет набирать числа: `6` `0` — это 60.",
      },
      hints: [{
        en:
          "A new number goes into X, and the others move up the stack. They move down again after `+` or `×`.",
        ru:
          "Новое число попадает в X, а остальные поднимаются по стеку. После `+` или `×` они снова опускаются.",
      }, {
        en:
          "Bring the hours into X with `↔`, and multiply them with `6 0 ×`. The minutes are then in Y, ready for `+`.",
        ru:
          "Переставьте часы в X клавишей `↔` и умножьте их: `6 0 ×`. Минуты окажутся в Y, останется нажать `+`.",
      }],
      start: "",
      solutions: ["↔  6  0  ×  +  С/П"],
      trials: trialsOf((hours, minutes) => hours * 60 + minutes, [
        [[1, 30]],
        [[2, 5]],
        [[0, 45], [3, 0]],
      ]),
      tools: ["6", "0", "↔", "В↑", "+", "×", "÷", "С/П"],
      teaches: ["digit"],
      manual: "primer",
      small: 6,
      quick: 6,
    },

    "hypotenuse": {
      title: { en: "The long side", ru: "Гипотенуза" },
      task: {
        en:
          "The short sides of a right-angled triangle are in Y and X. Find the long side: square both, add them, and take the root.",
        ru:
          "В Y и X — короткие стороны прямоугольного треугольника. Найдите длинную: возведите обе в квадрат, сложите и извлеките корень.",
      },
      hints: [{
        en:
          "`Fx²` squares only X. `↔` brings the other side into X, and the first square waits in Y.",
        ru:
          "`Fx²` возводит в квадрат только X. После `↔` в X попадёт вторая сторона, а первый квадрат подождёт в Y.",
      }, {
        en: "After `Fx² ↔ Fx²`, add the two squares, take the root with `F√`, and stop.",
        ru:
          "После `Fx² ↔ Fx²` сложите два квадрата, извлеките корень клавишей `F√` и остановитесь.",
      }],
      start: "Fx²",
      solutions: ["Fx²  ↔  Fx²  +  F√  С/П"],
      trials: [
        [run([3, 4], 5)],
        [run([5, 12], 13), run([21, 20], 29)],
        [run([0.6, 0.8], 1), run([119, 120], 169)],
      ],
      tools: ["Fx²", "F√", "↔", "В↑", "+", "×", "С/П"],
      manual: "primer",
      cap: 10,
      small: 6,
      quick: 6,
    },

    "piggy-bank": {
      title: { en: "The piggy bank", ru: "Копилка" },
      task: {
        en:
          "Each run gives you X coins. Keep the total in R1, a place in memory called a register. `x→П1` stores X there; `П→x1` brings it back.",
        ru:
          "При каждом запуске вам дают X монет. Храните их сумму в регистре памяти R1. `x→П1` записывает туда X, а `П→x1` читает обратно.",
      },
      hints: [{
        en:
          "A register starts at 0, and keeps its number from one run to the next. `П→x1` puts the old total in X, and the new coins move up into Y.",
        ru:
          "Сначала в регистре 0, а записанное число хранится в нём между запусками. `П→x1` помещает старую сумму в X, а новые монеты поднимаются в Y.",
      }, {
        en: "Bring back the old total, add, store the new total, and stop.",
        ru: "Прочтите старую сумму, сложите, запишите новую и остановитесь.",
      }, {
        en: "To save a step, look at Y when the second run begins. The old total is still there.",
        ru:
          "Чтобы сэкономить шаг, посмотрите на Y в начале второго запуска. Там осталась старая сумма.",
      }],
      start: "",
      solutions: ["П→x1  +  x→П1  С/П", "+  x→П1  С/П"],
      trials: [[5, 2, 10], [20, 20], [1, 50, 7, 100]].map(savings),
      tools: ["x→П1", "П→x1", "В↑", "↔", "+", "×", "С/П"],
      teaches: ["store", "recall"],
      manual: "primer",
      small: 3,
      quick: 3,
    },

    "last-digit": {
      title: { en: "The last digit", ru: "Последняя цифра" },
      task: {
        en:
          "Find the last digit of the number. `К{x}` keeps only what comes after the point: it turns 4.7 into 0.7.",
        ru:
          "Найдите последнюю цифру числа. `К{x}` оставляет только то, что после запятой: из 4,7 получается 0,7.",
      },
      hints: [{
        en:
          "Dividing by 10 moves the last digit behind the point. Keep the `В↑` at the start, or the program's digits will be added to the end of the number just typed.",
        ru:
          "При делении на 10 последняя цифра уходит за запятую. `В↑` в начале не убирайте, иначе цифры из программы припишутся к только что набранному числу.",
      }, {
        en: "`1 0 ÷ К{x}` turns 47 into 0.7. Multiply that by 10.",
        ru: "`1 0 ÷ К{x}` превращает 47 в 0,7. Умножьте это на 10.",
      }],
      start: "В↑",
      solutions: ["В↑  1  0  ÷  К{x}  1  0  ×  С/П"],
      trials: trialsOf((number) => number % 10, [[47], [1961, 8], [250, 12345]]),
      tools: ["К{x}", "1", "0", "В↑", "−", "×", "÷", "С/П"],
      teaches: ["fraction"],
      manual: "programs",
      small: 9,
      quick: 9,
    },

    "round": {
      title: { en: "Round it off", ru: "Округление" },
      task: {
        en:
          "Round to the nearest whole number: 2.4 gives 2, but 2.5 and 2.9 give 3. `К[x]` just cuts off all that comes after the point.",
        ru:
          "Округлите до целого: из 2,4 выходит 2, а из 2,5 и 2,9 — 3. `К[x]` просто отбрасывает всё, что после запятой.",
      },
      hints: [{
        en:
          "`К[x]` turns 2.9 into 2. What could you add first, so that 2.5 reaches 3 and 2.4 does not?",
        ru:
          "`К[x]` превращает 2,9 в 2. Что прибавить заранее, чтобы из 2,5 получилось 3, а из 2,4 — меньше трёх?",
      }, {
        en: "Add a half with `0 . 5 +`, and then press `К[x]`.",
        ru: "Прибавьте половину: `0 . 5 +`. Потом нажмите `К[x]`.",
      }, {
        en:
          "There is a shorter way, with no digits. Add the number's own fractional part to it: 2.5 + 0.5 is 3, but 2.4 + 0.4 is only 2.8.",
        ru:
          "Есть способ короче, совсем без цифр. Прибавьте к числу его же дробную часть: 2,5 + 0,5 = 3, а 2,4 + 0,4 — только 2,8.",
      }],
      start: "В↑",
      solutions: ["В↑  0  .  5  +  К[x]  С/П", "В↑  К{x}  +  К[x]  С/П"],
      trials: trialsOf(Math.round, [[2.4, 2.9], [2.5, 7], [0.49, 99.51, 13.05]]),
      tools: ["К[x]", "К{x}", "0", ".", "5", "В↑", "+", "−", "С/П"],
      teaches: ["whole", "point"],
      manual: "programs",
      small: 5,
      quick: 5,
    },
  },
};
