import type { CalculatorExample } from "./example.ts";

export const examples: Record<string, CalculatorExample> = {
  "first-sum": {
    caption: {
      en:
        "Beside each line of keys is what the display shows after them. When you type `5`, the 12 is not lost: it is kept in Y.",
      ru:
        "Рядом с каждой строкой клавиш показано, что после них будет на индикаторе. Когда вы набираете `5`, число 12 не пропадает: оно хранится в Y.",
    },
    lines: [
      { keys: "12 В↑", display: "12." },
      { keys: "5", display: "5.", Y: "12" },
      { keys: "+", display: "17." },
    ],
  },
  stack: {
    caption: {
      en:
        "The first answer, 5, moves up to Z while you type 10 and 4. After `−` it is in Y, ready to be multiplied by 6.",
      ru:
        "Пока вы набираете 10 и 4, первый ответ, 5, поднимается в Z. После `−` он оказывается в Y, и его можно умножить на 6.",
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
        "`↔` turns 8 ÷ 2 into 2 ÷ 8, which is 0.25. Then `FВx` brings the 8 back from X1, and `F↻` moves it to T.",
      ru:
        "`↔` превращает 8 ÷ 2 в 2 ÷ 8, то есть в 0,25. Затем `FВx` достаёт восьмёрку из X1, а `F↻` отправляет её в T.",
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
        "These lines type −2.5, then 3 × 10⁸, 3 × 10⁻⁸ and 0.5. After `ВП`, the `/-/` key changes the sign of the exponent.",
      ru:
        "Здесь набираются числа −2,5, затем 3 × 10⁸, 3 × 10⁻⁸ и 0,5. После `ВП` клавиша `/-/` меняет знак порядка.",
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
      en:
        "We find the square root of 10 and keep only the 3. Dividing it by 0 gives an error. But the 3 and the 0 are still in the stack, so we can add them, and then add 2.",
      ru:
        "Извлекаем корень из 10 и оставляем только 3. Деление на 0 даёт ошибку. Но 3 и 0 остались в стеке: их можно сложить, а потом прибавить ещё 2.",
    },
    lines: [
      { keys: "10 F√", display: "3.1622776" },
      { keys: "К[x]", display: "3." },
      { keys: "0 ÷", display: "EГГ0Г", Y: "3" },
      { keys: "+ 2 +", display: "5." },
    ],
  },
  registers: {
    caption: {
      en:
        "We store 7 in R1 and 6 in Ra, then recall both and multiply them. The registers still hold their numbers afterwards.",
      ru:
        "Записываем 7 в R1 и 6 в Ra, затем читаем оба числа и перемножаем. В регистрах числа при этом остаются.",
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
        "On the second line, `12 20 22` are the codes of `×`, `Fπ` and `Fx²`, and 03 is the address of the next step. The last two lines run the program for a radius of 2 and of 10.",
      ru:
        "Во второй строке `12 20 22` — коды команд `×`, `Fπ` и `Fx²`, а 03 — адрес следующего шага. Две последние строки запускают программу для радиусов 2 и 10.",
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
      en: "100 °C is 212 °F, and −40 °C is −40 °F.",
      ru: "100 °C — это 212 °F, а −40 °C — это −40 °F.",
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
        "7 is not below zero, so the program jumps over `Сx`. −7 is below zero, so the program goes on to `Сx`, which clears X.",
      ru:
        "7 не меньше нуля, поэтому программа пропускает `Сx` и переходит к метке. −7 меньше нуля, поэтому она идёт дальше, и `Сx` очищает X.",
    },
    listing: "      Fx<0 done\n      Сx\ndone: С/П",
    lines: [
      { keys: "7 В/О С/П", display: "7." },
      { keys: "7 /-/ В/О С/П", display: "0." },
    ],
  },
  loop: {
    caption: {
      en:
        "R0 counts 3, 2, 1, and each time the program multiplies by it. The answer is 3 × 2 × 1 = 6.",
      ru:
        "В R0 по очереди оказываются 3, 2 и 1, и программа умножает на каждое из этих чисел. Выходит 3 × 2 × 1 = 6.",
    },
    listing: "      x→П0  1\nnext: П→x0  ×\n      FL0 next\n      С/П",
    lines: [
      { keys: "3 В/О С/П", display: "6.", R0: "00000001" },
      { keys: "10 В/О С/П", display: "3628800." },
    ],
  },
  parts: {
    caption: {
      en:
        "We split 1961 into 196 and 1. `В↑` keeps a copy of 196.1 in Y, because we need it twice.",
      ru:
        "Разбираем 1961 на части: 196 и 1. Число 196,1 понадобится дважды, поэтому `В↑` оставляет его копию в Y.",
    },
    lines: [
      { keys: "1961 В↑ 10 ÷", display: "196.1" },
      { keys: "В↑ К[x]", display: "196.", Y: "196.1" },
      { keys: "↔ К{x} 10 ×", display: "1.", Y: "196" },
    ],
  },
  "until-zero": {
    caption: {
      en:
        "R1 goes from 305 to 30, then to 3 and to 0. R2 counts how many digits have been cut off.",
      ru: "В R1 по очереди оказываются 305, 30, 3 и 0. А R2 считает, сколько цифр отброшено.",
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
      en: "9³ + 10³ is 1729, and so is 1³ + 12³.",
      ru: "9³ + 10³ равно 1729, и 1³ + 12³ тоже равно 1729.",
    },
    listing: "      ПП cube  ↔\n      ПП cube  +\n      С/П\ncube: Fx²  FВx  ×\n      В/О",
    lines: [
      { keys: "9 В↑ 10 В/О С/П", display: "1729." },
      { keys: "1 В↑ 12 В/О С/П", display: "1729." },
    ],
  },
  indirect: {
    caption: {
      en:
        "R4 goes up by 1 each time. So the same instruction stores your numbers first in R7, then in R8, then in R9.",
      ru:
        "R4 каждый раз увеличивается на 1. Поэтому одна и та же команда записывает ваши числа сначала в R7, потом в R8, потом в R9.",
    },
    listing: "R4 = 6\n\nnext: Кx→П4  С/П\n      БП next",
    lines: [
      { keys: "11 С/П", R7: "11" },
      { keys: "22 С/П", R8: "22" },
      { keys: "33 С/П", R9: "33", R4: "00000009" },
    ],
  },
};
