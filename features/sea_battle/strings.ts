import { type Bilingual, countEn, countRu } from "../../platform/language.ts";

const shipsRu = (count: number): string => countRu(count, "корабль", "корабля", "кораблей");

const en = {
  title: "Sea Battle",
  mode: "How to play",
  modes: { boards: "Boards", classic: "Classic" },
  newGame: "New game",
  earlierGame: "Bring back a game",
  boardGame: (ships: number, shots: number) =>
    `${countEn(ships, "ship")}, ${countEn(shots, "shot")} fired`,
  classicGame: (marks: number) => `${countEn(marks, "mark")} on the boards`,
  manual: "Rules, and how the program works",
  speed: "Pace",
  speeds: {
    instant: "Instant",
    keys: "Show the keys",
    steps: "Show the keys and the steps",
    real: "Real speed: a minute a move",
  },
  details: "Details",
  tabs: { log: "Moves", inside: "Inside", program: "Program" },

  ownBoard: "Your fleet",
  enemyBoard: "The calculator's fleet",
  afloat: (count: number) => `${count} afloat`,
  marks: { ship: "ship", hit: "sunk", miss: "miss", aim: "aimed at", found: "hidden ship" },
  placing: "Tap a square to add or remove a ship. The calculator gets as many, and shoots first.",
  ships: "Ships",
  scatter: "Place at random",
  clear: "Remove all ships",
  start: "To battle",

  thinking: "The calculator is thinking…",
  yourTurn: "Your turn: tap a square.",
  again: "Fire again.",
  youHit: (square: number) => `You sank a ship at ${square}!`,
  youMissed: (square: number) => `You missed at ${square}.`,
  itHit: (squares: number[]) =>
    squares.length > 3
      ? `It sank ${countEn(squares.length, "ship")} in a row.`
      : `It sank your ${squares.length > 1 ? "ships" : "ship"} at ${squares.join(", ")}.`,
  itMissed: (square: number) => `It missed at ${square}.`,
  endings: {
    "player-wins": "You win!",
    "calculator-wins": "The calculator wins.",
    "ship-off-board": "You win!",
    "broken": "The game cannot go on.",
  },
  reasons: {
    "player-wins": "-8CEC6-L- is how the display spells «ВСЁ СБИЛИ»: all sunk.",
    "calculator-wins": "33333331 is its cry of victory. The ships you did not find are shown.",
    "ship-off-board": "The program has slipped and put its last ship on square 100, off the board.",
    "broken": "The program did not give an answer that the rules allow. Start a new game.",
  },

  noMoves: "Each move will be listed here with its keys and the calculator's answer.",
  entries: {
    start: (ships: number) => `A game with ${countEn(ships, "ship")} each.`,
    admit: "A negative number admits the hit.",
  },
  answers: {
    shot: (square: number) =>
      square < 100 ? `It fires at ${square}.` : "It fires at 100, which is off the board: a miss.",
    hit: (left: number) => `−${left} means a hit, with ${countEn(left, "ship")} left.`,
    error: "ЕГГ0Г is the calculator's word for an error.",
    "player-wins": "You win: -8CEC6-L- spells «ВСЁ СБИЛИ», all sunk.",
    "calculator-wins": "33333331: the calculator has won.",
    other: "The program has stopped before giving an answer.",
  },

  classic: {
    ready: "The program is ready to play.",
    begin: "Mark your ships. Then type their number, 1 to 99, and press В/О С/П.",
    afterShot: "If it hit, press 1 /-/ С/П. If not, type your own shot, 0 to 99, and С/П.",
    afterHit: "Type your next shot and С/П.",
    afterEnd: "For another game, type the number of ships and press В/О С/П.",
    badStart: "There must be 1 to 99 ships. Press В/О, type the number again, and С/П.",
    badShot: {
      own: "A shot is 0 to 99. Type it again and press С/П.",
      published:
        "A shot is 0 to 99. Type it again and press С/П, unchecked. To have it checked, press БП 0 2 first.",
    },
    goOn: "С/П lets it go on.",
    ownNotes: "Tap: ship, sunk, miss",
    enemyNotes: "Tap: miss, sunk",
    erased: "The program is no longer in memory as it was loaded.",
    reload: "Load it again",
    negative:
      "Rc is negative, so the published program's shots will be negative too and look like hits. Store a positive fraction in Rc and start again.",
    noSquares:
      "It has fired at every square, so a hit was not admitted. If it must shoot again it will search for ever: С/П stops it.",
    gaveUp: "The program was searching for ever, and has been stopped. Start a new game.",
  },
};

