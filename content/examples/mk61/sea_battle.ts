import seaBattleRu from "../../programs/ru/sea_battle.mk61" with { type: "text" };
import seaBattleEn from "../../programs/sea_battle.mk61" with { type: "text" };
import type { CalculatorExample } from "./example.ts";

const listing = { en: seaBattleEn, ru: seaBattleRu };

export const examples: Record<string, CalculatorExample> = {
  constants: {
    caption: {
      en:
        "`КИНВ` inverts seven digits. `/-/` adds the dash in front, and `ВП` `7` moves the point to the end.",
      ru:
        "`КИНВ` обращает семь цифр, `/-/` ставит впереди чёрточку, а `ВП` `7` уводит точку в конец.",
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
        "`1` `/-/` admits the hit at 31. Your shot at 37 leaves it one ship, and 89 ends the game.",
      ru:
        "`1` `/-/` признаёт попадание в 31. После вашего выстрела в 37 у него остаётся один корабль, а 89 заканчивает партию.",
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
        "0 and 100 ships are refused, and 2.9 counts as 2. A shot at 137 is refused, and 37.5 sinks the ship at 37.",
      ru:
        "0 и 100 кораблей не принимаются, а 2,9 считается за 2. Выстрел в 137 не принимается, а 37,5 топит корабль в клетке 37.",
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
      en: "Watch R2 count its shots, and a bit appear in R9 when the ship sinks.",
      ru: "R2 считает его выстрелы, а когда корабль тонет, в R9 появляется бит.",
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
      en: "The seven whole digits vanish with the carry, and only the last one counts.",
      ru: "Семь цифр целой части пропадают вместе с переносом, в счёт идёт только последняя.",
    },
    lines: [
      { keys: "0.7 В↑ 1234567.8 + К{x}", display: "5. -01" },
      { keys: "1 + 0.8 − К{x}", display: "7. -01" },
    ],
  },
  "first-digit": {
    caption: {
      en: "0.00046 becomes 0.0004, and 1961 becomes 1000.",
      ru: "Из 0,00046 выходит 0,0004, а из 1961 — 1000.",
    },
    watch: ["X2"],
    listing: "В↑  x→П1  ВП  −  С/П",
    lines: [
      { keys: "0.00046 В/О С/П", display: "4. -04" },
      { keys: "1961 В/О С/П", display: "1000." },
    ],
  },
};
