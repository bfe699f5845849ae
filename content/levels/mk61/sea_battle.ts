import type { ScriptLine } from "../../../engine/mk61/recording/recording.ts";
import type { CalculatorLevelSource, Chapter } from "../level.ts";
import { run, startWith, store } from "./trials.ts";

const SQUARES = 100;

/** Every square once, in a scattered order. */
const BOARD = Array.from({ length: SQUARES }, (_, index) => index * 37 % SQUARES);

function rowOf(square: number): number {
  return Math.floor(square / 10);
}

function rowsAndColumns(squares: number[]): ScriptLine[] {
  return squares.map((square) => ({
    keys: startWith(square),
    Y: String(rowOf(square)),
    X: String(square % 10),
  }));
}

/** Each ship is kept in its row's register. */
function shotsAt(ships: number[], shots: number[]): ScriptLine[] {
  return [
    store(...ships.map((ship): [number, number] => [rowOf(ship), ship])),
    ...shots.map((shot) => run(shot, Number(ships.includes(shot)))),
  ];
}

function shipsLeft(ships: number, entries: number[]): ScriptLine[] {
  let left = ships;
  return [store([0, ships]), ...entries.map((entry) => run(entry, entry < 0 ? --left : left))];
}

function sweep(stride: number, shots: number): ScriptLine[] {
  return Array.from({ length: shots }, (_, index) => run(stride, stride * (index + 1) % SQUARES));
}

/** The answer is 1 for a shot that has come before. */
function repeats(shots: number[]): ScriptLine[] {
  return shots.map((shot, index) => run(shot, Number(shots.indexOf(shot) < index)));
}

/** R1 is checked too, or a register for each column would do. */
function rowOfBits(columns: number[]): ScriptLine[] {
  let sum = 0;
  return repeats(columns).map((line, index) => ({
    ...line,
    R1: String(sum |= 1 << columns[index]),
  }));
}

