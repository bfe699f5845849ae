import type { CalculatorLevelSource, Chapter } from "../level.ts";

export const chapters: Chapter<CalculatorLevelSource>[] = [{
  title: { en: "Programs", ru: "Программы" },
  levels: {
    "hypotenuse": {
      title: { en: "The long side", ru: "Гипотенуза" },
      task: {
        en:
          "The two short sides of a right-angled triangle are in Y and X. Stop with the long side, √(a² + b²), in X. You have 10 steps.",
        ru:
          "В Y и X лежат катеты прямоугольного треугольника. Программа должна остановиться, оставив в X гипотенузу √(a² + b²). Уложитесь в 10 шагов.",
      },
      hints: [
        {
          en:
            "The program so far squares only one side. `↔` (or `XY`) brings the other one into X.",
          ru:
            "Заготовка возводит в квадрат только один катет. Второй попадёт в X после `↔` (или `XY`).",
        },
        {
          en: "Square that too with `Fx²` (or `X^2`), add, and finish with `F√` (or `SQRT`).",
          ru:
            "Возведите в квадрат и его: `Fx²` (или `X^2`). Сложите и извлеките корень: `F√` (или `SQRT`).",
        },
      ],
      start: "Fx²\n+\nС/П\n",
      solutions: ["Fx²  ↔  Fx²\n+  F√\nС/П\n"],
      trials: [
        [{ keys: "3 В↑ 4 В/О С/П", X: "5" }],
        [{ keys: "5 В↑ 12 В/О С/П", X: "13" }],
        [{ keys: "21 В↑ 20 В/О С/П", X: "29" }],
        [{ keys: "0.6 В↑ 0.8 В/О С/П", X: "1" }],
        [{ keys: "119 В↑ 120 В/О С/П", X: "169" }],
      ],
      cap: 10,
      manual: "programs",
      tools: ["Fx²", "↔", "+", "F√", "С/П"],
      small: 6,
      quick: 6,
    },
    "greater": {
      title: { en: "The greater of two", ru: "Большее из двух" },
      task: {
        en:
          "Two numbers are in Y and X. Stop with the greater one in X. You have 15 steps. `Кmax` looks made for it, but it believes that zero is the greatest number of all.",
        ru:
          "В Y и X лежат два числа. Оставьте в X большее из них, уложившись в 15 шагов. `Кmax` будто создана для этого, но она считает, что ноль больше всех.",
      },
      hints: [
        {
          en: "Put both numbers into registers, and then subtract one from the other.",
          ru: "Сохраните оба числа в регистрах, а потом вычтите одно из другого.",
        },
        {
          en:
            "After `Fx<0 other`, recall one number and stop. At `other:` recall the other and stop.",
          ru:
            "После `Fx<0 other` прочтите одно число и остановитесь. На метке `other:` прочтите другое.",
        },
      ],
      start: "Кmax\nС/П\n",
      solutions: [
        "       x→П2  ↔  x→П1\n       −  Fx<0 other\n       П→x1  С/П\nother: П→x2  С/П\n",
      ],
      trials: [
        [
          { keys: "3 В↑ 8 В/О С/П", X: "8" },
          { keys: "5 В↑ 0 В/О С/П", X: "5" },
        ],
        [
          { keys: "8 В↑ 3 В/О С/П", X: "8" },
          { keys: "0 В↑ 12 В/О С/П", X: "12" },
        ],
        [
          { keys: "4 /-/ В↑ 9 /-/ В/О С/П", X: "-4" },
          { keys: "2.5 /-/ В↑ 0 В/О С/П", X: "0" },
        ],
        [
          { keys: "7 В↑ 7 В/О С/П", X: "7" },
          { keys: "1 /-/ В↑ 1 В/О С/П", X: "1" },
        ],
      ],
      cap: 15,
      manual: "programs",
    },
    "digit-sum": {
      title: { en: "Add up the digits", ru: "Сумма цифр" },
      task: {
        en:
          "X holds a whole number of up to eight digits. Stop with the sum of its digits in X. You have 30 steps, and the program is run more than once.",
        ru:
          "В X целое число не длиннее восьми цифр. Оставьте в X сумму его цифр. Уложитесь в 30 шагов и учтите, что программу запустят не один раз.",
      },
      hints: [
        {
          en:
            "The program so far finds the last digit. The number without it is the whole part of a tenth: `1 0 ÷ К[x]`.",
          ru:
            "Заготовка находит последнюю цифру. Число без неё — целая часть от деления на десять: `1 0 ÷ К[x]`.",
        },
        {
          en:
            "Keep the sum in R2, and clear it first. `Fx=0 next` goes round again until nothing is left.",
          ru:
            "Копите сумму в R2 и не забудьте сначала её обнулить. `Fx=0 next` повторяет цикл, пока от числа что-то остаётся.",
        },
      ],
      start: "      x→П1\nnext: П→x1  1  0  ÷\n      К{x}  1  0  ×\n      С/П\n",
      solutions: [
        "      x→П1  Сx  x→П2\nnext: П→x1  1  0  ÷\n      К{x}  1  0  ×\n      П→x2  +  x→П2\n      П→x1  1  0  ÷  К[x]\n      x→П1  Fx=0 next\n      П→x2  С/П\n",
      ],
      trials: [
        [{ keys: "7 В/О С/П", X: "7" }, { keys: "61 В/О С/П", X: "7" }],
        [
          { keys: "1961 В/О С/П", X: "17" },
          { keys: "305 В/О С/П", X: "8" },
        ],
        [
          { keys: "1000000 В/О С/П", X: "1" },
          { keys: "0 В/О С/П", X: "0" },
        ],
        [
          { keys: "99999999 В/О С/П", X: "72" },
          { keys: "12345678 В/О С/П", X: "36" },
        ],
      ],
      cap: 30,
      manual: "programs",
    },
    "total": {
      title: { en: "Walk along the registers", ru: "По регистрам" },
      task: {
        en:
          "Numbers are stored in R7, R8, R9, Ra and so on. X says how many of them to add up, from 1 to 8. Stop with the total in X. You have 12 steps.",
        ru:
          "В R7, R8, R9, Ra и так далее лежат числа. В X сказано, сколько из них сложить: от 1 до 8. Оставьте в X их сумму, уложившись в 12 шагов.",
      },
      hints: [
        {
          en:
            "Put 6 in R4. Then each `КП→x4` (or `K RCL 4`) recalls the next number, starting from R7.",
          ru:
            "Запишите 6 в R4. Тогда каждая `КП→x4` (или `КИП4`) читает следующее число, начиная с R7.",
        },
        {
          en: "Let `FL0` do the counting. The total can stay in the stack.",
          ru: "Счёт поручите `FL0`. Сумму можно держать прямо в стеке.",
        },
      ],
      start: "П→x7  П→x8  +\nС/П\n",
      solutions: [
        "      x→П0  6  x→П4  Сx\nnext: КП→x4  +\n      FL0 next\n      С/П\n",
      ],
      trials: [
        [
          { keys: "10 x→П7 20 x→П8 5 x→П9" },
          { keys: "2 В/О С/П", X: "30" },
          { keys: "3 В/О С/П", X: "35" },
        ],
        [{ keys: "4 x→П7 9 x→П8" }, { keys: "1 В/О С/П", X: "4" }],
        [
          {
            keys: "1 x→П7 2 x→П8 4 x→П9 8 x→Пa 16 x→Пb 32 x→Пc 64 x→Пd 128 x→Пe",
          },
          { keys: "8 В/О С/П", X: "255" },
          { keys: "5 В/О С/П", X: "31" },
        ],
      ],
      cap: 12,
      manual: "programs",
    },
    "never-twice": {
      title: { en: "Never twice", ru: "Дважды не стрелять" },
      task: {
        en:
          "Each run is given a square from 0 to 99. Stop with 0 in X if it is new, and with 1 if you have been given it before. The last trial covers the whole board. You have 50 steps.",
        ru:
          "При каждом запуске программа получает клетку от 0 до 99. Оставьте в X ноль, если клетка новая, и единицу, если она уже была. Последнее испытание обходит всё поле. Уложитесь в 50 шагов.",
      },
      hints: [
        {
          en:
            "Give each row a register, R0 to R9, and reach it through Re. Ten squares need ten bits, and a sum of powers of two up to 1023 holds them.",
          ru:
            "Отведите каждой строке по регистру, от R0 до R9, и обращайтесь к нему через Re. Десяти клеткам нужно десять битов: их вмещает сумма степеней двойки до 1023.",
        },
        {
          en:
            "`Fx^y` is not exact, so add 0.5 and take the whole part. A bit is set if the whole part of row ÷ bit is odd.",
          ru:
            "`Fx^y` неточна, поэтому прибавьте 0,5 и возьмите целую часть. Бит установлен, если целая часть от деления строки на бит нечётна.",
        },
      ],
      start: {
        en:
          "; Remembers only the last square.\n     П→x1  ↔  x→П1  −\n     Fx=0 new\n     1  С/П\nnew: 0  С/П\n",
        ru:
          "; Помнит только последнюю клетку.\n     П→x1  ↔  x→П1  −\n     Fx=0 new\n     1  С/П\nnew: 0  С/П\n",
      },
      solutions: [
        {
          en:
            "; The row goes into Re, and the column's bit into Rd.\n      В↑  1  0  ÷  x→Пe\n      К{x}  1  0  ×  2  Fx^y\n      0  .  5  +  К[x]  x→Пd\n; Is the bit set?\n      КП→xe  П→xd  ÷  К[x]\n      2  ÷  К{x}  Fx=0 seen\n      КП→xe  П→xd  +  Кx→Пe\n      0  С/П\nseen: 1  С/П\n",
          ru:
            "; Строка идёт в Re, а бит столбца — в Rd.\n      В↑  1  0  ÷  x→Пe\n      К{x}  1  0  ×  2  Fx^y\n      0  .  5  +  К[x]  x→Пd\n; Установлен ли бит?\n      КП→xe  П→xd  ÷  К[x]\n      2  ÷  К{x}  Fx=0 seen\n      КП→xe  П→xd  +  Кx→Пe\n      0  С/П\nseen: 1  С/П\n",
        },
      ],
      trials: [
        [
          { keys: "42 В/О С/П", X: "0" },
          { keys: "42 В/О С/П", X: "1" },
          { keys: "7 В/О С/П", X: "0" },
          { keys: "42 В/О С/П", X: "1" },
        ],
        [
          { keys: "0 В/О С/П", X: "0" },
          { keys: "99 В/О С/П", X: "0" },
          { keys: "9 В/О С/П", X: "0" },
          { keys: "90 В/О С/П", X: "0" },
          { keys: "0 В/О С/П", X: "1" },
          { keys: "99 В/О С/П", X: "1" },
          { keys: "9 В/О С/П", X: "1" },
        ],
        [
          { keys: "55 В/О С/П", X: "0" },
          { keys: "56 В/О С/П", X: "0" },
          { keys: "65 В/О С/П", X: "0" },
          { keys: "55 В/О С/П", X: "1" },
          { keys: "55 В/О С/П", X: "1" },
          { keys: "56 В/О С/П", X: "1" },
          { keys: "54 В/О С/П", X: "0" },
        ],
      ],
      cap: 50,
      manual: "our-program",
    },
  },
}];
