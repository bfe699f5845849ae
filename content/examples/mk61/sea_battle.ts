import seaBattleRu from "../../programs/ru/sea_battle.mk61" with { type: "text" };
import seaBattleEn from "../../programs/sea_battle.mk61" with { type: "text" };
import type { CalculatorExample } from "./example.ts";

const listing = { en: seaBattleEn, ru: seaBattleRu };

export const examples: Record<string, CalculatorExample> = {
  constants: {
    caption: {
      en:
        "`КИНВ` turns the digits into letters. `/-/` adds the minus in front, and `ВП` `7` moves the point to the end.",
      ru:
        "`КИНВ` превращает цифры в буквы. `/-/` ставит впереди минус, а `ВП` `7` переносит запятую в конец.",
    },
    lines: [
      { keys: "33333331 x→Пa", display: "33333331." },
      { keys: "33139545 КИНВ", display: "8.CEC6-L-" },
      { keys: "/-/ ВП 7 x→Пb", display: "-8CEC6-L-." },
    ],
  },
  "game-won": {
    caption: {
      en:
        "`1` `/-/` tells the calculator that it hit at 31. Your shot at 37 leaves it with one ship, and your shot at 89 wins the game.",
      ru:
        "`1` `/-/` сообщает калькулятору, что в клетке 31 он попал. После вашего выстрела в 37 у него остаётся один корабль, а выстрел в 89 приносит вам победу.",
    },
    hidesListing: true,
    watch: ["R0", "R1"],
    listing,
    lines: [
      { keys: "2 В/О С/П", display: "0." },
      { keys: "55 С/П", display: "31." },
      { keys: "1 /-/ С/П", display: "40." },
      { keys: "37 С/П", display: "-1." },
      { keys: "89 С/П", display: "-8CEC6-L-." },
    ],
  },
  "bad-input": {
    caption: {
      en:
        "The calculator refuses 0 ships and 100 ships, and takes 2.9 as 2. It refuses a shot at 137, and takes 37.5 as 37, where it has a ship.",
      ru:
        "Калькулятор не принимает ни 0, ни 100 кораблей, а 2,9 считает за 2. Выстрел в 137 он тоже не принимает, а 37,5 считает за 37. Там стоит его корабль.",
    },
    hidesListing: true,
    watch: ["R0", "R1"],
    listing,
    lines: [
      { keys: "0 В/О С/П", display: "EГГ0Г" },
      { keys: "100 В/О С/П", display: "EГГ0Г" },
      { keys: "2.9 В/О С/П", display: "0.", R0: "2" },
      { keys: "137 С/П", display: "EГГ0Г" },
      { keys: "37.5 С/П", display: "-1." },
    ],
  },
  "own-program": {
    caption: {
      en:
        "R2 goes down by 1 at each of the calculator's shots. When you sink the ship, a bit is turned on in R9.",
      ru:
        "С каждым выстрелом калькулятора R2 уменьшается на 1. Когда вы топите корабль, в R9 включается бит.",
    },
    listing,
    lines: [
      { keys: "10 В/О С/П", display: "0.", Rc: "23.14069", R2: "00000099" },
      { keys: "79 С/П", display: "-9.", R9: "8.00004" },
      { keys: "79 С/П", display: "31.", R2: "00000098" },
    ],
  },
  round: {
    caption: {
      en:
        "`К{x}` throws away everything before the point, so only the 8 of 1234567.8 matters, and 7 becomes 5. The second line undoes this, and gets the 7 back.",
      ru:
        "`К{x}` отбрасывает всё, что стоит до запятой. Поэтому в числе 1234567,8 важна только восьмёрка, и 7 превращается в 5. Вторая строка делает обратное и снова получает 7.",
    },
    lines: [
      { keys: "0.7 В↑ 1234567.8 + К{x}", display: "5. -01" },
      { keys: "1 + 0.8 − К{x}", display: "7. -01" },
    ],
  },
  "first-digit": {
    caption: {
      en:
        "Only the first digit that is not zero is kept: 0.00046 becomes 0.0004, and 1961 becomes 1000.",
      ru: "Остаётся только первая ненулевая цифра: из 0,00046 выходит 0,0004, а из 1961 — 1000.",
    },
    watch: ["X2"],
    listing: "В↑  x→П1  ВП  −  С/П",
    lines: [
      { keys: "0.00046 В/О С/П", display: "4. -04" },
      { keys: "1961 В/О С/П", display: "1000." },
    ],
  },
};
