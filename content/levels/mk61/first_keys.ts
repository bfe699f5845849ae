import type { CalculatorLevelSource, Chapter } from "../level.ts";
import { trialsOf } from "./trials.ts";

export const firstKeys: Chapter<CalculatorLevelSource> = {
  title: { en: "First keys", ru: "Первые клавиши" },
  levels: {
    "stop": {
      title: { en: "Stop!", ru: "Стоп!" },
      task: {
        en:
          "A program is a list of keys. This one multiplies a number by itself, but never stops. Add the stop key, `С/П`.",
        ru:
          "Программа — это список клавиш. Эта умножает число само на себя, но не останавливается. Добавьте клавишу «стоп»: `С/П`.",
      },
      hints: [{
        en:
          "`7 В/О С/П` types 7 and starts your program. The calculator then presses your keys one by one, and shows the answer only when it stops.",
        ru:
          "`7 В/О С/П` набирает 7 и запускает вашу программу. Калькулятор нажимает ваши клавиши одну за другой, а ответ показывает, только когда остановится.",
      }, {
        en: "The whole program is two keys: `Fx²`, and then `С/П`.",
        ru: "Во всей программе две клавиши: сначала `Fx²`, потом `С/П`.",
      }],
      start: "Fx²",
      solutions: ["Fx²  С/П"],
      trials: trialsOf((number) => number * number, [[7], [3], [12]]),
      tools: ["С/П", "Fx²"],
      teaches: ["stop", "square"],
      manual: "programs",
      small: 2,
      quick: 2,
    },

    "no-minus": {
      title: { en: "Lose the minus", ru: "Без минуса" },
      task: {
        en:
          "Turn −7 into 7, but leave 5 as 5. `F√` is the square root: it turns 49 into 7. `/-/` changes the sign. End with `С/П`.",
        ru:
          "Превратите −7 в 7, а 5 пусть останется 5. `F√` — корень: из 49 он делает 7. `/-/` меняет знак. В конце нужна `С/П`.",
      },
      hints: [{
        en:
          "Each key works on the answer of the key before it. `/-/` alone will not do: it turns 5 into −5.",
        ru:
          "Каждая клавиша работает с ответом предыдущей. Одной `/-/` не обойтись: из 5 она сделает −5.",
      }, {
        en:
          "A number times itself is never negative: −7 × −7 is 49. So press `Fx²`, take the square root with `F√`, and stop.",
        ru:
          "У квадрата минуса не бывает: −7 × −7 = 49. Нажмите `Fx²`, извлеките корень клавишей `F√` и остановитесь.",
      }],
      start: "",
      solutions: ["Fx²  F√  С/П"],
      trials: trialsOf(Math.abs, [[-7, 5], [-12], [30, -1]]),
      tools: ["Fx²", "F√", "/-/", "С/П"],
      teaches: ["sqrt", "negate"],
      manual: "primer",
      small: 3,
      quick: 3,
    },

    "fair-shares": {
      title: { en: "Fair shares", ru: "Всем поровну" },
      task: {
        en:
          "Y holds the number of sweets, and X the number of children. A sign such as `+` uses both numbers. How many sweets does each child get?",
        ru:
          "Теперь чисел два: в Y — сколько конфет, в X — сколько детей. Знак вроде `+` берёт оба числа. Сколько конфет получит каждый?",
      },
      hints: [{
        en:
          "`12 В↑ 3` leaves 12 in Y and 3 in X. X and Y are two places in the stack, where the calculator keeps its numbers. The answer must end up in X.",
        ru:
          "После `12 В↑ 3` в Y лежит 12, а в X — 3. X и Y — это два места в стеке, где калькулятор хранит числа. Ответ должен оказаться в X.",
      }, {
        en:
          "There is no “=” key: the sign comes after both numbers. `÷` divides Y by X. Then stop.",
        ru:
          "Клавиши «=» нет: знак нажимают после обоих чисел. `÷` делит Y на X. После этого остановитесь.",
      }],
      start: "",
      solutions: ["÷  С/П"],
      trials: trialsOf((sweets, children) => sweets / children, [[[12, 3]], [[40, 5]], [[63, 9]]]),
      tools: ["+", "−", "×", "÷", "С/П"],
      teaches: ["add", "subtract", "multiply", "divide"],
      manual: "primer",
      small: 2,
      quick: 2,
    },

    "change": {
      title: { en: "Your change", ru: "Сдача" },
      task: {
        en:
          "The price is in Y, and the money paid is in X. Work out the change. `↔` swaps X and Y.",
        ru:
          "В Y лежит цена, а в X — сколько заплатили. Посчитайте сдачу. `↔` меняет X и Y местами.",
      },
      hints: [{
        en: "`−` always takes X away from Y. Here you need it the other way round.",
        ru: "`−` всегда вычитает X из Y. А здесь нужно наоборот.",
      }, {
        en: "Swap the numbers with `↔` first. Then subtract, and stop.",
        ru: "Сначала поменяйте числа местами клавишей `↔`. Потом вычтите и остановитесь.",
      }],
      start: "",
      solutions: ["↔  −  С/П"],
      trials: trialsOf((price, paid) => paid - price, [[[35, 50]], [[8, 10]], [[120, 500]]]),
      tools: ["↔", "+", "−", "÷", "С/П"],
      teaches: ["swap"],
      manual: "primer",
      small: 3,
      quick: 3,
    },

    "cube": {
      title: { en: "A big cube", ru: "Большой куб" },
      task: {
        en:
          "A cube with a side of 3 is built of 3 × 3 × 3 blocks. The side is in X: count the blocks. `В↑` copies X into Y.",
        ru:
          "В кубе со стороной 3 всего 3 × 3 × 3 кубиков. Сторона лежит в X: сосчитайте кубики. `В↑` копирует X в Y.",
      },
      hints: [{
        en:
          "The stack has four places: X, Y, Z and T. `В↑` moves every number up one place. `×` uses two numbers, and the rest drop down.",
        ru:
          "В стеке четыре места: X, Y, Z и T. `В↑` поднимает все числа на одно место. `×` забирает два числа, а остальные опускаются.",
      }, {
        en:
          "Press `В↑` twice to have three copies, and then multiply twice. With `Fx²` the program can be one step shorter.",
        ru:
          "Нажмите `В↑` дважды — получатся три одинаковых числа. Потом дважды умножьте. А с `Fx²` программа выйдет на шаг короче.",
      }],
      start: "",
      solutions: ["В↑  В↑  ×  ×  С/П", "В↑  Fx²  ×  С/П"],
      trials: trialsOf((side) => side ** 3, [[3], [2, 10], [5, 7]]),
      tools: ["В↑", "↔", "+", "×", "Fx²", "С/П"],
      teaches: ["enter"],
      manual: "primer",
      small: 4,
      quick: 4,
    },
  },
};
