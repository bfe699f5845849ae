// The tricks of the published Sea Battle, each in a few steps of our own.
import type { CalculatorExample } from "./example.ts";

export const examples: Record<string, CalculatorExample> = {
  "keep-dividend": {
    caption: {
      en:
        "4 goes into 23 five times. The copy of 23 is still in Y, so the remainder can be worked out next.",
      ru:
        "Четвёрка помещается в числе 23 пять раз. Копия числа 23 осталась в Y, и теперь можно найти остаток.",
    },
    watch: ["X1"],
    listing: "3E  FВx  ÷  К[x]  С/П",
    lines: [{ keys: "23 В↑ 4 В/О С/П", display: "5.", Y: "23" }],
  },
  "two-minuses": {
    caption: {
      en: "Both ways give 4, but the second ends with a subtraction.",
      ru: "Оба способа дают 4, но второй кончается вычитанием.",
    },
    lines: [
      { keys: "23 В↑ 20 − 1 +", display: "4." },
      { keys: "23 В↑ 20 В↑ 1 − −", display: "4." },
    ],
  },
  "no-powers": {
    caption: {
      en:
        "`Fx^y` gets even 2² slightly wrong. Dividing gives exact bits: 4 for N = 2, and 2 for N = 3.",
      ru:
        "`Fx^y` немного ошибается даже в 2². А деление даёт точные биты: 4 при N = 2 и 2 при N = 3.",
    },
    lines: [
      { keys: "2 В↑ Fx^y", display: "3.9999996" },
      { keys: "8 В↑ 2 ÷ К[x]", display: "4." },
      { keys: "8 В↑ 3 ÷ К[x]", display: "2." },
    ],
  },
  "zero-to-one": {
    caption: {
      en:
        "The fractional part of 5 is 0, and `/-/` `ВП` turn it into −1. The fractional part of 5.25 only gets a minus.",
      ru:
        "Дробная часть числа 5 равна нулю, и `/-/` `ВП` превращают её в −1. А дробная часть числа 5,25 только получает минус.",
    },
    watch: ["X2"],
    listing: "К{x}  /-/  ВП  С/П",
    lines: [
      { keys: "5 В/О С/П", X: "-1" },
      { keys: "5.25 В/О С/П", X: "-0.25" },
    ],
  },
  "constant-address": {
    caption: {
      en:
        "The number in R7 ends in 03, so the program jumps to step 03 and shows 2. The number in R7 does not change.",
      ru:
        "Число в R7 кончается на 03, поэтому программа переходит на шаг 03 и показывает 2. Число в R7 при этом не меняется.",
    },
    listing: "R7 = 12345603\n\n00. КБП7\n01. 1  С/П\n03. 2  С/П",
    lines: [{ keys: "С/П", display: "2.", R7: "12345603" }],
  },
  generator: {
    caption: {
      en:
        "Starting from 0.5, we make two random numbers. The second is 0.6327408, which gives square 63.",
      ru:
        "Начинаем с 0,5 и получаем два случайных числа. Второе равно 0,6327408, и из него выходит клетка 63.",
    },
    lines: [
      { keys: "0.5 В↑ 7 × Fπ + К{x}", display: "6.415926 -01" },
      { keys: "7 × Fπ + К{x}", display: "6.327408 -01" },
      { keys: "x→П1 П→x1 ВП 2 К[x]", display: "63." },
    ],
  },
  "two-faced-byte": {
    caption: {
      en:
        "The program jumps to step 04 and squares your 5. Then `В/О` goes to step 01, where the address 04 is carried out as the digit 4. So the answer is 25 × 4.",
      ru:
        "Программа переходит на шаг 04 и возводит 5 в квадрат. Затем `В/О` ведёт на шаг 01, где адрес 04 выполняется как цифра 4. В ответе получается 25 × 4.",
    },
    listing: "00. БП 04\n02. ×  С/П\n04. Fx²  В/О",
    lines: [{ keys: "5 В/О С/П", display: "100." }],
  },
  "range-check": {
    caption: {
      en: "1 and 99 pass the checks. 0 and 100 give an error.",
      ru: "Числа 1 и 99 проходят проверку, а 0 и 100 дают ошибку.",
    },
    lines: [
      { keys: "1 Flg", display: "0." },
      { keys: "0 Flg", display: "EГГ0Г" },
      { keys: "99 F10^x", display: "1. 99" },
      { keys: "100 F10^x", display: "EГГ0Г" },
    ],
  },
  "empty-map": {
    caption: {
      en:
        "We store 7 in R7. Then we test it with a mask that has a bit on in every digit. The answer is 0, because the 7 is the first digit and is ignored.",
      ru:
        "Записываем 7 в R7 и проверяем маской, у которой в каждой цифре включён бит. Выходит 0: семёрка стоит на первом месте и не учитывается.",
    },
    lines: [
      { keys: "7 x→Пe Кx→Пe", R7: "7" },
      { keys: "П→x7 1.1111111 К∧ К{x}", display: "0." },
    ],
  },
  "shared-tail": {
    caption: {
      en:
        "The first call squares 3 and adds 1, making 10. The second call goes to the middle of the same subroutine, so it only adds 1.",
      ru:
        "Первый вызов возводит 3 в квадрат и прибавляет 1, получается 10. Второй ведёт в середину той же подпрограммы и только прибавляет 1.",
    },
    listing: "      ПП both  ПП tail  С/П\nboth: Fx²\ntail: 1  +  В/О",
    lines: [{ keys: "3 В/О С/П", display: "11." }],
  },
};
