import type { CalculatorExercise } from "./exercise.ts";

const TRIANGLES = [[3, 4, 5], [5, 12, 13], [21, 20, 29], [0.6, 0.8, 1], [119, 120, 169]];

export default {
  title: { en: "The long side", ru: "Гипотенуза" },
  task: {
    en:
      "The two short sides of a right-angled triangle are in Y and X. Stop with the long side, √(a² + b²), in X. You have 10 steps.",
    ru:
      "В Y и X лежат катеты прямоугольного треугольника. Программа должна остановиться, оставив в X гипотенузу √(a² + b²). Уложитесь в 10 шагов.",
  },
  hints: [
    {
      en: "The program so far squares only one side. `↔` (or `XY`) brings the other one into X.",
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
  solution: "Fx²  ↔  Fx²\n+  F√\nС/П\n",
  goal: {
    trials: TRIANGLES.map(([a, b, c]) => [{ keys: `${a} В↑ ${b} В/О С/П`, X: String(c) }]),
    cap: 10,
  },
} satisfies CalculatorExercise;
