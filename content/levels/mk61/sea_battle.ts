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
        en: "To earn all the stars, divide only once, and keep a copy of the 4.7.",
        ru: "Чтобы получить все звёзды, делите только один раз и сохраните копию числа 4,7.",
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
          "Row 3's ship, say 37, is kept in R3. Answer the shot in X with 1 for a hit, 0 for a miss. `КП→xe` reads the register whose number is in Re.",
        ru:
          "Корабль лежит в регистре своей строки: 37 — в R3. Ответьте на выстрел: 1 — попал, 0 — мимо. `КП→xe` читает регистр, чей номер в Re.",
      },
      hints: [{
        en:
          "Keep the shot in Rd, and put its row in Re. Re is a pointer like R4, but it does not count up. It only loses its fractional part, so 3.7 means R3.",
        ru:
          "Выстрел сохраните в Rd, а его строку запишите в Re. Re — указатель, как и R4, только он не растёт, а лишь теряет дробную часть: 3,7 означает R3.",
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
          "R0 holds the number of your ships. If X is below zero, one is sunk: take 1 from R0. Either way, stop with the number of ships left.",
        ru:
          "В R0 — число ваших кораблей. Если X меньше нуля, один из них потоплен: вычтите 1 из R0. В любом случае ответьте, сколько осталось.",
      },
      hints: [{
        en:
          "Begin with `Fx<0 show`, so that, if no ship is sunk, the program jumps straight to `show: П→x0 С/П`.",
        ru: "Начните с `Fx<0 show`: тогда при промахе программа сразу перейдёт к `show: П→x0 С/П`.",
      }, {
        en: "Before the label, sink a ship: `П→x0 1 − x→П0`.",
        ru: "Перед меткой потопите корабль: `П→x0 1 − x→П0`.",
      }, {
        en:
          "One instruction can do that. R4 goes up by 1 each time it is used as a pointer, and R0 goes down by 1. Try `КП→x0`.",
        ru:
          "Для этого хватит и одной команды. Указатель R4 при каждом обращении растёт на 1, а R0 — убывает. Попробуйте `КП→x0`.",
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
          "On each run, answer with a square X further on than the last. Start from 0; after 99 comes 0 again. If X is 37, you get 37, 74, 11…",
        ru:
          "При каждом запуске называйте клетку на X дальше прошлой. Считайте от 0, а после 99 снова идёт 0. Если X равен 37, выйдет 37, 74, 11…",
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
          "To earn all the stars, subtract 100 from the sum. If the answer is below zero, use the sum itself. You also need not recall the last shot: it is still in Y.",
        ru:
          "Чтобы получить все звёзды, вычтите из суммы 100. Если вышло меньше нуля, возьмите саму сумму. А прошлый выстрел можно не читать из регистра: он ещё лежит в Y.",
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
          "Columns 0, 1, 2, 3… have the numbers 1, 2, 4, 8…, called bits. For a new column, add its bit to R1 and answer 0. For a repeat, answer 1.",
        ru:
          "У столбцов 0, 1, 2, 3… есть числа 1, 2, 4, 8… — биты. Если столбец новый, прибавьте его бит к R1 и ответьте 0. Если уже был — 1.",
      },
      hints: [{
        en:
          "The program so far works out the column's bit with `2 Fx^y`, rounds it and stores it in Rd. You can always tell which bits are in a sum: 13 can only be 8 + 4 + 1.",
        ru:
          "Начало программы уже находит бит столбца командами `2 Fx^y`, округляет его и записывает в Rd. По сумме всегда можно узнать, из каких битов она сложена: 13 — это только 8 + 4 + 1.",
      }, {
        en:
          "A bit is in the sum if the whole part of sum ÷ bit is odd. For example, 13 ÷ 4 is 3.25 and 3 is odd, so 4 is in 13. This means that `П→x1 П→xd ÷ К[x] 2 ÷ К{x}` gives 0 for a new column.",
        ru:
          "Бит входит в сумму, если целая часть от деления суммы на бит нечётна. Например, 13 ÷ 4 = 3,25, а 3 нечётно, значит, 4 входит в 13. Поэтому для нового столбца `П→x1 П→xd ÷ К[x] 2 ÷ К{x}` даёт 0.",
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
      manual: "bits",
      small: 25,
      quick: 22,
    },

    "never-twice": {
      title: { en: "Never twice", ru: "Дважды не стрелять" },
      task: {
        en:
          "Remember the shots at squares 0 to 99: answer 0 for a new square, and 1 for a repeat. `Кx→Пe` stores X in the register that Re points to.",
        ru:
          "Запомните всё поле, от 0 до 99: ответьте 0, если клетка новая, и 1, если уже была. `Кx→Пe` пишет X в регистр, чей номер в Re.",
      },
      hints: [{
        en:
          "Give each row a register, R0 to R9, and keep a sum in it. Column 0 adds the bit 1, column 1 adds 2, and then come 4, 8, 16 and so on. The program so far puts the row in Re, and leaves the column in X.",
        ru:
          "Отведите каждой строке по регистру, от R0 до R9, и храните в нём сумму. Столбец 0 прибавляет к ней бит 1, столбец 1 — бит 2, дальше идут 4, 8, 16 и так далее. Пока программа кладёт строку в Re, а столбец оставляет в X.",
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
