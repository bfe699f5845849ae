import type { CalculatorExample } from "./example.ts";

export const examples: Record<string, CalculatorExample> = {
  "first-sum": {
    caption: {
      en: "Each line of keys ends with what the display shows. After `5`, the 12 is waiting in Y.",
      ru:
        "В конце каждой строки клавиш — то, что окажется на индикаторе. После `5` число 12 ждёт в Y.",
    },
    lines: [
      { keys: "12 В↑", display: "12." },
      { keys: "5", display: "5.", Y: "12" },
      { keys: "+", display: "17." },
    ],
  },
  stack: {
    caption: {
      en: "The 5 climbs to Z while 10 − 4 is typed, and comes down again in time for `×`.",
      ru: "Пока набирается 10 − 4, пятёрка поднимается в Z, а к умножению спускается обратно.",
    },
    lines: [
      { keys: "2 В↑ 3 +", display: "5." },
      { keys: "10 В↑ 4", display: "4.", Y: "10", Z: "5" },
      { keys: "−", display: "6.", Y: "5" },
      { keys: "×", display: "30." },
    ],
  },
  shuffling: {
    caption: {
      en:
        "`↔` turns 8 ÷ 2 into 2 ÷ 8, which is 0.25. `FВx` fetches the 8 from X1, and `F↻` sends it up to T.",
      ru:
        "`↔` превращает 8 ÷ 2 в 2 ÷ 8, то есть 0,25. `FВx` достаёт восьмёрку из X1, а `F↻` отправляет её в T.",
    },
    watch: ["X1"],
    lines: [
      { keys: "8 В↑ 2 ↔", display: "8.", Y: "2" },
      { keys: "÷", display: "2.5 -01" },
      { keys: "FВx", display: "8.", Y: "0.25" },
      { keys: "F↻", display: "2.5 -01", T: "8" },
    ],
  },
  typing: {
    caption: {
      en:
        "Minus two and a half, 3 × 10⁸, 3 × 10⁻⁸ and a half. After `ВП`, `/-/` changes the sign of the power.",
      ru:
        "Минус два с половиной, 3 × 10⁸, 3 × 10⁻⁸ и половина. После `ВП` клавиша `/-/` меняет знак порядка.",
    },
    lines: [
      { keys: "2.5 /-/", display: "-2.5" },
      { keys: "Сx 3 ВП 8", display: "3. 08" },
      { keys: "/-/", display: "3. -08" },
      { keys: "Сx 0.5 В↑", display: "5. -01" },
    ],
  },
  prefixes: {
    caption: {
      en: "Dividing by zero fails, but the 3 is still in Y, and `F↻` brings it down.",
      ru: "Делить на ноль нельзя, но тройка осталась в Y, и `F↻` её возвращает.",
    },
    lines: [
      { keys: "10 F√", display: "3.1622776" },
      { keys: "К[x]", display: "3." },
      { keys: "0 ÷", display: "EГГ0Г" },
      { keys: "F↻ 2 ÷", display: "1.5" },
    ],
  },
  registers: {
    caption: {
      en: "7 goes into R1 and 6 into Ra. Recalling a number leaves it in its register.",
      ru: "7 записывается в R1, а 6 — в Ra. Прочитанное число остаётся и в регистре.",
    },
    lines: [
      { keys: "7 x→П1", display: "7.", R1: "7" },
      { keys: "6 x→Пa", display: "6.", Ra: "6" },
      { keys: "П→x1 П→xa ×", display: "42." },
    ],
  },
  "keying-in": {
    caption: {
      en:
        "`12 20 22` are the codes of `×`, `Fπ` and `Fx²`, and 03 is the next step. Then come circles of radius 2 and 10.",
      ru:
        "`12 20 22` — коды команд `×`, `Fπ` и `Fx²`, а 03 — следующий шаг. Затем считаются круги радиусом 2 и 10.",
    },
    lines: [
      { keys: "FПРГ", display: "00" },
      { keys: "Fx² Fπ ×", display: "12 20 22 03" },
      { keys: "С/П FАВТ", display: "0." },
      { keys: "2 В/О С/П", display: "12.56637" },
      { keys: "10 В/О С/П", display: "314.15926" },
    ],
  },
  listing: {
    caption: {
      en: "Water boils at 212 °F, and at −40 the two scales agree.",
      ru: "Вода кипит при 212 °F, а на −40 обе шкалы совпадают.",
    },
    listing: "1 . 8 ×\n3 2 +\nС/П",
    lines: [
      { keys: "100 В↑ В/О С/П", display: "212." },
      { keys: "40 /-/ В↑ В/О С/П", display: "-40." },
    ],
  },
  choice: {
    caption: {
      en:
        "For 7 the condition is false, so the program jumps over `Сx`. For −7 it is true, and `Сx` runs.",
      ru:
        "Для 7 условие неверно, и программа перескакивает через `Сx`. Для −7 оно верно, и `Сx` выполняется.",
    },
    listing: "      Fx<0 done\n      Сx\ndone: С/П",
    lines: [
      { keys: "7 В/О С/П", display: "7." },
      { keys: "7 /-/ В/О С/П", display: "0." },
    ],
  },
  loop: {
    caption: {
      en: "R0 is both the counter and the next factor: 3 × 2 × 1.",
      ru: "R0 служит и счётчиком, и очередным множителем: 3 × 2 × 1.",
    },
    listing: "      x→П0  1\nnext: П→x0  ×\n      FL0 next\n      С/П",
    lines: [
      { keys: "3 В/О С/П", display: "6.", R0: "00000001" },
      { keys: "10 В/О С/П", display: "3628800." },
    ],
  },
  parts: {
    caption: {
      en: "1961 comes apart into 196 and 1. In between, the 196.1 waits in Y.",
      ru: "Число 1961 распадается на 196 и 1. Копия числа 196,1 тем временем ждёт в Y.",
    },
    lines: [
      { keys: "1961 В↑ 10 ÷", display: "196.1" },
      { keys: "В↑ К[x]", display: "196.", Y: "196.1" },
      { keys: "↔ К{x} 10 ×", display: "1.", Y: "196" },
    ],
  },
  "until-zero": {
    caption: {
      en: "R1 goes from 305 to 30, 3 and 0, while R2 counts the rounds.",
      ru: "В R1 по очереди оказываются 305, 30, 3 и 0, а R2 считает круги.",
    },
    listing: `      x→П1  0  x→П2
next: П→x2  1  +  x→П2
      П→x1  1  0  ÷  К[x]
      x→П1  Fx=0 next
      П→x2  С/П`,
    lines: [
      { keys: "305 В/О С/П", display: "3." },
      { keys: "7 В/О С/П", display: "1." },
    ],
  },
  subroutine: {
    caption: {
      en: "9³ + 10³ and 1³ + 12³ are the same number.",
      ru: "9³ + 10³ и 1³ + 12³ — одно и то же число.",
    },
    listing: "      ПП cube  ↔\n      ПП cube  +\n      С/П\ncube: Fx²  FВx  ×\n      В/О",
    lines: [
      { keys: "9 В↑ 10 В/О С/П", display: "1729." },
      { keys: "1 В↑ 12 В/О С/П", display: "1729." },
    ],
  },
  indirect: {
    caption: {
      en: "One and the same command stores into R7, R8 and R9, as R4 counts up.",
      ru: "Одна и та же команда пишет в R7, R8 и R9, потому что R4 растёт.",
    },
    listing: "R4 = 6\n\nnext: Кx→П4  С/П\n      БП next",
    lines: [
      { keys: "11 С/П", R7: "11" },
      { keys: "22 С/П", R8: "22" },
      { keys: "33 С/П", R9: "33", R4: "00000009" },
    ],
  },
};
