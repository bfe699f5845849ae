import type { Bit } from "../../engine/mk61/sea_battle/maps.ts";
import type { Routine } from "../../engine/mk61/sea_battle/programs.ts";
import type { Bilingual } from "../../platform/language.ts";

const en = {
  spoiler: "This tab shows where the calculator's ships are, so it will spoil the game.",
  show: "Show it anyway",
  hide: "Hide",
  noGame: "The registers fill up when a game starts.",
  ships: "Its ships",
  shots: "Its shots",
  shipsHelp: {
    own:
      "The program does not store its ships. It works them out from the secret number in Rc. R6 to R9 hold one bit for each ship that you have sunk.",
    published: "R2 to R5 hold one bit for each square. The bit is on where a ship is afloat.",
  },
  shotsHelp: {
    own:
      "The secret number also sets the order of its shots, and R2 counts how many are left. Its next shot is marked.",
    published: "R6 to R9 hold one bit for each square. The bit is on where it has fired.",
  },
  bit: ({ register, digit, value }: Bit) => `R${register}, digit ${digit}, bit ${value}`,
  counters: "Counters",
  roles: {
    playerLeft: "your ships left (stays at 1 in the end)",
    calculatorLeft: "its ships left",
    calculatorLoop: "its ships left (stays at 1 in the end)",
    unfired: "squares not yet fired at",
    pass: "passes left in the shuffle",
    fleet: "ships at the start",
    key: "this game's secret number",
    random: "the last random number",
    base: "the map in use: 1 for ships, 5 for shots",
    mapRegister: "which register of the map is in use",
  },
  routine: "Routines",
  running: (name: string, address: string) => `Now at step ${address}: ${name}.`,
  waiting: (address: string) => `The program is waiting for a number at step ${address}.`,
  slowDown: "Choose a slower pace to watch it work.",
  routines: {
    newGame: "start a game",
    nextShot: "take the next shot",
    readEntry: "read the player's number",
    testShot: "test the player's shot",
    markSunk: "mark a ship as sunk",
    countShips: "count the ships left",
    mix: "shuffle the squares",
    stop: "start or stop",
    testBit: "test a square's bit",
    findFree: "find a free square",
    flipBit: "switch the square's bit",
    placeShips: "place the ships",
    takeShot: "take a shot",
    divide: "divide with a remainder",
    checkShot: "answer the player's shot",
  } satisfies Record<Routine, string>,

  program: "Which program plays",
  programs: { own: "Ours", published: "Published" },
  about: {
    own:
      "We wrote this program for the site. It takes all 105 steps, and has the same rules as the published one.",
    published: "Your copy of the program from the original article. It takes 102 steps.",
  },
  nextGame:
    "The game that you have started goes on with the other program. This one will play the next game.",
  bring:
    "The published program belongs to its author, so this site does not include it. Add a copy once, and it stays on this device. Until then, you play against our program.",
};

const ru: typeof en = {
  spoiler: "На этой вкладке видно, где стоят корабли калькулятора. Играть будет неинтересно.",
  show: "Всё равно показать",
  hide: "Скрыть",
  noGame: "Регистры заполнятся, когда начнётся игра.",
  ships: "Его корабли",
  shots: "Его выстрелы",
  shipsHelp: {
    own:
      "Программа не хранит корабли, а вычисляет их по секретному числу из Rc. В R6–R9 отведено по одному биту на каждый потопленный корабль.",
    published:
      "В R2–R5 каждой клетке отведён один бит. Он включён, если в клетке стоит целый корабль.",
  },
  shotsHelp: {
    own:
      "Порядок выстрелов тоже зависит от секретного числа, а R2 считает, сколько их осталось. Следующий выстрел отмечен на поле.",
    published:
      "В R6–R9 каждой клетке отведён один бит. Он включён, если калькулятор туда уже стрелял.",
  },
  bit: ({ register, digit, value }) => `R${register}, цифра ${digit}, бит ${value}`,
  counters: "Счётчики",
  roles: {
    playerLeft: "осталось ваших кораблей (в конце остаётся 1)",
    calculatorLeft: "осталось его кораблей",
    calculatorLoop: "осталось его кораблей (в конце остаётся 1)",
    unfired: "необстрелянных клеток",
    pass: "осталось проходов перемешивания",
    fleet: "кораблей в начале",
    key: "секретное число этой партии",
    random: "последнее случайное число",
    base: "текущая карта: 1 — корабли, 5 — выстрелы",
    mapRegister: "номер нужного регистра карты",
  },
  routine: "Процедуры",
  running: (name, address) => `Сейчас на шаге ${address}: ${name}.`,
  waiting: (address) => `Программа ждёт число на шаге ${address}.`,
  slowDown: "Выберите темп помедленнее, чтобы следить за её работой.",
  routines: {
    newGame: "начало игры",
    nextShot: "следующий выстрел",
    readEntry: "чтение числа игрока",
    testShot: "проверка выстрела игрока",
    markSunk: "отметка потопленного",
    countShips: "подсчёт кораблей",
    mix: "перемешивание клеток",
    stop: "пуск и остановка",
    testBit: "проверка бита клетки",
    findFree: "поиск свободной клетки",
    flipBit: "переключение бита",
    placeShips: "расстановка кораблей",
    takeShot: "выстрел",
    divide: "деление с остатком",
    checkShot: "ответ на выстрел игрока",
  },

  program: "Какая программа играет",
  programs: { own: "Наша", published: "Опубликованная" },
  about: {
    own:
      "Эту программу мы написали для сайта. Она занимает все 105 шагов, а правила у неё те же, что у опубликованной.",
    published: "Ваша копия программы из исходной статьи. В ней 102 шага.",
  },
  nextGame:
    "Начатую партию доиграет прежняя программа. Выбранная начнёт играть со следующей партии.",
  bring:
    "Опубликованная программа принадлежит её автору, поэтому на сайте её нет. Добавьте копию один раз, и она останется на этом устройстве. А пока с вами играет наша программа.",
};

export const insideStrings: Bilingual<typeof en> = { en, ru };
