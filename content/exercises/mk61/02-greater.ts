import { type CalculatorExercise, typed } from "./exercise.ts";

const TRIALS = [
  [[3, 8], [5, 0]],
  [[8, 3], [0, 12]],
  [[-4, -9], [-2.5, 0]],
  [[7, 7], [-1, 1]],
];

export default {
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
      en: "After `Fx<0 other`, recall one number and stop. At `other:` recall the other and stop.",
      ru:
        "После `Fx<0 other` прочтите одно число и остановитесь. На метке `other:` прочтите другое.",
    },
  ],
  start: "Кmax\nС/П\n",
  solution: "       x→П2  ↔  x→П1\n       −  Fx<0 other\n       П→x1  С/П\nother: П→x2  С/П\n",
  goal: {
    trials: TRIALS.map((pairs) =>
      pairs.map(([a, b]) => ({
        keys: `${typed(a)} В↑ ${typed(b)} В/О С/П`,
        X: String(Math.max(a, b)),
      }))
    ),
    cap: 15,
  },
} satisfies CalculatorExercise;
