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
    instant: "Pace: instant",
    keys: "Pace: show each key",
    steps: "Pace: show the program running",
    real: "Pace: real, a minute a move",
  },
  details: "Details",
  tabs: { log: "Moves", inside: "Inside", program: "Program" },

  ownBoard: "Your fleet",
  enemyBoard: "The calculator's fleet",
  afloat: (count: number) => `${count} afloat`,
  marks: { ship: "ship", hit: "sunk", miss: "miss", aim: "aimed at", found: "hidden ship" },
  placing:
    "Tap your board to add or remove a ship. The calculator gets the same number, and fires first.",
  ships: "Ships",
  scatter: "Place at random",
  clear: "Remove all ships",
  start: "To battle",

  thinking: "The calculator is thinking…",
  yourTurn: "Your turn: tap a square to fire.",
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
    "player-wins": "-8CEC6-L- stands for «ВСЁ СБИЛИ», Russian for “all shot down”.",
    "calculator-wins": "It shows 33333331 when it wins. Its remaining ships are now on the board.",
    "ship-off-board": "By mistake, the program put its last ship on square 100, off the board.",
    "broken": "The program's answer breaks the rules. Start a new game.",
  },

  noMoves: "Each move will be listed here with its keys and the calculator's answer.",
  entries: {
    start: (ships: number) => `A game with ${countEn(ships, "ship")} each.`,
    admit: "A negative number tells it that it hit.",
  },
  answers: {
    shot: (square: number) =>
      square < 100 ? `It fires at ${square}.` : "It fires at 100, which is off the board: a miss.",
    hit: (left: number) => `−${left} means that you hit. It has ${countEn(left, "ship")} left.`,
    error: "ЕГГ0Г means “error”.",
    "player-wins": "-8CEC6-L-: you have sunk all its ships and won.",
    "calculator-wins": "33333331: the calculator has won.",
    other: "The program has stopped before giving an answer.",
  },

  classic: {
    ready: "The program is ready to play.",
    begin:
      "Mark your ships on the board below. Type how many there are, 1 to 99, and press В/О С/П.",
    afterShot:
      "If you have a ship there, press 1 /-/ С/П. If not, type your shot, 0 to 99, and press С/П.",
    afterHit: "Type your next shot and press С/П.",
    afterEnd: "For another game, type the number of ships and press В/О С/П.",
    badStart: "There must be 1 to 99 ships. Press В/О, type the number again and press С/П.",
    badShot: {
      own: "A shot is 0 to 99. Type it again and press С/П.",
      published:
        "A shot is 0 to 99. Press БП 0 2 so that it is checked, type it again and press С/П.",
    },
    goOn: "Press С/П to continue.",
    notes:
      "The calculator cannot see these boards. Tap a square to mark it, and tap again to change the mark.",
    erased: "The game's program has been changed or erased.",
    reload: "Load it again",
    negative:
      "Rc is negative, so the published program's shots will be negative too and look like hits. Store a positive fraction in Rc and start again.",
    noSquares:
      "It has fired at every square, so you must have overlooked one of its hits. On its next turn it will search for a free square for ever. Press С/П to stop it.",
    gaveUp: "The program was searching for ever, and has been stopped. Start a new game.",
  },
};