const ru: typeof en = {
  title: "Морской бой",
  mode: "Как играть",
  modes: { boards: "На полях", classic: "Классика" },
  newGame: "Новая игра",
  earlierGame: "Вернуть игру",
  boardGame: (ships, shots) => `Кораблей: ${ships}, ваших выстрелов: ${shots}`,
  classicGame: (marks) => `Пометок на полях: ${marks}`,
  manual: "Правила и устройство программы",
  speed: "Темп",
  speeds: {
    instant: "Мгновенно",
    keys: "Показывать нажатия",
    steps: "Показывать нажатия и шаги",
    real: "Как настоящий: минута на ход",
  },
  details: "Подробности",
  tabs: { log: "Ходы", inside: "Изнутри", program: "Программа" },

  ownBoard: "Ваш флот",
  enemyBoard: "Флот калькулятора",
  afloat: (count) => `на плаву: ${count}`,
  marks: {
    ship: "корабль",
    hit: "потоплен",
    miss: "мимо",
    aim: "прицел",
    found: "спрятанный корабль",
  },
  placing:
    "Нажмите на клетку, чтобы поставить или убрать корабль. У калькулятора их столько же, и он стреляет первым.",
  ships: "Кораблей",
  scatter: "Расставить случайно",
  clear: "Убрать все корабли",
  start: "В бой",

  thinking: "Калькулятор думает…",
  yourTurn: "Ваш ход: выберите клетку.",
  again: "Стреляйте ещё.",
  youHit: (square) => `Вы потопили корабль на клетке ${square}!`,
  youMissed: (square) => `Ваш выстрел ${square} — мимо.`,
  itHit: (squares) =>
    squares.length > 3
      ? `Он потопил ${shipsRu(squares.length)} подряд.`
      : `Он потопил ${squares.length > 1 ? "ваши корабли" : "ваш корабль"}: ${squares.join(", ")}.`,
  itMissed: (square) => `Его выстрел ${square} — мимо.`,
  endings: {
    "player-wins": "Вы победили!",
    "calculator-wins": "Победил калькулятор.",
    "ship-off-board": "Вы победили!",
    "broken": "Игру нельзя продолжить.",
  },
  reasons: {
    "player-wins": "-8CEC6-L- — так индикатор пишет «ВСЁ СБИЛИ».",
    "calculator-wins": "33333331 — его победный клич. Ненайденные корабли показаны на поле.",
    "ship-off-board":
      "Программа ошиблась и поставила последний корабль на клетку 100, за край поля.",
    "broken": "Программа не дала ответа, который допускают правила. Начните новую игру.",
  },

  noMoves: "Здесь появятся ходы: нажатые клавиши и ответы калькулятора.",
  entries: {
    start: (ships) => `У каждого ${shipsRu(ships)}.`,
    admit: "Отрицательное число означает «попал».",
  },
  answers: {
    shot: (square) =>
      square < 100
        ? `Он стреляет по клетке ${square}.`
        : "Он стреляет по клетке 100, за край поля: мимо.",
    hit: (left) => `−${left} значит «попал», на плаву ещё ${shipsRu(left)}.`,
    error: "ЕГГ0Г — так калькулятор сообщает об ошибке.",
    "player-wins": "Вы победили: -8CEC6-L- читается как «ВСЁ СБИЛИ».",
    "calculator-wins": "33333331: калькулятор победил.",
    other: "Программа остановилась, не дав ответа.",
  },

  classic: {
    ready: "Программа готова к игре.",
    begin: "Отметьте свои корабли. Затем наберите их число, от 1 до 99, и нажмите В/О С/П.",
    afterShot: "Если попал, нажмите 1 /-/ С/П. Если нет, наберите свой выстрел, от 0 до 99, и С/П.",
    afterHit: "Наберите следующий выстрел и нажмите С/П.",
    afterEnd: "Для новой игры наберите число кораблей и нажмите В/О С/П.",
    badStart: "Кораблей должно быть от 1 до 99. Нажмите В/О, наберите число заново и нажмите С/П.",
    badShot: {
      own: "Выстрел — число от 0 до 99. Наберите его заново и нажмите С/П.",
      published:
        "Выстрел — число от 0 до 99. Наберите его заново и нажмите С/П: проверки не будет. Чтобы она была, сначала нажмите БП 0 2.",
    },
    goOn: "С/П продолжит счёт.",
    ownNotes: "Корабль, потоплен, мимо",
    enemyNotes: "Мимо, потоплен",
    erased: "Программа в памяти изменена или стёрта.",
    reload: "Загрузить заново",
    negative:
      "В Rc отрицательное число, поэтому выстрелы опубликованной программы тоже будут с минусом, как попадания. Запишите в Rc положительную дробь и начните заново.",
    noSquares:
      "Он обстрелял все клетки, значит, какое-то попадание не было признано. Следующую цель он будет искать вечно; остановить его можно клавишей С/П.",
    gaveUp: "Программа искала цель бесконечно и была остановлена. Начните новую игру.",
  },
};

export const seaBattleStrings: Bilingual<typeof en> = { en, ru };
