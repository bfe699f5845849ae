import type { ScriptLine } from "../../../engine/mk61/recording/recording.ts";
import type { CalculatorExercise } from "./exercise.ts";

const REGISTERS = "789abcde";

/** Fills registers from R7 up, and asks for the total of the first few. */
function trial(numbers: number[], counts: number[]): ScriptLine[] {
  return [
    { keys: numbers.map((number, index) => `${number} x→П${REGISTERS[index]}`).join(" ") },
    ...counts.map((count) => ({
      keys: `${count} В/О С/П`,
      X: String(numbers.slice(0, count).reduce((sum, number) => sum + number)),
    })),
  ];
}

export default {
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
  solution: "      x→П0  6  x→П4  Сx\nnext: КП→x4  +\n      FL0 next\n      С/П\n",
  goal: {
    trials: [
      trial([10, 20, 5], [2, 3]),
      trial([4, 9], [1]),
      trial([1, 2, 4, 8, 16, 32, 64, 128], [8, 5]),
    ],
    cap: 12,
  },
} satisfies CalculatorExercise;
