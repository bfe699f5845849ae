// The tricks of the published Sea Battle, each in a few steps of our own.
import type { CalculatorExample } from "./example.ts";

export const examples: Record<string, CalculatorExample> = {
  bits: {
    caption: {
      en:
        "R1 is a map with two bits set. The mask 1.04 finds one, and 1.02 finds nothing. Setting 8 beside the 4 makes 12, the digit C.",
      ru:
        "R1 — карта с двумя битами. Маска 1,04 находит один из них, маска 1,02 — ничего. Если к биту 4 добавить бит 8, выйдет 12, то есть цифра C.",
    },
    lines: [
      { keys: "1.0400001 x→П1", display: "1.0400001" },
      { keys: "1.04 К∧ К{x}", display: "4. -02" },
      { keys: "П→x1 1.02 К∧ К{x}", display: "0." },
      { keys: "П→x1 1.08 К∨", display: "8.0C00001" },
    ],
  },
  "keep-dividend": {
    caption: {
      en: "23 ÷ 4 is 5 whole times, and the 23 is still in Y, ready for working out the remainder.",
      ru:
        "В 23 четвёрка помещается 5 раз, а само число 23 осталось в Y: по нему можно найти остаток.",
    },
    watch: ["X1"],
    listing: "3E  FВx  ÷  К[x]  С/П",
    lines: [{ keys: "23 В↑ 4 В/О С/П", display: "5.", Y: "23" }],
  },
  "two-minuses": {
    caption: {
      en: "23 − 20 + 1 is the same as 23 − (20 − 1).",
      ru: "23 − 20 + 1 — то же, что 23 − (20 − 1).",
    },
    lines: [
      { keys: "23 В↑ 20 − 1 +", display: "4." },
      { keys: "23 В↑ 20 В↑ 1 − −", display: "4." },
    ],
  },
  "no-powers": {
    caption: {
      en: "Even 2² comes out wrong. Dividing gives exact bits: 4 for N = 2, and 2 for N = 3.",
      ru: "Даже 2² выходит с ошибкой. А деление даёт точные биты: 4 при N = 2 и 2 при N = 3.",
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
        "5 has no fraction, and that zero comes out as −1. The fraction of 5.25 only changes its sign.",
      ru:
        "У числа 5 дробной части нет, и этот ноль превращается в −1. У дробной части числа 5,25 только меняется знак.",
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
      en: "R7 ends in 03, so the jump lands on step 03. The number itself is unharmed.",
      ru: "Число в R7 кончается на 03, и переход ведёт на шаг 03. Само число при этом не страдает.",
    },
    listing: "R7 = 12345603\n\n00. КБП7\n01. 1  С/П\n03. 2  С/П",
    lines: [{ keys: "С/П", display: "2.", R7: "12345603" }],
  },
  generator: {
    caption: {
      en: "Two turns of the generator, starting from 0.5. The second gives square 63.",
      ru: "Два оборота генератора, начиная с 0,5. Второй даёт клетку 63.",
    },
    lines: [
      { keys: "0.5 В↑ 7 × Fπ + К{x}", display: "6.415926 -01" },
      { keys: "7 × Fπ + К{x}", display: "6.327408 -01" },
      { keys: "x→П1 П→x1 ВП 2 К[x]", display: "63." },
    ],
  },
  flip: {
    caption: {
      en: "The same mask sets the bit, and then clears it.",
      ru: "Одна и та же маска сначала ставит бит, а потом снимает.",
    },
    lines: [
      { keys: "1.0000001 В↑ 1.004 К⊕", display: "8.0040001" },
      { keys: "1.004 К⊕", display: "8.0000001" },
    ],
  },
  "two-faced-byte": {
    caption: {
      en: "`В/О` goes to step 01, where the address is obeyed as the digit 4. Then 25 × 4 is 100.",
      ru: "`В/О` ведёт на шаг 01, и адрес выполняется как цифра 4. Дальше 25 × 4 даёт 100.",
    },
    listing: "00. БП 04\n02. ×  С/П\n04. Fx²  В/О",
    lines: [{ keys: "5 В/О С/П", display: "100." }],
  },
  "range-check": {
    caption: {
      en: "1 and 99 get through. 0 and 100 do not.",
      ru: "1 и 99 проверку проходят, 0 и 100 — нет.",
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
        "The 7 is stored in R7. As a map it is empty: a mask with a bit in every place finds nothing.",
      ru:
        "Семёрка попадает в R7. Как карта она пуста: маска с битом в каждом разряде ничего не находит.",
    },
    lines: [
      { keys: "7 x→Пe Кx→Пe", R7: "7" },
      { keys: "П→x7 1.1111111 К∧ К{x}", display: "0." },
    ],
  },
  "shared-tail": {
    caption: {
      en: "The first call squares and adds 1. The second enters half-way, and only adds 1.",
      ru:
        "Первый вызов возводит в квадрат и прибавляет 1. Второй входит с середины и только прибавляет 1.",
    },
    listing: "      ПП both  ПП tail  С/П\nboth: Fx²\ntail: 1  +  В/О",
    lines: [{ keys: "3 В/О С/П", display: "11." }],
  },
  "skipped-step": {
    caption: {
      en: "1 ÷ 0 fails at step 00. The program goes on from 02, so the 3 is never squared.",
      ru:
        "На шаге 00 не удаётся разделить 1 на 0. Программа продолжает с 02, и тройка в квадрат не возводится.",
    },
    listing: "00. F1/x\n01. Fx²\n02. /-/\n03. С/П",
    lines: [
      { keys: "0.5 В/О С/П", display: "-4." },
      { keys: "0 В/О С/П", display: "EГГ0Г", counter: "02" },
      { keys: "3 С/П", display: "-3." },
    ],
  },
};