export const seaBattle: Chapter<CalculatorLevelSource> = {
  title: { en: "Sea Battle", ru: "Морской бой" },
  levels: {
    "row-and-column": {
      title: { en: "Row and column", ru: "Строка и столбец" },
      task: {
        en:
          "In Sea Battle, square 47 is in row 4 and column 7. Split a square: stop with its row in Y and its column in X.",
        ru:
          "В «Морском бое» клетка 47 — это строка 4 и столбец 7. Разберите клетку: оставьте строку в Y, а столбец — в X.",
      },
      hints: [{
        en: "47 ÷ 10 is 4.7. The row is before the point, and the column is after it.",
        ru: "47 ÷ 10 = 4,7. Строка стоит до запятой, а столбец — после.",
      }, {
        en:
          "Store the square, and find the row with `1 0 ÷ К[x]`. Bring the square back and find its last digit: the row waits in Y.",
        ru:
          "Запишите клетку в регистр и найдите строку: `1 0 ÷ К[x]`. Снова прочтите клетку и найдите её последнюю цифру, а строка подождёт в Y.",
      }, {
        en: "For the stars, divide only once, and keep a copy of the 4.7.",
        ru: "Ради звёзд делите только один раз и сохраните копию числа 4,7.",
      }],
      start: "",
      solutions: [
        "x→П1  1  0  ÷  К[x]\nП→x1  1  0  ÷  К{x}  1  0  ×  С/П",
        "В↑  1  0  ÷  В↑  К[x]\n↔  К{x}  1  0  ×  С/П",
      ],
      trials: [[47, 82], [5, 30], [99, 0, 61]].map(rowsAndColumns),
      tools: ["К[x]", "К{x}", "x→П1", "П→x1", "1", "0", "В↑", "↔", "−", "×", "÷", "С/П"],
      manual: "sea-battle",
      small: 12,
      quick: 12,
    },

    "hit-or-miss": {
      title: { en: "Hit or miss?", ru: "Попал или мимо?" },
      task: {
        en:
          "A ship is kept in its row's register: 37 is in R3. Answer a shot with 1 for a hit, 0 for a miss. `КП→xe` reads the register named in Re.",
        ru:
          "Корабль лежит в регистре своей строки: 37 — в R3. Ответьте на выстрел: 1 — попал, 0 — мимо. `КП→xe` читает регистр, чей номер в Re.",
      },
      hints: [{
        en:
          "Keep the shot in Rd, and put its row in Re. Re is a pointer like R4, but it does not count up. It only drops its fraction.",
        ru:
          "Выстрел сохраните в Rd, а его строку запишите в Re. Re — указатель, как и R4, только он не растёт, а лишь теряет дробную часть.",
      }, {
        en:
          "`КП→xe П→xd −` gives 0 for a hit. After `Fx=0 miss`, answer 1 and stop. At `miss:` answer 0 and stop.",
        ru:
          "При попадании `КП→xe П→xd −` даёт 0. После `Fx=0 miss` ответьте 1 и остановитесь. На метке `miss:` ответьте 0 и остановитесь.",
      }],
      start: "",
      solutions: [
        "x→Пd  1  0  ÷  К[x]  x→Пe\nКП→xe  П→xd  −  Fx=0 miss  1  С/П\nmiss: 0  С/П",
        "x→Пd  1  0  ÷  x→Пe\nКП→xe  П→xd  −  Fx=0 miss  1  С/П\nmiss: 0  С/П",
      ],
      trials: [
        shotsAt([37, 52], [37, 35, 52]),
        shotsAt([4, 18, 90], [14, 4, 90, 99]),
        shotsAt([25, 66, 71], [37, 71, 26, 66, 25]),
      ],
      // deno-fmt-ignore
      tools: [
        "КП→xe", "x→Пe", "x→Пd", "П→xd", "Fx=0 miss", "miss:", "К[x]", "К{x}",
        "1", "0", "В↑", "−", "÷", "С/П",
      ],
      manual: "programs",
      small: 14,
      quick: 11,
    },

    "ships-left": {
      title: { en: "Ships left", ru: "Сколько осталось" },
      task: {
        en:
          "R0 counts your ships. An entry below zero means a hit, which sinks one, and any other is a miss. Stop with the number of ships left.",
        ru:
          "В R0 — число ваших кораблей. Ввод меньше нуля — попадание: один корабль тонет. Любой другой — промах. Ответьте, сколько осталось.",
      },
      hints: [{
        en: "Begin with `Fx<0 show`, so that a miss jumps straight to `show: П→x0 С/П`.",
        ru: "Начните с `Fx<0 show`: тогда промах прыгнет сразу к `show: П→x0 С/П`.",
      }, {
        en: "Before the label, sink a ship: `П→x0 1 − x→П0`.",
        ru: "Перед меткой потопите корабль: `П→x0 1 − x→П0`.",
      }, {
        en:
          "Sea Battle does that in one step. As a pointer, R4 gains 1 each time it is used, but R0 loses 1. Try `КП→x0`.",
        ru:
          "«Морской бой» делает это за один шаг. Указатель R4 при каждом обращении растёт на 1, а R0 — убывает. Попробуйте `КП→x0`.",
      }],
      start: "",
      solutions: [
        "Fx<0 show  П→x0  1  −  x→П0\nshow: П→x0  С/П",
        "Fx<0 show  КП→x0\nshow: П→x0  С/П",
      ],
      trials: [
        shipsLeft(3, [-1, 45, -1]),
        shipsLeft(10, [0, -7, -20, 99]),
        shipsLeft(2, [-1, 8, -3]),
      ],
      tools: ["Fx<0 show", "Fx=0 show", "show:", "x→П0", "П→x0", "КП→x0", "1", "+", "−", "С/П"],
      manual: "our-program",
      small: 5,
      quick: 4,
    },

    "sweep": {
      title: { en: "Sweep the sea", ru: "Прочесать море" },
      task: {
        en:
          "Each run, fire X squares further on, starting from 0. After 99 comes 0 again. Steps of 37 give 37, 74, 11… and visit every square.",
        ru:
          "Каждый запуск стреляет на X клеток дальше, начиная от 0. После 99 снова идёт 0. С шагом 37 выйдет 37, 74, 11… — и так всё поле.",
      },
      hints: [{
        en:
          "Keep the last shot in R1, and add X to it. 74 + 37 is 111, and you need only its last two digits.",
        ru:
          "Храните последний выстрел в R1 и прибавляйте к нему X. 74 + 37 = 111, а нужны только две последние цифры.",
      }, {
        en: "`1 0 0 ÷ К{x} 1 0 0 ×` keeps the last two digits. Store them for the next run.",
        ru:
          "`1 0 0 ÷ К{x} 1 0 0 ×` оставляет две последние цифры. Запишите их для следующего запуска.",
      }, {
        en:
          "For the stars, take 100 away, and go back to the sum if that is below zero. And the last shot is still in Y.",
        ru:
          "Ради звёзд вычтите 100, а если вышло меньше нуля, верните прежнюю сумму. И учтите: прошлый выстрел ещё лежит в Y.",
      }],
      start: "",
      solutions: [
        "П→x1  +  1  0  0  ÷  К{x}\n1  0  0  ×  x→П1  С/П",
        "+  x→П1  1  0  0  −  Fx<0 fire  П→x1\nfire: С/П",
      ],
      trials: [sweep(37, 4), sweep(99, 3), sweep(61, 6), sweep(25, 5)],
      // deno-fmt-ignore
      tools: [
        "x→П1", "П→x1", "Fx<0 fire", "fire:", "К[x]", "К{x}",
        "1", "0", "+", "−", "×", "÷", "С/П",
      ],
      manual: "our-program",
      small: 10,
      quick: 9,
    },

    "row-of-bits": {
      title: { en: "A row of bits", ru: "Строка из битов" },
      task: {
        en:
          "The program turns column 0, 1, 2, 3… into its bit: 1, 2, 4, 8… Add new bits to R1. Answer 0 for a new column, and 1 for a repeat.",
        ru:
          "Программа превращает столбец 0, 1, 2, 3… в его бит: 1, 2, 4, 8… Новые биты прибавляйте к R1. Ответьте 0, если столбец новый, и 1, если был.",
      },
      hints: [{
        en:
          "`2 Fx^y` doubles 1 as many times as the column says. It is not exact, so the bit is rounded, and kept in Rd. A sum remembers its bits: 13 can only be 8 + 4 + 1.",
        ru:
          "`2 Fx^y` удваивает единицу столько раз, каков номер столбца. Выходит неточно, поэтому бит округляется и идёт в Rd. Сумма помнит свои биты: 13 — это только 8 + 4 + 1.",
      }, {
        en:
          "A bit is in the sum if the whole part of sum ÷ bit is odd. So `П→x1 П→xd ÷ К[x] 2 ÷ К{x}` gives 0 for a new column.",
        ru:
          "Бит входит в сумму, если целая часть от деления суммы на бит нечётна. Поэтому для нового столбца `П→x1 П→xd ÷ К[x] 2 ÷ К{x}` даёт 0.",
      }, {
        en: "After `Fx=0 seen`, add Rd to R1, answer 0 and stop. At `seen:` answer 1 and stop.",
        ru:
          "После `Fx=0 seen` прибавьте Rd к R1, ответьте 0 и остановитесь. На метке `seen:` ответьте 1 и остановитесь.",
      }],
      start: "В↑  2  Fx^y  0  .  5  +  К[x]  x→Пd",
      solutions: [
        `В↑  2  Fx^y  0  .  5  +  К[x]  x→Пd
П→x1  П→xd  ÷  К[x]  2  ÷  К{x}  Fx=0 seen
П→x1  П→xd  +  x→П1  0  С/П
seen: 1  С/П`,
        `В↑  2  Fx^y  В↑  К{x}  +  К[x]  x→Пd
П→x1  П→xd  ÷  К[x]  2  ÷  К{x}  Fx=0 seen
П→x1  П→xd  +  x→П1  0  С/П
seen: 1  С/П`,
      ],
      trials: [[2, 2, 0, 2], [3, 0, 2, 1, 0, 3], [9, 4, 9, 9, 8, 5, 4], [7, 6, 5, 6, 1, 7]].map(
        rowOfBits,
      ),
      // deno-fmt-ignore
      tools: [
        "x→П1", "П→x1", "x→Пd", "П→xd", "Fx=0 seen", "seen:", "К[x]", "К{x}",
        "Fx^y", "0", "1", "2", "В↑", "+", "÷", "С/П",
      ],
      teaches: ["power"],
      manual: "published-program",
      small: 25,
      quick: 22,
    },

    "never-twice": {
      title: { en: "Never twice", ru: "Дважды не стрелять" },
      task: {
        en:
          "Now remember the whole board, 0 to 99: answer 0 for a new square, and 1 for a repeat. `Кx→Пe` stores X in the register named in Re.",
        ru:
          "Запомните всё поле, от 0 до 99: ответьте 0, если клетка новая, и 1, если уже была. `Кx→Пe` пишет X в регистр, чей номер в Re.",
      },
      hints: [{
        en:
          "Give each row a register, R0 to R9, and keep a sum of bits in it. The program so far puts the row in Re, and leaves the column in X.",
        ru:
          "Отведите каждой строке по регистру, от R0 до R9, и храните в нём сумму битов. Пока программа кладёт строку в Re, а столбец оставляет в X.",
      }, {
        en:
          "`2 Fx^y` makes the column's bit, but not exactly. Round it with `В↑ К{x} + К[x]`, and keep it in Rd.",
        ru:
          "`2 Fx^y` даёт бит столбца, но неточно. Округлите его: `В↑ К{x} + К[x]`. Результат запишите в Rd.",
      }, {
        en:
          "`КП→xe П→xd ÷ К[x] 2 ÷ К{x}` gives 0 for a new square. In that case, mark it with `КП→xe П→xd + Кx→Пe`.",
        ru:
          "Для новой клетки `КП→xe П→xd ÷ К[x] 2 ÷ К{x}` даёт 0. Тогда отметьте её: `КП→xe П→xd + Кx→Пe`.",
      }],
      start: "В↑  1  0  ÷  x→Пe  К{x}  1  0  ×",
      solutions: [
        `В↑  1  0  ÷  x→Пe  К{x}  1  0  ×
2  Fx^y  В↑  К{x}  +  К[x]  x→Пd
КП→xe  П→xd  ÷  К[x]  2  ÷  К{x}  Fx=0 seen
КП→xe  П→xd  +  Кx→Пe  0  С/П
seen: 1  С/П`,
      ],
      trials: [
        [42, 42, 7, 42],
        [0, 99, 9, 90, 0, 99, 9],
        [55, 56, 65, 55, 55, 56, 54],
        [...BOARD, ...BOARD.filter((square) => square % 7 === 0)],
      ].map(repeats),
      // deno-fmt-ignore
      tools: [
        "КП→xe", "Кx→Пe", "x→Пd", "П→xd", "Fx=0 seen", "seen:", "К[x]", "К{x}",
        "Fx^y", "0", "1", "2", "В↑", "+", "÷", "С/П",
      ],
      teaches: ["indirectStore"],
      manual: "our-program",
      cap: 50,
      small: 33,
      quick: 30,
    },
  },
};
