import type { BuiltIn } from "../../platform/game_views.ts";
import commonDivisorEn from "./common_divisor.mk61" with { type: "text" };
import factorialEn from "./factorial.mk61" with { type: "text" };
import guessEn from "./guess.mk61" with { type: "text" };
import lunarLanderEn from "./lunar_lander.mk61" with { type: "text" };
import matchesEn from "./matches.mk61" with { type: "text" };
import primeFactorsEn from "./prime_factors.mk61" with { type: "text" };
import quadraticEn from "./quadratic.mk61" with { type: "text" };
import commonDivisorRu from "./ru/common_divisor.mk61" with { type: "text" };
import factorialRu from "./ru/factorial.mk61" with { type: "text" };
import guessRu from "./ru/guess.mk61" with { type: "text" };
import lunarLanderRu from "./ru/lunar_lander.mk61" with { type: "text" };
import matchesRu from "./ru/matches.mk61" with { type: "text" };
import primeFactorsRu from "./ru/prime_factors.mk61" with { type: "text" };
import quadraticRu from "./ru/quadratic.mk61" with { type: "text" };
import seaBattleRu from "./ru/sea_battle.mk61" with { type: "text" };
import weekdayRu from "./ru/weekday.mk61" with { type: "text" };
import seaBattleEn from "./sea_battle.mk61" with { type: "text" };
import weekdayEn from "./weekday.mk61" with { type: "text" };

/** Simplest first. */
export const MK61_PROGRAMS: BuiltIn[] = [
  {
    id: "factorial",
    name: { en: "Factorial", ru: "Факториал" },
    summary: { en: "A first loop, in seven steps.", ru: "Первый цикл, всего семь шагов." },
    text: { en: factorialEn, ru: factorialRu },
  },
  {
    id: "common_divisor",
    name: { en: "Common divisor", ru: "Общий делитель" },
    summary: {
      en: "The largest number that divides two others.",
      ru: "Наибольшее число, на которое делятся два данных.",
    },
    text: { en: commonDivisorEn, ru: commonDivisorRu },
  },
  {
    id: "quadratic",
    name: { en: "Quadratic equation", ru: "Квадратное уравнение" },
    summary: { en: "Both roots, from a, b and c.", ru: "Оба корня по коэффициентам a, b и c." },
    text: { en: quadraticEn, ru: quadraticRu },
  },
  {
    id: "prime_factors",
    name: { en: "Prime factors", ru: "Простые множители" },
    summary: {
      en: "Splits a number, a factor at a time.",
      ru: "Раскладывает число, множитель за множителем.",
    },
    text: { en: primeFactorsEn, ru: primeFactorsRu },
  },
  {
    id: "weekday",
    name: { en: "Day of the week", ru: "День недели" },
    summary: { en: "For any date; uses a subroutine.", ru: "Для любой даты; пример подпрограммы." },
    text: { en: weekdayEn, ru: weekdayRu },
  },
  {
    id: "guess",
    name: { en: "Guess the number", ru: "Угадай число" },
    summary: { en: "From 1 to 100, in seven tries.", ru: "От 1 до 100 за семь попыток." },
    text: { en: guessEn, ru: guessRu },
  },
  {
    id: "matches",
    name: { en: "Matches", ru: "Спички" },
    summary: {
      en: "Take the last match. One wrong move, and the calculator wins.",
      ru: "Возьмите последнюю спичку. Один неверный ход — и выиграет калькулятор.",
    },
    text: { en: matchesEn, ru: matchesRu },
  },
  {
    id: "lunar_lander",
    name: { en: "Lunar lander", ru: "Посадка на Луну" },
    summary: {
      en: "Touch down gently before the fuel runs out.",
      ru: "Сядьте мягко, пока не кончилось топливо.",
    },
    text: { en: lunarLanderEn, ru: lunarLanderRu },
  },
  {
    id: "sea_battle",
    name: { en: "Sea Battle", ru: "Морской бой" },
    summary: {
      en: "Play against the calculator. It fills all 105 steps.",
      ru: "Игра против калькулятора. Занимает все 105 шагов.",
    },
    text: { en: seaBattleEn, ru: seaBattleRu },
  },
];
