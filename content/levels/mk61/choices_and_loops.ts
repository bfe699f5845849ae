import type { ScriptLine } from "../../../engine/mk61/recording/recording.ts";
import { REGISTER_NAMES } from "../../../engine/mk61/types.ts";
import type { CalculatorLevelSource, Chapter } from "../level.ts";
import { run, store, trialsOf } from "./trials.ts";

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number);
}

/** Fills registers from R7 up, a short line at a time, and asks for the total of the first few. */
function totals(lines: number[][], counts: number[]): ScriptLine[] {
  let next = 7;
  return [
    ...lines.map((numbers) =>
      store(...numbers.map((number): [string, number] => [REGISTER_NAMES[next++], number]))
    ),
    ...counts.map((count) => run(count, sum(lines.flat().slice(0, count)))),
  ];
}

export const choicesAndLoops: Chapter<CalculatorLevelSource> = {
  title: { en: "Choices and loops", ru: "Условия и циклы" },
  levels: {
    "nobody-came": {
      title: { en: "Nobody came", ru: "Никто не пришёл" },
      task: {
        en:
          "Share Y sweets among X children, or answer 0 if there are none. `Fx≠0 done` goes on if X is not 0, and otherwise jumps to `done:`.",
        ru:
          "Разделите Y конфет на X детей, а если детей нет, ответьте 0. `Fx≠0 done` идёт дальше, если X не 0, а иначе переходит к `done:`.",
      },
      hints: [{
        en:
          "Dividing by 0 gives an error, `ЕГГ0Г`, so jump over the `÷`. `done:` is a label. It does nothing itself, and only marks the place to jump to.",
        ru:
          "Деление на 0 даёт ошибку, `ЕГГ0Г`, поэтому команду `÷` нужно пропустить. `done:` — это метка. Сама она ничего не делает, а только отмечает место, куда перейти.",
      }, {
        en:
          "A condition jumps when it is false. So `Fx≠0` jumps when X is 0, and `Fx=0` jumps when it is not.",
        ru:
          "Программа переходит к метке, когда условие неверно. Значит, `Fx≠0` даёт переход при нуле, а `Fx=0` — при любом другом числе.",
      }, {
        en: "Begin with `Fx≠0 done` and `÷`. Then put the label `done:`, and the stop after it.",
        ru: "Начните с `Fx≠0 done` и `÷`. Потом поставьте метку `done:`, а за ней остановку.",
      }],
      start: "",
      solutions: ["Fx≠0 done  ÷\ndone: С/П"],
      trials: trialsOf((sweets, children) => children && sweets / children, [
        [[12, 3], [12, 0]],
        [[5, 0], [40, 8]],
        [[0, 4], [99, 9], [0, 0]],
      ]),
      tools: ["Fx≠0 done", "Fx=0 done", "done:", "÷", "↔", "0", "С/П"],
      teaches: ["ifNotZero", "ifZero"],
      manual: "programs",
      small: 4,
      quick: 3,
    },

    "greater": {
      title: { en: "The greater of two", ru: "Большее из двух" },
      task: {
        en:
          "Stop with the greater of Y and X. `Fx<0 other` goes on if X is below zero, and otherwise jumps to `other:`.",
        ru:
          "Оставьте в X большее из двух чисел. `Fx<0 other` идёт дальше, если X меньше нуля, а иначе переходит к метке `other:`.",
      },
      hints: [{
        en:
          "Subtract one number from the other: the sign of the answer tells which is greater. Both numbers are lost when you subtract, so store them in R1 and R2 first.",
        ru:
          "Вычтите одно число из другого: знак покажет, какое больше. Сами числа при этом пропадут, так что сначала запишите их в R1 и R2.",
      }, {
        en:
          "Begin with `x→П2 ↔ x→П1 − Fx<0 other`. Then bring back R1 and stop. At `other:` bring back R2 and stop.",
        ru:
          "Начните с `x→П2 ↔ x→П1 − Fx<0 other`. Дальше прочтите R1 и остановитесь. На метке `other:` прочтите R2 и остановитесь.",
      }, {
        en:
          "To earn all the stars, store only one number. Add the difference to it, and you have the other.",
        ru:
          "Чтобы получить все звёзды, храните только одно число. Прибавьте к нему разность — получится второе.",
      }],
      start: "",
      solutions: [
        "x→П2  ↔  x→П1  −  Fx<0 other  П→x1  С/П\nother: П→x2  С/П",
        "x→П1  −  Fx<0 other  0\nother: П→x1  +  С/П",
        "x→П1  −  Fx<0 other  П→x1  С/П\nother: П→x1  +  С/П",
      ],
      // The zeros are there because Кmax takes zero for the greatest number of all.
      trials: trialsOf(Math.max, [
        [[3, 8], [5, 0]],
        [[8, 3], [0, 12]],
        [[-4, -9], [-2.5, 0]],
        [[7, 7], [-1, 1]],
      ]),
      tools: ["Fx<0 other", "other:", "x→П1", "П→x1", "x→П2", "П→x2", "↔", "+", "−", "0", "С/П"],
      teaches: ["ifNegative"],
      manual: "programs",
      cap: 15,
      small: 8,
      quick: 6,
    },

    "germs": {
      title: { en: "Germs", ru: "Микробы" },
      task: {
        en:
          "Y germs double every hour. How many are there after X hours? The keys between `next:` and `FL0 next` repeat as many times as R0 says.",
        ru:
          "Y микробов удваиваются каждый час. Сколько их будет через X часов? Всё от `next:` до `FL0 next` повторится столько раз, сколько в R0.",
      },
      hints: [{
        en:
          "`FL0 next` takes 1 from R0 and jumps back to `next:`. When R0 is down to 1, it goes on instead. This is called a loop.",
        ru:
          "`FL0 next` вычитает 1 из R0 и возвращается к `next:`. А когда в R0 осталась единица, идёт дальше. Это называется циклом.",
      }, {
        en: "Before the loop, store the hours with `x→П0`, and bring the germs into X with `↔`.",
        ru:
          "Перед циклом запишите часы командой `x→П0` и переставьте число микробов в X клавишей `↔`.",
      }, {
        en: "The loop is `next: 2 × FL0 next`. Stop after it.",
        ru: "Сам цикл: `next: 2 × FL0 next`. После него остановитесь.",
      }],
      start: "",
      solutions: ["x→П0  ↔\nnext: 2  ×  FL0 next  С/П"],
      trials: trialsOf((germs, hours) => germs * 2 ** hours, [
        [[5, 3]],
        [[7, 1], [3, 4]],
        [[1, 10], [25, 6]],
      ]),
      tools: ["next:", "FL0 next", "x→П0", "П→x0", "2", "↔", "В↑", "+", "×", "С/П"],
      teaches: ["loop"],
      manual: "programs",
      small: 7,
      quick: 33,
    },

    "digit-sum": {
      title: { en: "Add up the digits", ru: "Сумма цифр" },
      task: {
        en:
          "Add up the digits of the number: 61 gives 7. So far the program finds only the last one. Go back to `next:` until no digits are left.",
        ru:
          "Сложите цифры числа: из 61 выйдет 7. Пока программа находит только последнюю. Возвращайтесь к `next:`, пока цифры не кончатся.",
      },
      hints: [{
        en:
          "The number is in R1, and R2 is cleared for the sum. Add the digit to R2, as you did with the piggy bank.",
        ru: "Число лежит в R1, а R2 обнулён для суммы. Прибавьте цифру к R2, как монеты в копилке.",
      }, {
        en:
          "`П→x1 1 0 ÷ К[x] x→П1` drops the last digit. After it, `Fx=0 next` repeats the loop if any digits are left. Then bring back R2 and stop.",
        ru:
          "`П→x1 1 0 ÷ К[x] x→П1` отбрасывает последнюю цифру. Затем `Fx=0 next` повторит цикл, если что-то осталось. В конце прочтите R2 и остановитесь.",
      }, {
        en:
          "To earn all the stars, divide only once in the loop. Add the digits up as tenths (0.1 + 0.6 for 61), and multiply by 10 at the very end.",
        ru:
          "Чтобы получить все звёзды, делите в цикле только один раз. Складывайте цифры как десятые доли (для 61 это 0,1 + 0,6), а на 10 умножьте в самом конце.",
      }],
      start: "x→П1  0  x→П2\nnext: П→x1  1  0  ÷  К{x}  1  0  ×",
      solutions: [
        `x→П1  0  x→П2
next: П→x1  1  0  ÷  К{x}  1  0  ×
П→x2  +  x→П2
П→x1  1  0  ÷  К[x]  x→П1  Fx=0 next
П→x2  С/П`,
        `В↑  0  ↔
next: 1  0  ÷  x→П1  К{x}  +
П→x1  К[x]  Fx=0 next
↔  1  0  ×  С/П`,
      ],
      trials: trialsOf((number) => sum([...String(number)].map(Number)), [
        [61, 4],
        [1961, 305],
        [1000000, 0],
        [99999999, 12345678],
      ]),
      // deno-fmt-ignore
      tools: [
        "next:", "Fx=0 next", "x→П1", "П→x1", "x→П2", "П→x2", "К[x]", "К{x}",
        "1", "0", "В↑", "↔", "+", "×", "÷", "С/П",
      ],
      manual: "programs",
      cap: 30,
      small: 21,
      quick: 115,
    },

    "total": {
      title: { en: "Along the registers", ru: "По регистрам" },
      task: {
        en:
          "Add up R7, R8, R9, Ra and so on. X says how many. `КП→x4` adds 1 to R4, and then brings back the register with that number.",
        ru:
          "Сложите числа из R7, R8, R9, Ra… Сколько их, указано в X. `КП→x4` прибавляет 1 к R4 и читает регистр с получившимся номером.",
      },
      hints: [{
        en:
          "R4 is a pointer: it holds the number of another register. Put 6 in it, and each `КП→x4` brings the next number, from R7 on. Ra is number 10.",
        ru:
          "R4 — указатель: в нём лежит номер другого регистра. Запишите туда 6, и каждая `КП→x4` будет читать следующее число, начиная с R7. У Ra номер 10.",
      }, {
        en:
          "Use `FL0` to repeat the loop X times. The total can stay in the stack, if you start it with a 0.",
        ru:
          "Повторить цикл X раз поможет `FL0`. Сумму можно держать прямо в стеке, если начать её с нуля.",
      }, {
        en: "Get ready with `x→П0 6 x→П4 0`. The loop is `next: КП→x4 + FL0 next`.",
        ru: "Подготовка: `x→П0 6 x→П4 0`. Сам цикл: `next: КП→x4 + FL0 next`.",
      }],
      start: "",
      solutions: ["x→П0  6  x→П4  0\nnext: КП→x4  +  FL0 next  С/П"],
      trials: [
        totals([[10, 20, 5]], [2, 3]),
        totals([[4, 9]], [1]),
        totals([[1, 2, 4], [8, 16, 32], [64, 128]], [8, 5]),
      ],
      tools: ["КП→x4", "x→П4", "П→x4", "x→П0", "next:", "FL0 next", "0", "6", "7", "+", "С/П"],
      teaches: ["indirectRecall"],
      manual: "programs",
      cap: 12,
      small: 9,
      quick: 29,
    },
  },
};
