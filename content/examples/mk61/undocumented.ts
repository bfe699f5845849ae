import type { CalculatorExample } from "./example.ts";

export const examples: Record<string, CalculatorExample> = {
  rounding: {
    caption: {
      en:
        "2 ÷ 3 ends in 6, not 7. 100,000,000 − 99,999,999 gives 0. Adding 0.000000044 to 1 should change nothing, but gives 1.0000001. And `Кmax` chooses 0 over 5.",
      ru:
        "2 ÷ 3 кончается на 6, а не на 7. 100 000 000 − 99 999 999 даёт 0. Прибавка 0,000000044 не должна менять единицу, но выходит 1,0000001. А `Кmax` из 5 и 0 выбирает 0.",
    },
    lines: [
      { keys: "2 В↑ 3 ÷", display: "6.6666666 -01" },
      { keys: "1 ВП 8 В↑ 99999999 −", display: "0." },
      { keys: "1 В↑ 4.4444445 ВП 8 /-/ +", display: "1.0000001" },
      { keys: "5 В↑ 0 Кmax", display: "0." },
    ],
  },
  "hex-product": {
    caption: {
      en:
        "The first line makes the digit A, which is 10, and stores it in R1. Then 2 × A gives 20, but A × 2 gives 4.",
      ru:
        "Первая строка получает цифру A, то есть 10, и записывает её в R1. Дальше 2 × A даёт 20, а A × 2 даёт 4.",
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
        "When the program runs, X2 still holds 36 after the square root, and the point brings the 36 back. If you go through it with `ПП`, the answer is 6.",
      ru:
        "При обычном запуске после извлечения корня в X2 остаётся 36, и запятая возвращает это число. Если пройти программу клавишей `ПП`, получится 6.",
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
      en: "`ВП` comes just after `x→П1`, so the first digit becomes 0, and 1961 turns into 961.",
      ru:
        "`ВП` стоит сразу после `x→П1`, поэтому первой цифрой становится 0, и 1961 превращается в 961.",
    },
    watch: ["X2"],
    listing: "В↑  x→П1  ВП  С/П",
    lines: [{ keys: "1961 В/О С/П", X: "961" }],
  },
  "hidden-overflow": {
    caption: {
      en:
        "If you square 10⁶⁰ by hand, you get an error. The program squares it and divides by 10⁶⁰ before the next check, so there is no error.",
      ru:
        "Если возвести 10⁶⁰ в квадрат вручную, будет ошибка. А программа успевает до проверки разделить квадрат на 10⁶⁰, и ошибки нет.",
    },
    watch: ["X2"],
    listing: "Fx²  FВx  ÷  С/П",
    lines: [
      { keys: "1 ВП 60 Fx²", display: "EГГ0Г" },
      { keys: "1 ВП 60 В/О С/П", display: "1. 60" },
    ],
  },
  "skipped-step": {
    caption: {
      en:
        "For 0, step 00 fails, because it works out 1 ÷ 0. We type 3 and press `С/П`. The program goes on from step 02, so the 3 is not squared.",
      ru:
        "Для нуля шаг 00 даёт ошибку: он вычисляет 1 ÷ 0. Набираем 3 и нажимаем `С/П`. Программа продолжает с шага 02, поэтому тройка в квадрат не возводится.",
    },
    listing: "00. F1/x\n01. Fx²\n02. /-/\n03. С/П",
    lines: [
      { keys: "0.5 В/О С/П", display: "-4." },
      { keys: "0 В/О С/П", display: "EГГ0Г", counter: "02" },
      { keys: "3 С/П", display: "-3." },
    ],
  },
  "error-letter": {
    caption: {
      en:
        "After the error, `ВП` turns the 1 of 123.45 into an E. On the last line, 10²⁰⁰ sets the step counter to 20.",
      ru:
        "После ошибки `ВП` превращает единицу в числе 123,45 в букву E. В последней строке число 10²⁰⁰ ставит счётчик шагов на 20.",
    },
    lines: [
      { keys: "123.45 К−", display: "EГГ0Г" },
      { keys: "ВП В↑", display: "E23.45" },
      { keys: "1 ВП 50 Fx² Fx²", display: "3ГГ0Г", counter: "20" },
    ],
  },
  "random-cycle": {
    caption: {
      en:
        "The first number is always 0.404067. The program then shows the 53rd number, and the one that comes 153 numbers later. They are the same.",
      ru:
        "Первое число — всегда 0,404067. Затем программа показывает 53-е число и то, которое выпадет ещё через 153 числа. Они одинаковы.",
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
      en: "This die throws 3, 1, 4, and then 3, 1, 4 again, for ever.",
      ru: "На этом кубике выпадает 3, 1, 4, потом снова 3, 1, 4, и так без конца.",
    },
    listing: "КСЧ  6  ×  К[x]  1  +  С/П  БП 00",
    lines: ["3", "1", "4", "3", "1", "4"].map((X) => ({ keys: "С/П", X })),
  },
  "better-die": {
    caption: {
      en:
        "This die keeps its last random number in R1, and puts it in Y. Five different numbers come up in the first eight throws.",
      ru:
        "Этот кубик хранит прошлое случайное число в R1 и кладёт его в Y. За первые восемь бросков выпадают пять разных чисел.",
    },
    listing: "П→x1  В↑  КСЧ  x→П1\n6  ×  К[x]  1  +  С/П  БП 00",
    lines: ["3", "4", "3", "5", "3", "1", "6", "3"].map((X) => ({ keys: "С/П", X })),
  },
  pointer: {
    caption: {
      en:
        "After R7 is used as a pointer, its 12.7 has become `00000012`. R0 counts down from 0, and becomes −99999999.",
      ru:
        "После обращения к указателю R7 вместо 12,7 в нём оказывается `00000012`. А R0 уменьшается, и вместо нуля получается −99999999.",
    },
    lines: [
      { keys: "12.7 x→П7 КП→x7 П→x7", display: "00000012." },
      { keys: "0 x→П0 КП→x0 П→x0", display: "-99999999." },
    ],
  },
  "dark-address": {
    caption: {
      en:
        "Address B4 leads to step 02. After that, the step counter goes on to B5 and B6, which are steps 03 and 04.",
      ru:
        "Адрес B4 ведёт на шаг 02. Дальше счётчик шагов показывает B5 и B6, то есть шаги 03 и 04.",
    },
    listing: "00. БП B4\n02. 7  С/П",
    lines: [{ keys: "С/П", display: "7.", counter: "B6" }],
  },
};