const ru: typeof en = {
  title: "Морской бой",
  mode: "Как играть",
  modes: { boards: "По клеткам", classic: "Классика" },
  newGame: "Новая игра",
  earlierGame: "Вернуть игру",
  boardGame: (ships, shots) => `Кораблей: ${ships}, ваших выстрелов: ${shots}`,
  classicGame: (marks) => `Отмечено клеток: ${marks}`,
  manual: "Правила и устройство программы",
  speed: "Темп",
  speeds: {
    instant: "Темп: мгновенно",
    keys: "Темп: видны нажатия",
    steps: "Темп: видна работа программы",
    real: "Темп: настоящий, минута на ход",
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
    "Нажмите на своё поле, чтобы поставить или убрать корабль. У калькулятора их столько же, и он стреляет первым.",
  ships: "Кораблей",
  scatter: "Расставить случайно",
  clear: "Убрать все корабли",
  start: "В бой",

  thinking: "Калькулятор думает…",
  yourTurn: "Ваш ход: выберите клетку.",
  again: "Стреляйте ещё.",
  youHit: (square) => `Вы потопили корабль в клетке ${square}!`,
  youMissed: (square) => `Вы выстрелили в ${square}: мимо.`,
  itHit: (squares) =>
    squares.length > 3
      ? `Он потопил ${shipsRu(squares.length)} подряд.`
      : `Он потопил ${squares.length > 1 ? "ваши корабли" : "ваш корабль"}: ${squares.join(", ")}.`,
  itMissed: (square) => `Он выстрелил в ${square}: мимо.`,
  endings: {
    "player-wins": "Вы победили!",
    "calculator-wins": "Победил калькулятор.",
    "ship-off-board": "Вы победили!",
    "broken": "Игру нельзя продолжить.",
  },
  reasons: {
    "player-wins": "-8CEC6-L- — так индикатор пишет «ВСЁ СБИЛИ».",
    "calculator-wins": "33333331 — знак его победы. Уцелевшие корабли показаны на поле.",
    "ship-off-board":
      "Программа ошиблась и поставила последний корабль на клетку 100, за край поля.",
    "broken": "Программа ответила не по правилам. Начните новую игру.",
  },

  noMoves: "Здесь появятся ходы: нажатые клавиши и ответы калькулятора.",
  entries: {
    start: (ships) => `У каждого ${shipsRu(ships)}.`,
    admit: "Отрицательное число сообщает ему, что он попал.",
  },
  answers: {
    shot: (square) =>
      square < 100
        ? `Он стреляет по клетке ${square}.`
        : "Он стреляет по клетке 100, за край поля: мимо.",
    hit: (left) => `−${left}: вы попали. У него ещё ${shipsRu(left)}.`,
    error: "ЕГГ0Г означает «ошибка».",
    "player-wins": "Вы победили: -8CEC6-L- читается как «ВСЁ СБИЛИ».",
    "calculator-wins": "33333331: калькулятор победил.",
    other: "Программа остановилась, не дав ответа.",
  },

  classic: {
    ready: "Программа готова к игре.",
    begin: "Отметьте свои корабли на поле ниже. Наберите их число, от 1 до 99, и нажмите В/О С/П.",
    afterShot:
      "Если там ваш корабль, нажмите 1 /-/ С/П. Если нет, наберите свой выстрел и нажмите С/П.",
    afterHit: "Наберите следующий выстрел и нажмите С/П.",
    afterEnd: "Для новой игры наберите число кораблей и нажмите В/О С/П.",
    badStart: "Кораблей должно быть от 1 до 99. Нажмите В/О, наберите число заново и нажмите С/П.",
    badShot: {
      own: "Выстрел — число от 0 до 99. Наберите его заново и нажмите С/П.",
      published:
        "Выстрел — число от 0 до 99. Нажмите БП 0 2, чтобы включить проверку, наберите его заново и нажмите С/П.",
    },
    goOn: "Чтобы продолжить, нажмите С/П.",
    notes: "Эти поля калькулятор не видит. Нажимайте на клетки, чтобы ставить и менять пометки.",
    erased: "Программа в памяти изменена или стёрта.",
    reload: "Загрузить заново",
    negative:
      "В Rc отрицательное число, поэтому выстрелы опубликованной программы тоже будут с минусом, как попадания. Запишите в Rc положительную дробь и начните заново.",
    noSquares:
      "Он обстрелял все клетки. Значит, вы не заметили одно из его попаданий. На следующем ходу он будет искать свободную клетку бесконечно. Остановите его клавишей С/П.",
    gaveUp: "Программа искала цель бесконечно и была остановлена. Начните новую игру.",
  },
};

export const seaBattleStrings: Bilingual<typeof en> = { en, ru };
