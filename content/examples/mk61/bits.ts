import type { CalculatorExample } from "./example.ts";

export const examples: Record<string, CalculatorExample> = {
  logic: {
    caption: {
      en:
        "Look at the digit after the point. From 5 and 6, AND makes 4, OR makes 7, and exclusive OR makes 3.",
      ru:
        "Смотрите на цифру после запятой. Из 5 и 6 операция И делает 4, ИЛИ — 7, а исключающее ИЛИ — 3.",
    },
    lines: [
      { keys: "1.5 В↑ 1.6 К∧", display: "8.4" },
      { keys: "1.5 В↑ 1.6 К∨", display: "8.7" },
      { keys: "1.5 В↑ 1.6 К⊕", display: "8.3" },
    ],
  },
  hex: {
    caption: {
      en:
        "The digits 543219 become ABCDE6, and the unseen 0 after them becomes F. Compare X with the display. `К{x}` then removes the 8.",
      ru:
        "Цифры 543219 превращаются в ABCDE6, а невидимый ноль после них — в F. Сравните X с индикатором. Затем `К{x}` убирает восьмёрку.",
    },
    lines: [
      { keys: "1.543219 КИНВ", display: "8.-LCГE6", X: "8.ABCDE6F" },
      { keys: "К{x}", display: "-.LCГE6 -01" },
    ],
  },
  bits: {
    caption: {
      en:
        "R1 is a map with two bits on. The mask 1.04 finds one of them. The mask 1.02 gives 0, so that bit is off. Last, we turn on bit 8 in the digit that holds 4. That makes 12, which is C.",
      ru:
        "В R1 лежит карта с двумя включёнными битами. Маска 1,04 находит один из них. Маска 1,02 даёт 0: этот бит выключен. Наконец, включаем бит 8 в цифре, где уже есть 4. Получается 12, то есть C.",
    },
    lines: [
      { keys: "1.0400001 x→П1", display: "1.0400001" },
      { keys: "1.04 К∧ К{x}", display: "4. -02" },
      { keys: "П→x1 1.02 К∧ К{x}", display: "0." },
      { keys: "П→x1 1.08 К∨", display: "8.0C00001" },
    ],
  },
  flip: {
    caption: {
      en: "The mask 1.004 turns a bit on. Used again, the same mask turns it off.",
      ru: "Маска 1,004 включает бит. Если применить её ещё раз, бит выключится.",
    },
    lines: [
      { keys: "1.0000001 В↑ 1.004 К⊕", display: "8.0040001" },
      { keys: "1.004 К⊕", display: "8.0000001" },
    ],
  },
};
