import type { CalculatorExercise } from "./exercise.ts";

const TRIALS = [[7, 61], [1961, 305], [1000000, 0], [99999999, 12345678]];

const sumOfDigits = (number: number): number =>
  [...String(number)].reduce((sum, digit) => sum + Number(digit), 0);

export default {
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
  solution: `      x→П1  Сx  x→П2
next: П→x1  1  0  ÷
      К{x}  1  0  ×
      П→x2  +  x→П2
      П→x1  1  0  ÷  К[x]
      x→П1  Fx=0 next
      П→x2  С/П
`,
  goal: {
    trials: TRIALS.map((numbers) =>
      numbers.map((number) => ({ keys: `${number} В/О С/П`, X: String(sumOfDigits(number)) }))
    ),
    cap: 30,
  },
} satisfies CalculatorExercise;
