import type { ScriptLine } from "../../../engine/mk61/recording/recording.ts";
import type { CalculatorExercise } from "./exercise.ts";

/** Every square once, in a scattered order. */
const BOARD = Array.from({ length: 100 }, (_, index) => index * 37 % 100);

function trial(squares: number[]): ScriptLine[] {
  return squares.map((square, index) => ({
    keys: `${square} В/О С/П`,
    X: squares.indexOf(square) < index ? "1" : "0",
  }));
}

export default {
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
  solution: {
    en: `; The row goes into Re, and the column's bit into Rd.
      В↑  1  0  ÷  x→Пe
      К{x}  1  0  ×  2  Fx^y
      0  .  5  +  К[x]  x→Пd
; Is the bit set?
      КП→xe  П→xd  ÷  К[x]
      2  ÷  К{x}  Fx=0 seen
      КП→xe  П→xd  +  Кx→Пe
      0  С/П
seen: 1  С/П
`,
    ru: `; Строка идёт в Re, а бит столбца — в Rd.
      В↑  1  0  ÷  x→Пe
      К{x}  1  0  ×  2  Fx^y
      0  .  5  +  К[x]  x→Пd
; Установлен ли бит?
      КП→xe  П→xd  ÷  К[x]
      2  ÷  К{x}  Fx=0 seen
      КП→xe  П→xd  +  Кx→Пe
      0  С/П
seen: 1  С/П
`,
  },
  goal: {
    trials: [
      trial([42, 42, 7, 42]),
      trial([0, 99, 9, 90, 0, 99, 9]),
      trial([55, 56, 65, 55, 55, 56, 54]),
      trial([...BOARD, ...BOARD.filter((square) => square % 7 === 0)]),
    ],
    cap: 50,
  },
} satisfies CalculatorExercise;
