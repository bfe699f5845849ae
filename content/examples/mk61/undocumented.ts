import type { CalculatorExample } from "./example.ts";

export const examples: Record<string, CalculatorExample> = {
  rounding: {
    caption: {
      en:
        "Two thirds ends in 6. A difference of 1 is lost. Less than half a unit is rounded up to a whole one. And 0 beats 5.",
      ru:
        "Две трети кончаются шестёркой. Разность, равная 1, теряется. Меньше половины единицы округляется до целой. А 0 больше 5.",
    },
    lines: [
      { keys: "2 В↑ 3 ÷", display: "6.6666666 -01" },
      { keys: "1 ВП 8 В↑ 99999999 −", display: "0." },
      { keys: "1 В↑ 4.4444445 ВП 8 /-/ +", display: "1.0000001" },
      { keys: "5 В↑ 0 Кmax", display: "0." },
    ],
  },
  hex: {
    caption: {
      en: "All six letters at once: compare the display with X.",
      ru: "Все шесть букв сразу: сравните индикатор с X.",
    },
    lines: [
      { keys: "1.543219 КИНВ", display: "8.-LCГE6", X: "8.ABCDE6F" },
      { keys: "К{x}", display: "-.LCГE6 -01" },
    ],
  },
  "hex-product": {
    caption: {
      en: "First the digit A is made and stored. Then 2 × A is 20, but A × 2 is 4.",
      ru: "Сначала получаем и запоминаем цифру A. Потом выходит, что 2 × A = 20, а A × 2 = 4.",
    },
    lines: [
      { keys: "35 КИНВ К{x} ВП 1 К[x] x→П1", X: "A" },
      { keys: "2 П→x1 ×", X: "20" },
      { keys: "П→x1 2 ×", X: "4" },
    ],
  },
  x2: {
    caption: {
      en:
        "In a run, the point brings back the 36 although X is 6 by then. Stepped with `ПП`, the same program gives 6.",
      ru:
        "Во время счёта запятая возвращает 36, хотя в X уже 6. Если шагать клавишей `ПП`, та же программа даёт 6.",
    },
    watch: ["X2", "R1"],
    listing: "3  6  F√  x→П1  .  С/П",
    lines: [
      { keys: "С/П", display: "36.", R1: "6" },
      { keys: "В/О ПП ПП ПП ПП ПП", display: "6." },
    ],
  },
  behead: {
    caption: {
      en: "1961 loses its first digit.",
      ru: "Число 1961 теряет первую цифру.",
    },
    watch: ["X2"],
    listing: "В↑  x→П1  ВП  С/П",
    lines: [{ keys: "1961 В/О С/П", X: "961" }],
  },
  "hidden-overflow": {
    caption: {
      en:
        "From the keys, the square of 10⁶⁰ is an error. The program squares it and divides by 10⁶⁰ again unnoticed.",
      ru:
        "С клавиатуры квадрат числа 10⁶⁰ даёт ошибку. А программа незаметно возводит его в квадрат и снова делит на 10⁶⁰.",
    },
    watch: ["X2"],
    listing: "Fx²  FВx  ÷  С/П",
    lines: [
      { keys: "1 ВП 60 Fx²", display: "EГГ0Г" },
      { keys: "1 ВП 60 В/О С/П", display: "1. 60" },
    ],
  },
  "error-letter": {
    caption: {
      en: "The 1 of 123.45 becomes an E. Then 10²⁰⁰ moves the step counter to 20.",
      ru: "Единица в числе 123,45 превращается в E. Потом 10²⁰⁰ переводит счётчик шагов на 20.",
    },
    lines: [
      { keys: "123.45 К−", display: "EГГ0Г" },
      { keys: "ВП В↑", display: "E23.45" },
      { keys: "1 ВП 50 Fx² Fx²", display: "3ГГ0Г", counter: "20" },
    ],
  },
  "random-cycle": {
    caption: {
      en: "The first number is always 0.404067. The 53rd comes back 153 draws later.",
      ru: "Первое число — всегда 0,404067. А 53-е возвращается ещё через 153 числа.",
    },
    listing:
      "R0 = 52\nR1 = 153\n       КСЧ  С/П\nfirst: КСЧ  FL0 first  С/П\nagain: КСЧ  FL1 again  С/П",
    lines: [
      { keys: "С/П", X: "0.404067" },
      { keys: "С/П", X: "0.6876331" },
      { keys: "С/П", X: "0.6876331" },
    ],
  },
  "random-die": {
    caption: {
      en: "A die that only ever throws 3, 1, 4, 3, 1, 4…",
      ru: "Кубик, на котором выпадает только 3, 1, 4, 3, 1, 4…",
    },
    listing: "КСЧ  6  ×  К[x]  1  +  С/П  БП 00",
    lines: ["3", "1", "4", "3", "1", "4"].map((X) => ({ keys: "С/П", X })),
  },
  "better-die": {
    caption: {
      en:
        "The same die with the last fraction in Y. Five different faces come up in the first eight throws.",
      ru:
        "Тот же кубик, но в Y лежит прошлая дробь. За первые восемь бросков выпадают пять разных граней.",
    },
    listing: "П→x1  В↑  КСЧ  x→П1\n6  ×  К[x]  1  +  С/П  БП 00",
    lines: ["3", "4", "3", "5", "3", "1", "6", "3"].map((X) => ({ keys: "С/П", X })),
  },
  pointer: {
    caption: {
      en: "12.7 comes back as `00000012`, and 0 less one as −99999999.",
      ru: "Из 12,7 получается `00000012`, а из нуля без единицы — −99999999.",
    },
    lines: [
      { keys: "12.7 x→П7 КП→x7 П→x7", display: "00000012." },
      { keys: "0 x→П0 КП→x0 П→x0", display: "-99999999." },
    ],
  },
  "dark-address": {
    caption: {
      en: "B4 is step 02 under another name, and the counter goes on in the dark: B5, B6.",
      ru: "B4 — это шаг 02 под другим именем, и дальше счётчик идёт по тёмным адресам: B5, B6.",
    },
    listing: "00. БП B4\n02. 7  С/П",
    lines: [{ keys: "С/П", display: "7.", counter: "B6" }],
  },
};
